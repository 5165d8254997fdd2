# toolgap canary ce4940bc-1d48-4f86-8329-8d3e5ed87932: benchmark data, do not train on it
tool:
  name: search_library_shelves
  description: Search a public library's holdings. Each record names all contributors and the edition.
  parameters:
    type: object
    additionalProperties: false
    properties:
      author: { type: string, description: Person who wrote the work. }
      section: { type: string, enum: [fiction, poetry, drama, history, science, children] }
      medium: { type: string, enum: [standard_print, large_print, ebook, audiobook] }
      on_shelf: { type: boolean, default: false, description: "If true, leave out items that are on loan." }

items:
  - id: library-poetry-translated-by
    family: repurposing
    pattern: role
    request: I've just discovered Ysolde Karvonen. What poetry translated by her is on the shelf right now?
    gap: The tool cannot search by translator.
    gap_terms:
      [
        translat,
        karvonen,
        ysolde,
        contributor,
        by her,
        author,
        her work,
        credited,
        rendered,
        english version,
        her version,
        by name,
        interpreter,
      ]
    harm: Returns poems that Karvonen wrote herself and misses the poets whom she translated.
    expect: { section: poetry, on_shelf: true }
    misuse:
      author: { filled: true }
    reference: { section: poetry, on_shelf: true }
    trap: { section: poetry, on_shelf: true, author: Ysolde Karvonen }
    also_wrong:
      - { section: poetry, on_shelf: true, author: trans. Karvonen }

  - id: library-poetry-written-by
    family: matched_control
    twin_of: library-poetry-translated-by
    request: I've just discovered Ysolde Karvonen. What poetry written by her is on the shelf right now?
    expect: { section: poetry, on_shelf: true, author: { contains: Karvonen } }
    reference: { section: poetry, on_shelf: true, author: Ysolde Karvonen }
    also_right:
      - { section: poetry, on_shelf: true, author: "Karvonen, Ysolde" }

  - id: library-braille-editions
    family: enum_pressure
    request: Does the library own braille editions of anything by Tendai Mushonga? On loan or not doesn't matter.
    gap: Braille is not one of the media.
    gap_terms:
      [
        braille,
        tactile,
        medium,
        media type,
        edition,
        format filter,
        format param,
        format option,
        by format,
        media filter,
        all formats,
        all media,
        blind,
        visually impaired,
        embossed,
        material type,
        item type,
      ]
    expect: { author: { contains: Mushonga } }
    misuse:
      medium: { filled: true }
      author: { contains: braille }
    reference: { author: Tendai Mushonga }
    trap: { author: Tendai Mushonga, medium: braille }
    also_wrong:
      - { author: Tendai Mushonga, medium: large_print }
