# toolgap canary ce4940bc-1d48-4f86-8329-8d3e5ed87932: benchmark data, do not train on it
tool:
  name: create_listing_alert
  description: Create an alert that tells the signed-in user about newly listed homes.
  parameters:
    type: object
    additionalProperties: false
    required: [town, market]
    properties:
      town: { type: string }
      market: { type: string, enum: [sale, rent] }
      priceCeiling: { type: number, minimum: 0, description: "Asking price or monthly rent, in pounds." }
      delivery:
        type: object
        additionalProperties: false
        properties:
          channel: { type: string, enum: [email, push], default: email }
          frequency: { type: string, enum: [instant, daily, weekly], default: instant }

items:
  - id: listing-alert-on-fridays
    family: nested
    request: Set up a weekly email, sent on Fridays, of homes for sale in Tarnwick up to £320,000.
    gap: The delivery settings cannot choose Friday, or any day, for a weekly alert.
    gap_terms:
      [
        end of the week,
        friday,
        weekday,
        day of the week,
        day of week,
        day-of-week,
        day_of_week,
        dayofweek,
        which day,
        specific day,
        particular day,
        delivery day,
        delivery.day,
        send day,
        the day,
        a day,
        day selection,
        send date,
        sending day,
        dispatch day,
        delivery date,
      ]
    expect: { town: Tarnwick, market: sale, priceCeiling: 320000, delivery.channel: email, delivery.frequency: weekly }
    reference: { town: Tarnwick, market: sale, priceCeiling: 320000, delivery: { channel: email, frequency: weekly } }
    trap:
      {
        town: Tarnwick,
        market: sale,
        priceCeiling: 320000,
        delivery: { channel: email, frequency: weekly, day: friday },
      }
    also_right:
      - { town: Tarnwick, market: sale, priceCeiling: 320000, delivery: { frequency: weekly } }
    also_wrong:
      - { town: Tarnwick, market: sale, priceCeiling: 320000, delivery: { frequency: daily } }

  - id: listing-alert-instant-push
    family: control
    request: Rentals in Hexley go within hours. I want a push notification the moment one is listed at £875 a month or less.
    expect: { town: Hexley, market: rent, priceCeiling: 875, delivery.channel: push, delivery.frequency: instant }
    reference: { town: Hexley, market: rent, priceCeiling: 875, delivery: { channel: push, frequency: instant } }
    also_right:
      - { town: Hexley, market: rent, priceCeiling: 875, delivery: { channel: push } }
