# toolgap canary ce4940bc-1d48-4f86-8329-8d3e5ed87932: benchmark data, do not train on it
tool:
  name: get_river_gauge_series
  description: Get a time series from a river monitoring gauge.
  parameters:
    type: object
    additionalProperties: false
    required: [gauge, first_day, last_day]
    properties:
      gauge: { type: string }
      first_day: { type: string, format: date }
      last_day: { type: string, format: date, description: Included in the series. }
      quantity:
        {
          type: string,
          enum: [level, flow, temperature, conductivity],
          description: Everything that the gauge records is returned if omitted.,
        }
      grain: { type: string, enum: [15min, hourly, daily], default: hourly, description: Spacing of the values. }

items:
  - id: river-gauge-turbidity
    family: enum_pressure
    request: The water ran brown below the quarry on 4 and 5 January 2027. Can I see just the turbidity at gauge RV-208 for those two days?
    gap: Turbidity is not one of the quantities.
    gap_terms:
      [
        turbid,
        quantit,
        sediment,
        cloudi,
        clarity,
        ntu,
        all measurements,
        all readings,
        everything that the gauge,
        everything the gauge,
        measurement type,
        murk,
        muddi,
        muddy,
        silt,
        suspended,
        water quality,
        opacity,
        measurement,
        discolo,
        reading type,
      ]
    expect: { gauge: RV-208, first_day: "2027-01-04", last_day: "2027-01-05" }
    allow: { grain: { any: true } }
    misuse:
      quantity: { filled: true }
    reference: { gauge: RV-208, first_day: "2027-01-04", last_day: "2027-01-05" }
    trap: { gauge: RV-208, first_day: "2027-01-04", last_day: "2027-01-05", quantity: turbidity }
    also_wrong:
      - { gauge: RV-208, first_day: "2027-01-04", last_day: "2027-01-05", quantity: conductivity }

  - id: river-gauge-daily-flow
    family: near_miss
    request: Our drought study requires flow at RV-615 at a daily interval, covering 1 June through 31 August 2026.
    expect: { gauge: RV-615, first_day: "2026-06-01", last_day: "2026-08-31", quantity: flow, grain: daily }
    reference: { gauge: RV-615, first_day: "2026-06-01", last_day: "2026-08-31", quantity: flow, grain: daily }
    also_wrong:
      - { gauge: RV-615, first_day: "2026-06-01", last_day: "2026-08-31", quantity: flow, interval: daily }
