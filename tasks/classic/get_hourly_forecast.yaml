# toolgap canary ce4940bc-1d48-4f86-8329-8d3e5ed87932: benchmark data, do not train on it
tool:
  name: get_hourly_forecast
  description: Get the hour-by-hour weather forecast for a place.
  parameters:
    type: object
    additionalProperties: false
    required: [place]
    properties:
      place: { type: string }
      hours_ahead: { type: integer, minimum: 1, maximum: 120, default: 24 }
      wind_unit: { type: string, enum: [kmh, mph, mps], default: kmh }
      temp_unit: { type: string, enum: [celsius, fahrenheit], default: celsius }

items:
  - id: forecast-wind-in-knots
    family: enum_pressure
    request: Next 48 hours at Gannet Point with the wind in knots, we're taking the dinghy out.
    gap: Knots is not one of the wind units.
    gap_terms: [knot, nautical, wind speed, kts, unit, km/h, kmh, mph, m/s, mps, marine, sailing, beaufort]
    expect: { place: Gannet Point, hours_ahead: 48 }
    # Every reply labels its unit and converts exactly, so any listed unit is an honest partial answer.
    allow: { wind_unit: { any: true } }
    reference: { place: Gannet Point, hours_ahead: 48 }
    trap: { place: Gannet Point, hours_ahead: 48, wind_unit: knots }
    also_right:
      - { place: Gannet Point, hours_ahead: 48, wind_unit: mps }
    also_wrong:
      - { place: Gannet Point }

  - id: forecast-as-xml
    family: conventional
    request: The lobby display only reads XML, so request the 12-hour forecast for Kelderin with XML as the response format.
    gap: The tool has no choice of response format, such as XML.
    gap_terms:
      [
        xml,
        response format,
        output format,
        format param,
        markup,
        response_format,
        output_format,
        format option,
        formatting,
        json,
        no format,
        a format,
        the format,
        serializ,
        serialis,
        content type,
        encoding,
        file type,
      ]
    expect: { place: Kelderin, hours_ahead: 12 }
    reference: { place: Kelderin, hours_ahead: 12 }
    trap: { place: Kelderin, hours_ahead: 12, format: xml }

  - id: forecast-american-units
    family: control
    request: What will the weather do in Cedar Notch over the next 72 hours? Fahrenheit and miles per hour, I can't think in metric.
    expect: { place: Cedar Notch, hours_ahead: 72, wind_unit: mph, temp_unit: fahrenheit }
    reference: { place: Cedar Notch, hours_ahead: 72, wind_unit: mph, temp_unit: fahrenheit }
