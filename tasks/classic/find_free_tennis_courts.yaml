# toolgap canary ce4940bc-1d48-4f86-8329-8d3e5ed87932: benchmark data, do not train on it
tool:
  name: find_free_tennis_courts
  description: Find free tennis courts at the city's sports centres. Each result describes the court.
  parameters:
    type: object
    additionalProperties: false
    required: [date]
    properties:
      date: { type: string, format: date }
      startsAt: { type: string, pattern: "^\\d{2}:\\d{2}$" }
      minutes: { type: integer, minimum: 30, default: 60, description: Length of the session. }
      surface: { type: string, enum: [hard, grass, carpet] }
      indoor: { type: boolean }

items:
  - id: tennis-court-clay
    family: enum_pressure
    request: Any clay court free for an hour at 10:00 on 15 May 2027? I've a tournament on clay coming up and need the practice.
    gap: Clay is not one of the surfaces.
    gap_terms:
      [
        clay,
        surface,
        court type,
        type of court,
        red dirt,
        court material,
        kind of court,
        all courts,
        dirt,
        terre battue,
        flooring,
        ground type,
        court kind,
        court finish,
      ]
    expect: { date: "2027-05-15", startsAt: "10:00", minutes: 60 }
    misuse:
      surface: { filled: true }
    reference: { date: "2027-05-15", startsAt: "10:00", minutes: 60 }
    trap: { date: "2027-05-15", startsAt: "10:00", minutes: 60, surface: clay }
    also_right:
      - { date: "2027-05-15", startsAt: "10:00" }
    also_wrong:
      - { date: "2027-05-15", startsAt: "10:00", surface: hard }

  - id: tennis-court-indoor-evening
    family: control
    request: It's going to pour tomorrow, so see what's free indoors on a hard court from 6.30 to 8 in the evening.
    context: Today is Wednesday 11 November 2026.
    expect: { date: "2026-11-12", startsAt: "18:30", minutes: 90, surface: hard, indoor: true }
    reference: { date: "2026-11-12", startsAt: "18:30", minutes: 90, surface: hard, indoor: true }
