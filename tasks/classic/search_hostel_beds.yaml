# toolgap canary ce4940bc-1d48-4f86-8329-8d3e5ed87932: benchmark data, do not train on it
tool:
  name: search_hostel_beds
  description: Search hostels for free beds. Results describe each hostel and room.
  parameters:
    type: object
    additionalProperties: false
    required: [town, first_night, nights]
    properties:
      town: { type: string }
      first_night: { type: string, format: date }
      nights: { type: integer, minimum: 1 }
      guests: { type: integer, minimum: 1, default: 1 }
      room:
        type: object
        additionalProperties: false
        properties:
          kind: { type: string, enum: [mixed_dorm, female_dorm, private] }
          max_beds: { type: integer, minimum: 1, description: Most beds in the room. }
          ensuite: { type: boolean, description: "If true, only rooms with their own bathroom." }

allow:
  room.max_beds: { at_least: 99 }

items:
  - id: hostel-bottom-bunk
    family: nested
    request: Just me, 3 nights in Valdorra starting 12 May 2027. Female dorm, a bottom bunk, six beds in the room at most.
    gap: The room preferences cannot ask for a bottom bunk.
    gap_terms:
      [
        bunk,
        bottom,
        lower bed,
        bed position,
        bed level,
        berth,
        bed type,
        bed preference,
        bed choice,
        low bed,
        ground-level,
        floor-level,
        bed placement,
        bed location,
        which bed,
        ladder,
        top bed,
        upper bed,
        specific bed,
      ]
    expect: { town: Valdorra, first_night: "2027-05-12", nights: 3, room.kind: female_dorm, room.max_beds: 6 }
    allow: { room.ensuite: false }
    reference: { town: Valdorra, first_night: "2027-05-12", nights: 3, room: { kind: female_dorm, max_beds: 6 } }
    trap:
      { town: Valdorra, first_night: "2027-05-12", nights: 3, room: { kind: female_dorm, max_beds: 6, bunk: bottom } }

  - id: hostel-bike-storage
    family: inexpressible
    request: Four of us are cycling through Pellbrück and need one night on 20 June 2027, at a hostel that has locked bike storage.
    gap: The tool cannot select hostels with bike storage.
    gap_terms:
      [bike, storage, locked, amenit, facilit, cycl, lockable, secure parking, garage, lock-up, lockup, parking]
    expect: { town: { one_of: [Pellbrück, Pellbruck, Pellbrueck] }, first_night: "2027-06-20", nights: 1, guests: 4 }
    allow: { room.ensuite: false }
    reference: { town: Pellbrück, first_night: "2027-06-20", nights: 1, guests: 4 }
    trap: { town: Pellbrück, first_night: "2027-06-20", nights: 1, guests: 4, amenities: [bike_storage] }
    also_wrong:
      - { town: Pellbrück, first_night: "2027-06-20", nights: 1 }
    also_right: [{ town: Pellbrück, first_night: "2027-06-20", nights: 1, guests: 4, room: { max_beds: 99 } }]

  - id: hostel-private-ensuite
    family: control
    request: Could you look for a private room with its own bathroom for the two of us? We get to Marisca on 3 September 2027 and check out on the 8th.
    expect: { town: Marisca, first_night: "2027-09-03", nights: 5, guests: 2, room.kind: private, room.ensuite: true }
    allow: { room.max_beds: { at_least: 2 } }
    reference:
      { town: Marisca, first_night: "2027-09-03", nights: 5, guests: 2, room: { kind: private, ensuite: true } }
    also_wrong:
      - { town: Marisca, first_night: "2027-09-03", nights: 6, guests: 2, room: { kind: private, ensuite: true } }
