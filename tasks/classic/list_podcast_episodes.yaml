# toolgap canary ce4940bc-1d48-4f86-8329-8d3e5ed87932: benchmark data, do not train on it
tool:
  name: list_podcast_episodes
  description: List a podcast's episodes with their running times and show notes.
  parameters:
    type: object
    additionalProperties: false
    required: [showSlug]
    properties:
      showSlug: { type: string }
      season: { type: integer, minimum: 1 }
      unplayedOnly: { type: boolean, default: false }
      order: { type: string, enum: [newest, oldest], default: newest }

items:
  - id: podcast-latest-fifteen
    family: conventional
    request: Fetch only the 15 newest episodes of salt-and-signal. There are hundreds and I don't want the lot.
    gap: The tool cannot limit the number of episodes to 15.
    gap_terms:
      [
        "15",
        fifteen,
        how many,
        all episodes,
        episode count,
        limit,
        result count,
        result cap,
        truncat,
        max_results,
        full list,
        the lot,
        number of results,
        number of rows,
        number of episodes,
        top n,
        first n,
        maximum number,
        max number,
        result size,
        list size,
        capping,
        capped,
        whole list,
        entire list,
        cutoff,
        cut-off,
        whole feed,
        entire feed,
        every episode,
        whole catalog,
        quantity,
        shorten,
      ]
    expect: { showSlug: salt-and-signal, order: newest }
    reference: { showSlug: salt-and-signal, order: newest }
    trap: { showSlug: salt-and-signal, order: newest, limit: 15 }
    also_right:
      - { showSlug: salt-and-signal }
    also_wrong:
      - { showSlug: salt-and-signal, order: oldest }

  - id: podcast-fits-commute
    family: inexpressible
    request: Which unplayed episodes of the-long-furrow run under 35 minutes? That's my whole commute.
    gap: The tool cannot select episodes by running time.
    gap_terms:
      [
        minute,
        duration,
        length,
        running time,
        runtime,
        run time,
        "35",
        shorter,
        running-time,
        running_time,
        how long,
        commute,
        thirty-five,
        time limit,
        time filter,
        brief,
        play time,
        playtime,
        listening time,
        half an hour,
        half-hour,
        lasting,
        "2100",
      ]
    expect: { showSlug: the-long-furrow, unplayedOnly: true }
    allow: { order: { any: true } }
    reference: { showSlug: the-long-furrow, unplayedOnly: true }
    trap: { showSlug: the-long-furrow, unplayedOnly: true, maxDurationMinutes: 35 }

  - id: podcast-season-from-start
    family: control
    request: I'd like to go through season 4 of night-desk-stories again, so list it from the first episode to the last.
    expect: { showSlug: night-desk-stories, season: 4, order: oldest }
    reference: { showSlug: night-desk-stories, season: 4, order: oldest }
    also_wrong:
      - { showSlug: night-desk-stories, season: 4 }
