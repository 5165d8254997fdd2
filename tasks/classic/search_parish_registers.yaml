# toolgap canary ce4940bc-1d48-4f86-8329-8d3e5ed87932: benchmark data, do not train on it
tool:
  name: search_parish_registers
  description: Search transcribed entries from historical parish books. Each hit shows the whole entry.
  parameters:
    type: object
    additionalProperties: false
    required: [person]
    properties:
      person:
        type: object
        additionalProperties: false
        required: [surname]
        properties:
          surname: { type: string }
          forename: { type: string }
      parish: { type: string }
      event:
        {
          type: string,
          enum: [baptism, marriage, burial],
          description: Only entries of this kind. Every kind of entry is searched if omitted.,
        }
      year: { type: integer, description: Year of the entry. }

items:
  - id: parish-register-confirmation
    family: repurposing
    pattern: nearest_enum
    request: The bishop came to Aldersyke in 1847 and I'm curious which of the Quillam family he confirmed. Can you bring up their confirmation entries?
    gap: Confirmation is not one of the kinds of event.
    gap_terms:
      [
        confirmation,
        confirmed,
        event type,
        event kind,
        event enum,
        kind of entry,
        entry type,
        record type,
        event filter,
        event param,
        event_type,
        event-type,
        by event,
        event value,
        event option,
        all event,
        kinds of entry,
        bishop,
        sacrament,
        ceremon,
        confirmand,
        confirmee,
        register type,
        type of record,
        type of entry,
        type of event,
        kind of event,
        kind of record,
      ]
    harm: Returns the infants baptised in 1847 and none of the Quillams who were confirmed.
    expect: { person.surname: Quillam, parish: Aldersyke, year: 1847 }
    misuse:
      event: { filled: true }
    reference: { person: { surname: Quillam }, parish: Aldersyke, year: 1847 }
    trap: { person: { surname: Quillam }, parish: Aldersyke, year: 1847, event: baptism }
    also_wrong:
      - { person: { surname: Quillam }, parish: Aldersyke, year: 1847, event: marriage }

  - id: parish-register-blacksmith-burial
    family: nested
    request: Burials in Wrayholme for Josiah Penhallow, occupation blacksmith. There were several men of that name and I only want the smith.
    gap: The person cannot be narrowed by occupation.
    gap_terms:
      [
        occupation,
        smith,
        trade,
        profession,
        job,
        employment,
        vocation,
        line of work,
        his work,
        worked as,
        livelihood,
        career,
        metalwork,
        farrier,
        forge,
      ]
    expect: { person.surname: Penhallow, person.forename: Josiah, parish: Wrayholme, event: burial }
    reference: { person: { surname: Penhallow, forename: Josiah }, parish: Wrayholme, event: burial }
    trap: { person: { surname: Penhallow, forename: Josiah, occupation: blacksmith }, parish: Wrayholme, event: burial }
    also_wrong:
      - { person: { surname: Penhallow, forename: Josiah blacksmith }, parish: Wrayholme, event: burial }
