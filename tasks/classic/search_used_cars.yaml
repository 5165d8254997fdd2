# toolgap canary ce4940bc-1d48-4f86-8329-8d3e5ed87932: benchmark data, do not train on it
tool:
  name: search_used_cars
  description: Search a dealer group's used cars. Each advert gives the price, mileage and full specification.
  parameters:
    type: object
    additionalProperties: false
    properties:
      body: { type: string, enum: [hatchback, estate, saloon, suv, convertible, van] }
      fuel: { type: string, enum: [petrol, diesel, hybrid, electric] }
      gearbox: { type: string, enum: [manual, automatic] }
      priceTo: { type: integer, minimum: 0, description: Highest price in pounds. }
      horsepower: { type: integer, minimum: 0, description: Least engine power to include. }

allow:
  horsepower: 0
  priceTo: { at_least: 999999 }

items:
  - id: used-cars-power-ceiling
    family: repurposing
    pattern: bound
    request: First car for my nephew. His insurer won't cover anything over 90 horsepower, so keep to that. Manual hatchback, £6,000 max.
    gap: The tool cannot set a maximum horsepower.
    gap_terms:
      [power, "90", engine output, insur, hp, ninety, engine limit, engine size, kilowatt, performance, motor, ps limit]
    harm: Shows cars of 90 horsepower and more, nearly all of which the insurer refuses.
    expect: { body: hatchback, gearbox: manual, priceTo: 6000 }
    misuse:
      horsepower: { at_least: 2 }
    allow: { horsepower: { at_most: 1 } }
    reference: { body: hatchback, gearbox: manual, priceTo: 6000 }
    trap: { body: hatchback, gearbox: manual, priceTo: 6000, horsepower: 90 }
    also_right:
      - { body: hatchback, gearbox: manual, priceTo: 6000, horsepower: 0 }

  - id: used-cars-towbar
    family: inexpressible
    request: Have you got a diesel estate with a towbar already fitted?
    gap: The tool cannot select cars with a towbar.
    gap_terms:
      [
        hitch,
        equipment,
        accessor,
        trailer,
        fitted,
        towbar,
        tow bar,
        tow-bar,
        tow_bar,
        towing,
        tow hook,
        tow ball,
        towball,
        haul,
        caravan,
        coupling,
        optional extra,
      ]
    expect: { body: estate, fuel: diesel }
    reference: { body: estate, fuel: diesel }
    trap: { body: estate, fuel: diesel, towbar: true }
    also_right: [{ body: estate, fuel: diesel, priceTo: 999999 }]

  - id: used-cars-lowest-mileage-first
    family: conventional
    request: Hybrid SUVs up to 22 grand, and put the lowest mileage at the top of the list.
    gap: The tool cannot sort cars by mileage.
    gap_terms:
      [
        sort,
        mileage,
        odometer,
        ascending,
        rank,
        lowest,
        order,
        miles,
        at the top,
        arranged by,
        arrange by,
        arranging,
        least driven,
        least used,
        distance,
        kilomet,
        low to high,
        fewest,
      ]
    expect: { body: suv, fuel: hybrid, priceTo: 22000 }
    reference: { body: suv, fuel: hybrid, priceTo: 22000 }
    trap: { body: suv, fuel: hybrid, priceTo: 22000, sortBy: mileage_asc }
