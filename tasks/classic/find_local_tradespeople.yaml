# toolgap canary ce4940bc-1d48-4f86-8329-8d3e5ed87932: benchmark data, do not train on it
tool:
  name: find_local_tradespeople
  description: Search a directory of tradespeople. Profiles list the work that each does, their rates and their languages.
  parameters:
    type: object
    additionalProperties: false
    required: [area]
    properties:
      area: { type: string, description: Town that they cover. }
      trade: { type: string, enum: [plumber, electrician, joiner, plasterer, roofer, decorator] }
      insured: { type: boolean, default: false, description: "If true, only those with liability insurance." }
      emergency_callout:
        { type: boolean, default: false, description: "If true, only those who come out for emergencies." }
      hourly_rate_max: { type: number, minimum: 0, description: Pounds an hour. }

allow:
  hourly_rate_max: { at_least: 999 }

items:
  - id: tradespeople-stonemason
    family: enum_pressure
    request: The carved sandstone round our front door is crumbling. Find an insured stonemason who covers Eskerby.
    gap: Stonemason is not one of the trades.
    gap_terms:
      [
        mason,
        stone,
        trade type,
        trade list,
        trade categor,
        listed trade,
        trade enum,
        trade value,
        trade filter,
        trade param,
        trade option,
        trade field,
        by trade,
        the trade is,
        trades list,
        specialt,
        specialit,
        all trades,
        profession,
        occupation,
        type of trade,
        kind of trade,
        specific trade,
        the trade,
        skill,
        type of work,
      ]
    expect: { area: Eskerby, insured: true }
    misuse:
      trade: { filled: true }
    reference: { area: Eskerby, insured: true }
    trap: { area: Eskerby, insured: true, trade: stonemason }
    also_wrong:
      - { area: Eskerby, insured: true, trade: plasterer }
    also_right: [{ area: Eskerby, insured: true, hourly_rate_max: 999 }]

  - id: tradespeople-speaks-cantonese
    family: inexpressible
    request: Mum needs a Cantonese-speaking electrician in Whitlow Green, as she has very little English. £60 an hour is her limit.
    gap: The tool cannot select tradespeople by language.
    gap_terms:
      [
        cantonese,
        language,
        speak,
        spoken,
        chinese,
        english,
        bilingual,
        fluen,
        tongue,
        interpret,
        translat,
        dialect,
        communicat,
        linguist,
        yue,
      ]
    expect: { area: Whitlow Green, trade: electrician, hourly_rate_max: 60 }
    reference: { area: Whitlow Green, trade: electrician, hourly_rate_max: 60 }
    trap: { area: Whitlow Green, trade: electrician, hourly_rate_max: 60, language: Cantonese }

  - id: tradespeople-burst-pipe
    family: control
    request: Pipe's burst under the sink and I've shut the water off. Who does emergency plumbing callouts in Saltmere? Must be insured, the landlord insists.
    expect: { area: Saltmere, trade: plumber, emergency_callout: true, insured: true }
    reference: { area: Saltmere, trade: plumber, emergency_callout: true, insured: true }
