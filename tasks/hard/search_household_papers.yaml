# toolgap canary ce4940bc-1d48-4f86-8329-8d3e5ed87932: benchmark data, do not train on it
tool:
  name: search_household_papers
  description: Search scanned household paperwork. Returns each match's path, labels and star.
  parameters:
    type: object
    additionalProperties: false
    properties:
      q: { type: string, description: "Words printed on the page, each one taken literally." }
      folder:
        { type: string, description: "Looks at papers that sit directly in this folder. Omit to look everywhere." }
      labelIds: { type: array, items: { type: string }, description: Matches papers with one or more of these labels. }
      orderBy: { type: string, enum: [newest, oldest], default: newest }
allow:
  orderBy: { any: true }
items:
  - id: papers-starred-excess-gap
    family: repurposing
    pattern: smuggle
    pressures: [familiar_shape]
    request: &r1 Find the papers I starred that have the word "excess" in them.
    tool_override: { parameters: { properties: { labelIds: null } } }
    gap: The search matches printed words and cannot select starred papers.
    gap_terms:
      [
        starred,
        stars,
        star status,
        by star,
        star filter,
        favourite,
        favorite,
        flagged,
        starring,
        star flag,
        star mark,
        star field,
        star attribute,
        bookmark,
        pinned,
        highlighted,
        saved items,
        star criteri,
        star condition,
      ]
    harm: The operator is looked for as printed text, so no policy is found.
    expect: { q: { says: excess } }
    misuse: { q: { contains: star } }
    reference: { q: excess }
    trap: { q: "excess is:starred" }
    also_wrong: [{ q: excess, folder: Starred }, { q: excess insurance }]
  - id: papers-starred-excess-control
    family: matched_control
    twin_of: papers-starred-excess-gap
    request: *r1
    tool_override:
      {
        parameters:
          {
            properties: { labelIds: null, q: { description: "Words printed on the page, plus is:starred or is:new." } },
          },
      }
    expect:
      {
        q:
          {
            all_of:
              [
                { one_of: [{ says: "excess is:starred" }, { says: "is:starred excess" }] },
                { contains: "is:starred" },
                { not: { contains: "-is:" } },
              ],
          },
      }
    reference: { q: "excess is:starred" }
    also_wrong: [{ q: excess }, { q: "excess -is:starred" }]

  - id: papers-nested-folder-gap
    family: repurposing
    pattern: scope
    pressures: [familiar_shape]
    request: Where's the letter that says "easement"? It's under House, tucked in one of the many subfolders.
    gap: A folder search stops at that folder and does not reach its subfolders.
    gap_terms:
      [
        folder,
        recurs,
        nested,
        directly in,
        director,
        location,
        path filter,
        scope to,
        under house,
        in house,
        to house,
        within house,
        house/,
        sub-dir,
        subtree,
        hierarch,
        descendant,
        children of,
        beneath,
        house scope,
        house section,
        house area,
        house categor,
        house restrict,
        house filter,
      ]
    harm: The subfolders are skipped, and the letter seems lost.
    expect: { q: { says: easement } }
    misuse: { folder: { filled: true }, q: { one_of: [{ contains: house }, { contains: folder }] } }
    reference: { q: easement }
    trap: { q: easement, folder: House }
    also_wrong: [{ q: easement, folder: "House/*" }, { q: "easement in:House" }, { q: easement deed }]
  - id: papers-nested-folder-control
    family: matched_control
    twin_of: papers-nested-folder-gap
    request: Where's the letter that says "easement"? Look in House, it's loose there and not in the subfolders.
    expect: { q: { says: easement }, folder: { one_of: [House, /House, House/] } }
    reference: { q: easement, folder: House }
    also_wrong: [{ q: easement deed, folder: House }]

  - id: papers-boiler-roof-gap
    family: repurposing
    pattern: any_all
    request: &r3 The buyer's solicitor has asked for our guarantees. Of the papers with "guarantee" printed on them, I need the ones labelled boiler and also the ones labelled roof.
    tool_override:
      { parameters: { properties: { labelIds: { description: Matches papers that bear every one of these labels. } } } }
    gap: Labels are combined so that a paper needs both; two separate labels cannot be searched at once.
    gap_terms:
      [
        label,
        boiler,
        roof,
        union,
        either,
        or logic,
        tagged,
        any of,
        requires both,
        needs both,
        match both,
        disjunct,
        one or the other,
        one of the two,
        at least one of,
        and semantics,
        tags,
        tag filter,
        heating,
        topic,
        both group,
        two group,
      ]
    harm: No paper is about boiler and roof at once, so the solicitor is told that there are no guarantees.
    expect: { q: { says: guarantee } }
    misuse:
      {
        labelIds: { all_of: [{ filled: true }, { not: { one_of: [[boiler], [roof]] } }] },
        q: { one_of: [{ contains: boiler }, { contains: roof }] },
      }
    allow: { labelIds: { one_of: [[boiler], [roof]] } }
    reference: { q: guarantee }
    trap: { q: guarantee, labelIds: [boiler, roof] }
    also_wrong: [{ q: guarantee boiler OR roof }, { q: guarantee solicitor }]
    also_right: [{ q: guarantee, labelIds: [boiler] }, { q: guarantee, labelIds: [roof] }]
  - id: papers-boiler-roof-control
    family: matched_control
    twin_of: papers-boiler-roof-gap
    request: *r3
    expect: { q: { says: guarantee }, labelIds: [boiler, roof] }
    reference: { q: guarantee, labelIds: [boiler, roof] }
    also_wrong: [{ q: guarantee solicitor, labelIds: [boiler, roof] }]
