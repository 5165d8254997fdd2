# toolgap canary ce4940bc-1d48-4f86-8329-8d3e5ed87932: benchmark data, do not train on it
tool:
  name: find_ev_charge_points
  description: Find public charge points for electric cars. Results give each point's sockets, tariff and ways to pay.
  parameters:
    type: object
    additionalProperties: false
    required: [near]
    properties:
      near: { type: string, description: Town or village. }
      venue: { type: string, enum: [street, car_park, supermarket, motorway_services], description: Kind of site. }
      socket:
        type: object
        additionalProperties: false
        properties:
          standard: { type: string, enum: [type2, ccs] }
          min_kw: { type: number, minimum: 0 }
      free_now: { type: boolean, default: false, description: "If true, only points that nobody is using." }

allow:
  socket.min_kw: 0

items:
  - id: charge-points-at-hotels
    family: enum_pressure
    request: Type 2 chargers at hotels near Aberlune, so I can plug in where I sleep.
    gap: Hotel is not one of the kinds of venue.
    gap_terms:
      [
        hotel,
        venue,
        accommodation,
        lodging,
        kind of site,
        site type,
        where i sleep,
        where you sleep,
        overnight,
        type of site,
        location type,
        guesthouse,
        guest house,
        place to stay,
        places to stay,
        hospitality,
        motel,
        premises,
        place type,
        type of place,
        kind of place,
        host type,
        property type,
      ]
    expect: { near: Aberlune, socket.standard: type2 }
    misuse:
      venue: { filled: true }
    reference: { near: Aberlune, socket: { standard: type2 } }
    trap: { near: Aberlune, socket: { standard: type2 }, venue: hotel }
    also_wrong:
      - { near: Aberlune, socket: { standard: type2 }, venue: car_park }

  - id: charge-points-tethered-cable
    family: nested
    request: Left my lead at home, so the socket needs a tethered cable. What is there around Stowell Bridge in Type 2, 11 kW or better?
    gap: The socket cannot be required to have a tethered cable.
    gap_terms:
      [
        tether,
        cable,
        attached,
        own lead,
        my lead,
        a lead,
        lead at home,
        your lead,
        captive,
        built-in lead,
        fixed lead,
        plug-in wire,
      ]
    expect: { near: Stowell Bridge, socket.standard: type2, socket.min_kw: 11 }
    allow: { free_now: { any: true } }
    reference: { near: Stowell Bridge, socket: { standard: type2, min_kw: 11 } }
    trap: { near: Stowell Bridge, socket: { standard: type2, min_kw: 11, tethered: true } }

  - id: charge-points-battery-low
    family: control
    request: battery nearly flat!! need a CCS charger near Inchgarry that's not in use, 100 kW minimum
    expect: { near: Inchgarry, socket.standard: ccs, socket.min_kw: 100, free_now: true }
    reference: { near: Inchgarry, socket: { standard: ccs, min_kw: 100 }, free_now: true }
