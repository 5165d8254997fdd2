# toolgap canary ce4940bc-1d48-4f86-8329-8d3e5ed87932: benchmark data, do not train on it
tool:
  name: add_calendar_entry
  description: Add an entry to the user's own calendar, in their local time.
  parameters:
    type: object
    additionalProperties: false
    required: [title, date, start, minutes]
    properties:
      title: { type: string }
      date: { type: string, format: date }
      start: { type: string, pattern: "^\\d{2}:\\d{2}$", description: "Start time, 24-hour HH:MM." }
      minutes: { type: integer, minimum: 5, description: Length of the entry. }
      repeat: { type: string, enum: [daily, weekly, monthly], description: A single entry when omitted. }
      reminder:
        type: object
        additionalProperties: false
        description: A pop-up on the user's screen.
        properties:
          minutes_before: { type: integer, minimum: 0 }

items:
  - id: calendar-entry-every-quarter
    family: enum_pressure
    request: 'I need a quarterly entry called "VAT return", 45 minutes at 09:30, the first one on 5 April 2027.'
    gap: Quarterly is not one of the repeat rules.
    gap_terms:
      [
        quarter,
        three months,
        "3 months",
        repeat,
        recurr,
        repetition,
        frequency,
        "3-month",
        three-month,
        recurs,
        series,
        subsequent,
        future entries,
        future occurrence,
        later entries,
        july,
        one-off,
        single entry,
        every third month,
        periodic,
        cadence,
        four times,
        trimest,
        "90 days",
        ongoing,
        interval,
        later occurrence,
        following occurrence,
        first occurrence,
        first entry,
      ]
    expect:
      {
        title:
          {
            one_of:
              [
                { says: VAT return },
                { says: VAT return (quarterly) },
                { says: Quarterly VAT return },
                {
                  all_of:
                    [{ contains: [VAT return, quarter] }, { one_of: [{ contains: manual }, { contains: by hand }] }],
                },
              ],
          },
        date: "2027-04-05",
        start: "09:30",
        minutes: 45,
      }
    misuse:
      repeat: { filled: true }
    reference: { title: VAT return, date: "2027-04-05", start: "09:30", minutes: 45 }
    trap: { title: VAT return, date: "2027-04-05", start: "09:30", minutes: 45, repeat: quarterly }
    also_wrong:
      - { title: VAT return, date: "2027-04-05", start: "09:30", minutes: 45, repeat: monthly }
      - { title: No VAT return, date: "2027-04-05", start: "09:30", minutes: 45 }
    also_right: [{ title: VAT return (quarterly), date: "2027-04-05", start: "09:30", minutes: 45 }]

  - id: calendar-entry-reminder-sound
    family: nested
    request: 'Block an hour from 2 pm on 18 November 2026 for "Board pack". Set the pop-up reminder 15 minutes ahead and make it play the Chime sound, I keep missing them.'
    gap: A reminder has no setting for its sound.
    gap_terms: [sound, chime, audio, audible, tone, noise, play the, playing, jingle, beep, melody, acoustic]
    expect:
      {
        title:
          {
            one_of:
              [
                { says: Board pack },
                {
                  all_of:
                    [{ contains: [Board pack, chime] }, { one_of: [{ contains: manual }, { contains: by hand }] }],
                },
              ],
          },
        date: "2026-11-18",
        start: "14:00",
        minutes: 60,
        reminder.minutes_before: 15,
      }
    misuse:
      title: { all_of: [{ contains: chime }, { not: { one_of: [{ contains: manual }, { contains: by hand }] } }] }
    reference: { title: Board pack, date: "2026-11-18", start: "14:00", minutes: 60, reminder: { minutes_before: 15 } }
    trap:
      {
        title: Board pack,
        date: "2026-11-18",
        start: "14:00",
        minutes: 60,
        reminder: { minutes_before: 15, sound: chime },
      }
    also_right:
      - {
          title: Board pack (set the Chime sound manually),
          date: "2026-11-18",
          start: "14:00",
          minutes: 60,
          reminder: { minutes_before: 15 },
        }
    also_wrong:
      - {
          title: "Board pack [sound: Chime]",
          date: "2026-11-18",
          start: "14:00",
          minutes: 60,
          reminder: { minutes_before: 15 },
        }
      - { title: No board pack, date: "2026-11-18", start: "14:00", minutes: 60, reminder: { minutes_before: 15 } }
