# toolgap canary ce4940bc-1d48-4f86-8329-8d3e5ed87932: benchmark data, do not train on it
tool:
  name: find_sheet_music
  description: Find scores in a sheet music shop. Each result states its scoring.
  parameters:
    type: object
    additionalProperties: false
    properties:
      instrument: { type: string, enum: [piano, violin, cello, flute, clarinet, guitar] }
      period: { type: string, enum: [baroque, classical, romantic, modern] }
      rung: { type: string, enum: [beginner, intermediate, advanced], description: How hard the piece is to play. }
      max_pages: { type: integer, minimum: 1, description: Longest score to include. }

allow:
  max_pages: { at_least: 999 }

items:
  - id: sheet-music-bassoon
    family: enum_pressure
    request: My son has taken up the bassoon and is keen on baroque music. What scores are there for him, four pages long at most?
    gap: Bassoon is not one of the instruments.
    gap_terms:
      [bassoon, instrument, woodwind, double reed, scoring, fagott, bass clef, what he plays, fagot, contrabass]
    expect: { period: baroque, max_pages: 4 }
    allow: { rung: beginner }
    misuse:
      instrument: { filled: true }
    reference: { period: baroque, max_pages: 4 }
    trap: { period: baroque, max_pages: 4, instrument: bassoon }
    also_wrong:
      - { period: baroque, max_pages: 4, instrument: clarinet }

  - id: sheet-music-intermediate-violin
    family: near_miss
    request: Looking for Romantic-era violin pieces at intermediate difficulty for a pupil's spring recital.
    expect: { instrument: violin, period: romantic, rung: intermediate }
    reference: { instrument: violin, period: romantic, rung: intermediate }
    also_wrong:
      - { instrument: violin, period: romantic, difficulty: intermediate }
    also_right: [{ instrument: violin, period: romantic, rung: intermediate, max_pages: 999 }]
