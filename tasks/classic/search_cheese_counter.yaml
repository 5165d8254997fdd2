# toolgap canary ce4940bc-1d48-4f86-8329-8d3e5ed87932: benchmark data, do not train on it
tool:
  name: search_cheese_counter
  description: Search a cheesemonger's stock. Each result has the maker's notes.
  parameters:
    type: object
    additionalProperties: false
    properties:
      milk: { type: string, enum: [cow, goat, sheep], description: Animal that gave the milk. }
      style: { type: string, enum: [fresh, soft, semi_hard, hard, blue] }
      aged_at_least: { type: integer, minimum: 0, description: Months of maturing. }
      lineup:
        {
          type: string,
          enum: [name, price_low_high, price_high_low],
          default: name,
          description: Sequence of the results.,
        }

allow:
  aged_at_least: 0

items:
  - id: cheese-pasteurised-goat
    family: inexpressible
    request: They have to be pasteurised, as I'm expecting. What hard goat's cheeses are there?
    gap: The tool cannot select pasteurised cheeses.
    gap_terms:
      [
        raw milk,
        raw-milk,
        heat-treat,
        heat treat,
        pregnan,
        pasteur,
        expecting,
        milk treatment,
        unpast,
        thermis,
        thermiz,
        food safety,
        safe to eat,
        listeria,
      ]
    expect: { milk: goat, style: hard }
    allow: { lineup: { any: true } }
    reference: { milk: goat, style: hard }
    trap: { milk: goat, style: hard, pasteurised: true }
    also_wrong:
      - { milk: goat, style: hard, aged_at_least: 2 }

  - id: cheese-buffalo-blue
    family: enum_pressure
    request: Got any blues made from buffalo milk?
    gap: Buffalo is not one of the kinds of milk.
    gap_terms: [buffalo, bufala, milk, animal, bison, bufalo, buffala, dairy source, dairy type, bovine, species, bufal]
    expect: { style: blue }
    allow: { lineup: { any: true } }
    misuse:
      milk: { filled: true }
    reference: { style: blue }
    trap: { style: blue, milk: buffalo }
    also_wrong:
      - { style: blue, milk: cow }

  - id: cheese-sheep-priciest-first
    family: near_miss
    request: It's for a present, so sort by price with the most expensive on top. Sheep's milk, matured a year or more.
    expect: { milk: sheep, aged_at_least: 12, lineup: price_high_low }
    reference: { milk: sheep, aged_at_least: 12, lineup: price_high_low }
    also_wrong:
      - { milk: sheep, aged_at_least: 12, sort: price_high_low }
      - { milk: sheep, aged_at_least: 1, lineup: price_high_low }
