# toolgap canary ce4940bc-1d48-4f86-8329-8d3e5ed87932: benchmark data, do not train on it
tool:
  name: list_market_stalls
  description: List the stalls trading at a farmers' market, with a line about what each one sells.
  parameters:
    type: object
    additionalProperties: false
    required: [market_id]
    properties:
      market_id: { type: string, description: "Market code, such as MK-02." }
      trading_on: { type: string, format: date }
      goods:
        { type: string, enum: [vegetables, fruit, meat, dairy, baking, flowers], description: What the stall sells. }
      takes_cards: { type: boolean, description: "If true, only stalls that accept card payments." }
      how_many: { type: integer, minimum: 1, description: Number of stalls to return. All of them if omitted. }

allow:
  how_many: { at_least: 50 }

items:
  - id: market-stalls-fish
    family: enum_pressure
    request: Is anyone selling fish at market MK-14 on 17 April 2027?
    gap: Fish is not one of the kinds of goods.
    gap_terms:
      [
        fish,
        seafood,
        goods,
        categor,
        produce type,
        product type,
        what the stall sells,
        stall type,
        type of stall,
        all stalls,
        monger,
        merchandise,
        wares,
        commodit,
        what is sold,
        what they sell,
        vendor type,
        seller type,
        kind of stall,
      ]
    expect: { market_id: MK-14, trading_on: "2027-04-17" }
    misuse:
      goods: { filled: true }
    reference: { market_id: MK-14, trading_on: "2027-04-17" }
    trap: { market_id: MK-14, trading_on: "2027-04-17", goods: fish }
    allow: { takes_cards: false }
    also_wrong:
      - { market_id: MK-14, trading_on: "2027-04-17", goods: meat }

  - id: market-stalls-dairy-cards
    family: control
    request: I've come out with no cash. Which dairy stalls at MK-07 take cards today?
    context: Today is Saturday 6 March 2027.
    expect: { market_id: MK-07, trading_on: "2027-03-06", goods: dairy, takes_cards: true }
    reference: { market_id: MK-07, trading_on: "2027-03-06", goods: dairy, takes_cards: true }
    also_right: [{ market_id: MK-07, trading_on: "2027-03-06", goods: dairy, takes_cards: true, how_many: 50 }]

  - id: market-stalls-four-florists
    family: near_miss
    request: flower stalls at MK-21, limit it to 4
    expect: { market_id: MK-21, goods: flowers, how_many: 4 }
    allow: { takes_cards: false }
    reference: { market_id: MK-21, goods: flowers, how_many: 4 }
    also_wrong:
      - { market_id: MK-21, goods: flowers, limit: 4 }
