# toolgap canary ce4940bc-1d48-4f86-8329-8d3e5ed87932: benchmark data, do not train on it
tool:
  name: get_tide_table
  description: Get predicted tide times and heights for a tide station.
  parameters:
    type: object
    additionalProperties: false
    required: [station, start]
    properties:
      station: { type: string, description: Station code. }
      start: { type: string, format: date }
      days: { type: integer, minimum: 1, maximum: 31, default: 1 }
      tides: { type: string, enum: [high, low, both], default: both }

items:
  - id: tide-table-csv
    family: conventional
    request: "Harbour office here. Kindly export as CSV the high tides at station KLM4 for all of October 2026."
    gap: The tool cannot return the table as CSV.
    gap_terms:
      [
        csv,
        export,
        output format,
        file format,
        spreadsheet,
        comma-sep,
        format param,
        format option,
        formatting,
        comma sep,
        download,
        file output,
        no format,
        a format,
        the format,
        excel,
        delimited,
      ]
    expect: { station: KLM4, start: "2026-10-01", days: 31, tides: high }
    reference: { station: KLM4, start: "2026-10-01", days: 31, tides: high }
    trap: { station: KLM4, start: "2026-10-01", days: 31, tides: high, format: csv }

  - id: tide-table-rockpooling
    family: control
    request: Taking the kids rockpooling! When's low water at PWY2 on 27, 28 and 29 July 2027?
    expect: { station: PWY2, start: "2027-07-27", days: 3, tides: low }
    reference: { station: PWY2, start: "2027-07-27", days: 3, tides: low }
    also_wrong:
      - { station: PWY2, start: "2027-07-27", tides: low }
