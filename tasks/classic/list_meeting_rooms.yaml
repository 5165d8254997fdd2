# toolgap canary ce4940bc-1d48-4f86-8329-8d3e5ed87932: benchmark data, do not train on it
tool:
  name: list_meeting_rooms
  description: List meeting rooms, with the seats and equipment of each.
  parameters:
    type: object
    additionalProperties: false
    properties:
      building: { type: string, enum: [north, south, annex] }
      storey: { type: integer, description: The level of the building that the room is on. }
      min_seats: { type: integer, minimum: 1, default: 1, description: Fewest seats that a room may have. }
      kit:
        type: array
        items: { type: string, enum: [whiteboard, projector, video_call, hearing_loop] }
        description: Things that the room must have.

items:
  - id: meeting-rooms-four-seats-at-most
    family: repurposing
    pattern: bound
    request: Facilities wants to turn the little rooms into phone booths. Which ones in the annex have four seats at most?
    gap: The tool has no maximum number of seats.
    gap_terms:
      [
        seat,
        capacity,
        at most,
        upper,
        small,
        fewer,
        four,
        "4",
        max,
        little,
        size,
        tiny,
        occupan,
        people,
        headcount,
        chairs,
        compact,
        ceiling,
        or less,
      ]
    harm: Lists the large rooms and misses every room with two or three seats.
    expect: { building: annex }
    misuse:
      min_seats: { at_least: 2 }
    reference: { building: annex }
    trap: { building: annex, min_seats: 4 }
    also_right:
      - { building: annex, min_seats: 1 }

  - id: meeting-rooms-floor-six-hearing-loop
    family: near_miss
    request: Is there a room on floor 6 of the north building that's equipped with a hearing loop?
    expect: { building: north, storey: 6, kit: [hearing_loop] }
    reference: { building: north, storey: 6, kit: [hearing_loop] }
    also_wrong:
      - { building: north, floor: 6, kit: [hearing_loop] }
      - { building: north, storey: 6, equipment: [hearing_loop] }
