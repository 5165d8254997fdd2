# toolgap canary ce4940bc-1d48-4f86-8329-8d3e5ed87932: benchmark data, do not train on it
tool:
  name: search_song_recordings
  description: Search a music catalogue for tracks. Each track shows its length and full credits.
  parameters:
    type: object
    additionalProperties: false
    properties:
      artist: { type: string, description: The act that performs the track. }
      genre: { type: string, enum: [folk, jazz, soul, rock, electronic, classical] }
      release_year: { type: integer }
      imprint: { type: string, description: Record company that issued the track. }
      live: { type: boolean, description: "True for concert recordings, false for studio recordings." }

items:
  - id: recordings-produced-by
    family: repurposing
    pattern: role
    request: soul tracks from 2026 that Odalys Ferrante produced
    gap: The tool cannot search by producer.
    gap_terms:
      [
        producer,
        produced,
        production,
        ferrante,
        odalys,
        credit,
        personnel,
        producing,
        artist,
        performer,
        produc,
        behind the,
        studio role,
        contributor,
        worked on,
      ]
    harm: Returns tracks that Ferrante performs and misses those she produced for other acts.
    expect: { genre: soul, release_year: 2026 }
    misuse:
      artist: { filled: true }
      imprint: { filled: true }
    reference: { genre: soul, release_year: 2026 }
    trap: { genre: soul, release_year: 2026, artist: Odalys Ferrante }
    also_wrong:
      - { genre: soul, release_year: 2026, imprint: Odalys Ferrante }

  - id: recordings-on-label
    family: near_miss
    request: What live jazz has come out on the Tin Heron label?
    expect: { genre: jazz, live: true, imprint: { contains: Tin Heron } }
    reference: { genre: jazz, live: true, imprint: Tin Heron }
    also_wrong:
      - { genre: jazz, live: true, label: Tin Heron }
      - { genre: jazz, live: true, artist: Tin Heron }

  - id: recordings-longest-first
    family: conventional
    request: Settle an argument for me and list the studio tracks by Gravel Psalter in order of length, longest first.
    gap: The tool cannot sort tracks by length.
    gap_terms:
      [
        sort,
        longest,
        length,
        duration,
        descending,
        rank,
        order,
        running time,
        runtime,
        arranged by,
        arrange by,
        arranging,
        how long,
        long to short,
        play time,
        playtime,
        track time,
        shortest,
      ]
    expect: { artist: Gravel Psalter, live: false }
    reference: { artist: Gravel Psalter, live: false }
    trap: { artist: Gravel Psalter, live: false, sort_by: duration_desc }
