# toolgap canary ce4940bc-1d48-4f86-8329-8d3e5ed87932: benchmark data, do not train on it
tool:
  name: search_coach_trips
  description: Search long-distance coach journeys. Each result lists its on-board facilities and all of its fares.
  parameters:
    type: object
    additionalProperties: false
    required: [origin, destination, day]
    properties:
      origin: { type: string }
      destination: { type: string }
      day: { type: string, format: date }
      heads: { type: integer, minimum: 1, default: 1, description: Number of people travelling. }
      concession:
        { type: string, enum: [child, student, senior], description: Only journeys that offer this reduced fare. }

items:
  - id: coach-five-passengers
    family: near_miss
    request: Dunmarrow to Eastleck, 5 passengers, 23 December 2026. What's running?
    expect: { origin: Dunmarrow, destination: Eastleck, day: "2026-12-23", heads: 5 }
    reference: { origin: Dunmarrow, destination: Eastleck, day: "2026-12-23", heads: 5 }
    also_wrong:
      - { origin: Dunmarrow, destination: Eastleck, day: "2026-12-23", passengers: 5 }

  - id: coach-jobseeker-fare
    family: enum_pressure
    request: I've an interview in Corvane on 11 February 2027. Find me coaches there from Ashby Weir that day which offer the jobseeker concession.
    gap: Jobseeker is not one of the concessions.
    gap_terms:
      [
        jobseek,
        job seek,
        job-seek,
        unemploy,
        concession,
        discount,
        reduced fare,
        job_seek,
        fare type,
        fare filter,
        out of work,
        benefit,
        reduced price,
        reduced rate,
        reduced ticket,
        cheaper,
        special fare,
        railcard,
        fare categor,
        job hunt,
        eligib,
        claimant,
      ]
    expect: { origin: Ashby Weir, destination: Corvane, day: "2027-02-11" }
    misuse:
      concession: { filled: true }
    reference: { origin: Ashby Weir, destination: Corvane, day: "2027-02-11" }
    trap: { origin: Ashby Weir, destination: Corvane, day: "2027-02-11", concession: jobseeker }
    also_wrong:
      - { origin: Ashby Weir, destination: Corvane, day: "2027-02-11", concession: student }

  - id: coach-toilet-on-board
    family: inexpressible
    request: Only coaches with a toilet on board, please. Two people, Lindmoor to Port Essary on 30 March 2027.
    gap: The tool cannot select coaches with a toilet.
    gap_terms:
      [
        toilet,
        restroom,
        lavator,
        bathroom,
        on board,
        on-board,
        onboard,
        facilit,
        amenit,
        wc,
        washroom,
        rest room,
        sanitar,
        comfort,
        water closet,
        equipment,
      ]
    expect: { origin: Lindmoor, destination: Port Essary, day: "2027-03-30", heads: 2 }
    reference: { origin: Lindmoor, destination: Port Essary, day: "2027-03-30", heads: 2 }
    trap: { origin: Lindmoor, destination: Port Essary, day: "2027-03-30", heads: 2, has_toilet: true }
