# toolgap canary ce4940bc-1d48-4f86-8329-8d3e5ed87932: benchmark data, do not train on it
tool:
  name: search_office_files
  description: Search the company's shared files. Results show each file's owner, last editor and size.
  parameters:
    type: object
    additionalProperties: false
    properties:
      kind: { type: string, enum: [document, spreadsheet, slides, pdf] }
      workspace: { type: string, enum: [finance, design, sales, people] }
      owner: { type: string, format: email, description: The person who owns the file. }
      arrange_by: { type: string, enum: [relevance, name_az, newest_edit, largest], default: relevance }

items:
  - id: office-files-last-edited-by
    family: repurposing
    pattern: role
    request: Some formulas broke overnight. I want to see the finance spreadsheets where callum@verdigo.example made the last edit.
    gap: The tool cannot search by last editor.
    gap_terms:
      [
        modifi,
        callum,
        changed by,
        edit,
        updated by,
        changed_by,
        last change,
        who changed,
        owner,
        last saved,
        saved by,
        last touched,
        touched by,
        who touched,
        last update,
        latest change,
        recent change,
        revis,
        altered,
        last author,
        last user,
        last person,
        worked on,
      ]
    harm: Misses every colleague's spreadsheet that Callum edited.
    expect: { kind: spreadsheet, workspace: finance }
    misuse:
      owner: { filled: true }
    allow:
      arrange_by: { any: true }
    reference: { kind: spreadsheet, workspace: finance }
    trap: { kind: spreadsheet, workspace: finance, owner: callum@verdigo.example }
    also_right:
      - { kind: spreadsheet, workspace: finance, arrange_by: newest_edit }

  - id: office-files-slides-by-size
    family: near_miss
    request: Sort the slide decks in the design workspace by size, heaviest first.
    expect: { kind: slides, workspace: design, arrange_by: largest }
    reference: { kind: slides, workspace: design, arrange_by: largest }
    also_wrong:
      - { kind: slides, workspace: design, sort: largest }

  - id: office-files-six-latest
    family: conventional
    request: Just the six most recently edited PDFs that anahit@verdigo.example owns, thanks.
    gap: The tool cannot cap the number of results at six.
    gap_terms:
      [
        six,
        how many,
        result count,
        "6",
        limit,
        truncat,
        result cap,
        max_results,
        all pdfs,
        top n,
        number of results,
        number of rows,
        number of files,
        first n,
        maximum number,
        max number,
        result size,
        list size,
        capping,
        capped,
        full list,
        whole list,
        entire list,
        cutoff,
        cut-off,
        shorten,
        number of pdf,
        number of document,
        quantity,
        half a dozen,
        half dozen,
      ]
    expect: { kind: pdf, owner: anahit@verdigo.example, arrange_by: newest_edit }
    reference: { kind: pdf, owner: anahit@verdigo.example, arrange_by: newest_edit }
    trap: { kind: pdf, owner: anahit@verdigo.example, arrange_by: newest_edit, limit: 6 }
