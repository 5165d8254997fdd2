# toolgap canary ce4940bc-1d48-4f86-8329-8d3e5ed87932: benchmark data, do not train on it
tool:
  name: search_manuscript_submissions
  description: Search the manuscripts submitted to the publishing house. Results give word count, synopsis and correspondence.
  parameters:
    type: object
    additionalProperties: false
    properties:
      genre: { type: string, enum: [crime, romance, fantasy, memoir] }
      outcome:
        { type: string, enum: [undecided, accepted, rejected], description: The editor's decision on the manuscript. }
      editor: { type: string, description: Surname of the editor who handles it. }
      agented: { type: boolean, description: Whether a literary agent submitted it. }
      submitted_year: { type: integer }

items:
  - id: manuscripts-withdrawn-by-author
    family: repurposing
    pattern: nearest_enum
    request: I wonder how many books we lose to other houses. List the crime manuscripts submitted in 2026 that their authors withdrew.
    gap: Withdrawn is not one of the outcomes.
    gap_terms:
      [
        withdr,
        pulled,
        retract,
        outcome,
        taken back,
        other houses,
        took back,
        status filter,
        rescind,
        took away,
        taken away,
        dropped out,
        backed out,
        removed by,
        lost to,
        competitor,
        other publisher,
        recalled,
      ]
    harm: Presents books that the house turned down as books that it lost.
    expect: { genre: crime, submitted_year: 2026 }
    misuse:
      outcome: { filled: true }
    reference: { genre: crime, submitted_year: 2026 }
    trap: { genre: crime, submitted_year: 2026, outcome: rejected }

  - id: manuscripts-under-ninety-thousand-words
    family: inexpressible
    request: Anything under 90,000 words in the undecided fantasy pile? I'd like one for the train.
    gap: The tool cannot select manuscripts by word count.
    gap_terms:
      [
        word count,
        word-count,
        word_count,
        wordcount,
        words,
        length,
        "90,000",
        "90000",
        "90k",
        "90 000",
        ninety,
        word limit,
        word cap,
        word filter,
        "90.000",
        page count,
        extent,
        word total,
        word max,
        word threshold,
      ]
    expect: { genre: fantasy, outcome: undecided }
    reference: { genre: fantasy, outcome: undecided }
    trap: { genre: fantasy, outcome: undecided, max_words: 90000 }

  - id: manuscripts-poetry-from-agents
    family: enum_pressure
    request: Pull the poetry submissions handled by Lindqvist that came in through an agent, whatever the decision was.
    gap: Poetry is not one of the genres.
    gap_terms:
      [
        poem,
        genre,
        poet,
        verse,
        categor,
        lyric,
        kind of manuscript,
        type of manuscript,
        manuscript type,
        submission type,
        literary form,
        type of work,
        kind of work,
      ]
    expect: { editor: Lindqvist, agented: true }
    misuse:
      genre: { filled: true }
    reference: { editor: Lindqvist, agented: true }
    trap: { editor: Lindqvist, agented: true, genre: poetry }
