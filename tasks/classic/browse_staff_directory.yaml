# toolgap canary ce4940bc-1d48-4f86-8329-8d3e5ed87932: benchmark data, do not train on it
tool:
  name: browse_staff_directory
  description: List employees by surname, A to Z. Each profile has a hire date, languages and contact details.
  parameters:
    type: object
    additionalProperties: false
    properties:
      office: { type: string, enum: [accra, krakow, lima, manila] }
      team: { type: string, enum: [support, sales, product, legal] }
      manager_email: { type: string, format: email, description: Return this person's direct reports. }
      hired_since: { type: string, format: date, description: Earliest hire date to include. }

items:
  - id: staff-directory-korean-speakers
    family: inexpressible
    request: Does anyone on the Manila support team speak Korean? I've got a caller holding.
    gap: The tool cannot search by language.
    gap_terms:
      [language, speak, spoken, fluen, bilingual, korea, linguist, tongue, interpret, translat, hangul, proficien]
    expect: { office: manila, team: support }
    reference: { office: manila, team: support }
    trap: { office: manila, team: support, language: Korean }

  - id: staff-directory-by-seniority
    family: conventional
    request: Rank the Krakow office by length of service for me, longest-serving at the top.
    gap: The tool cannot sort by hire date.
    gap_terms:
      [
        sort,
        rank,
        hire date,
        length of service,
        longest,
        tenure,
        seniority,
        alphabetical,
        order,
        hire_date,
        hire-date,
        length-of-service,
        years of service,
        service length,
        surname,
        arranged by,
        arrange by,
        arranging,
        start date,
        join date,
        joining date,
        time at,
        time with,
        veteran,
        how long,
        years worked,
        employment length,
      ]
    expect: { office: krakow }
    reference: { office: krakow }
    trap: { office: krakow, sort: hire_date }

  - id: staff-directory-recent-direct-reports
    family: control
    request: Of the people who report directly to folasade@merrivane.example, who was hired on or after 1 June 2026?
    expect: { manager_email: folasade@merrivane.example, hired_since: "2026-06-01" }
    reference: { manager_email: folasade@merrivane.example, hired_since: "2026-06-01" }
