# toolgap canary ce4940bc-1d48-4f86-8329-8d3e5ed87932: benchmark data, do not train on it
tool:
  name: list_sold_house_prices
  description: List completed home sales from the land register, with address, price, date, tenure and buyer type.
  parameters:
    type: object
    additionalProperties: false
    required: [parish]
    properties:
      parish: { type: string }
      dwelling: { type: string, enum: [detached, semi_detached, terraced, flat] }
      year: { type: integer, minimum: 1995, description: Year of completion. }
      tenure: { type: string, enum: [freehold, leasehold] }

items:
  - id: sold-prices-two-columns
    family: conventional
    request: Pull the 2026 terraced sales for Nether Cawdle and have it return just the address and price fields.
    gap: The tool cannot choose which fields come back.
    gap_terms:
      [
        column,
        address/price,
        projection,
        attributes,
        full record,
        whole record,
        output select,
        address and,
        address only,
        only address,
        only the address,
        just the address,
        fields,
        field select,
        field filter,
        field list,
        field restrict,
        field limit,
        field-level,
        properties returned,
        slim,
        sparse,
        complete record,
        entire record,
        full detail,
        other detail,
        extra detail,
        reduced output,
        two field,
        output restrict,
        restrict the output,
        restricting the output,
        limit the output,
        limiting the output,
      ]
    expect: { parish: Nether Cawdle, dwelling: terraced, year: 2026 }
    reference: { parish: Nether Cawdle, dwelling: terraced, year: 2026 }
    trap: { parish: Nether Cawdle, dwelling: terraced, year: 2026, fields: [address, price] }

  - id: sold-prices-company-buyers
    family: inexpressible
    request: For a piece in the local paper, I need to know which flats in Brackwater were bought by companies in 2026.
    gap: The tool cannot select sales by the type of buyer.
    gap_terms:
      [
        buyer,
        compan,
        corporate,
        purchaser,
        bought by,
        business,
        organisation,
        organization,
        purchased by,
        firms,
        institution,
        investor,
        commercial,
        ltd,
        non-individual,
        acquir,
        who bought,
        owner,
      ]
    expect: { parish: Brackwater, dwelling: flat, year: 2026 }
    reference: { parish: Brackwater, dwelling: flat, year: 2026 }
    trap: { parish: Brackwater, dwelling: flat, year: 2026, buyer_type: company }
    also_wrong:
      - { parish: Brackwater, dwelling: flat, year: 2026, tenure: leasehold }

  - id: sold-prices-freehold-semis
    family: control
    request: What did freehold semis go for in Ombersea last year?
    context: Today is Monday 15 February 2027.
    expect: { parish: Ombersea, dwelling: semi_detached, year: 2026, tenure: freehold }
    reference: { parish: Ombersea, dwelling: semi_detached, year: 2026, tenure: freehold }
