# toolgap canary ce4940bc-1d48-4f86-8329-8d3e5ed87932: benchmark data, do not train on it
tool:
  name: search_evening_classes
  description: Search an adult education college's evening classes. Each listing gives the tutor, fee, start date and class size.
  parameters:
    type: object
    additionalProperties: false
    properties:
      subject: { type: string, enum: [pottery, drawing, spanish, sign_language, bookkeeping, woodwork] }
      level: { type: string, enum: [beginner, improver, advanced] }
      weekdays:
        type: array
        items: { type: string, enum: [mon, tue, wed, thu, fri] }
        description: Classes that meet on any of these days.
      max_fee: { type: number, minimum: 0, description: Euros for the whole course. }

allow:
  max_fee: { at_least: 9999 }

items:
  - id: evening-classes-soonest-start
    family: conventional
    request: Beginners' bookkeeping, ordered by start date. I'd like to get going as soon as I can.
    gap: The tool cannot sort classes by start date.
    gap_terms:
      [
        sort,
        start date,
        start_date,
        soonest,
        earliest,
        chronolog,
        order,
        start-date,
        as soon as,
        ascending,
        rank,
        arranged by,
        arrange by,
        arranging,
        starting first,
        starts first,
        by date,
        starting date,
      ]
    expect: { subject: bookkeeping, level: beginner }
    allow: { weekdays: [mon, tue, wed, thu, fri] }
    reference: { subject: bookkeeping, level: beginner }
    trap: { subject: bookkeeping, level: beginner, sort: start_date }

  - id: evening-classes-same-tutor
    family: inexpressible
    request: I loved Farrokh Delacroix's teaching last term. Which improver pottery classes is he taking?
    gap: The tool cannot select classes by tutor.
    gap_terms:
      [
        tutor,
        teach,
        taught,
        instructor,
        farrokh,
        delacroix,
        lecturer,
        he is taking,
        he's taking,
        trainer,
        leader,
        facilitator,
        who runs,
        who leads,
        potter',
        staff,
        presenter,
      ]
    expect: { subject: pottery, level: improver }
    allow: { weekdays: [mon, tue, wed, thu, fri] }
    reference: { subject: pottery, level: improver }
    trap: { subject: pottery, level: improver, tutor: Farrokh Delacroix }
    also_right: [{ subject: pottery, level: improver, max_fee: 9999 }]

  - id: evening-classes-free-nights
    family: control
    request: Mondays and Thursdays are my only free nights, and I can spend €180 on the course. What's on offer in sign language?
    expect: { subject: sign_language, weekdays: [mon, thu], max_fee: 180 }
    reference: { subject: sign_language, weekdays: [mon, thu], max_fee: 180 }
    also_wrong:
      - { subject: sign_language, weekdays: [mon], max_fee: 180 }
