# toolgap canary ce4940bc-1d48-4f86-8329-8d3e5ed87932: benchmark data, do not train on it
tool:
  name: list_my_purchases
  description: List the signed-in shopper's purchases, with the dates on which each was placed and delivered.
  parameters:
    type: object
    additionalProperties: false
    properties:
      department: { type: string, enum: [clothing, kitchen, toys, electronics, books] }
      placed_from: { type: string, format: date, description: First day on which the purchase was made. }
      placed_to: { type: string, format: date, description: Last day on which the purchase was made. }
      gifts_only: { type: boolean, default: false }

items:
  - id: purchases-delivered-that-week
    family: repurposing
    pattern: role
    request: Parcels went astray in our building between 8 and 12 March 2027. Which of my electronics purchases were delivered on those days?
    gap: The tool cannot select purchases by delivery date.
    gap_terms:
      [
        deliver,
        received,
        "8-12",
        "8–12",
        "8 to 12",
        "2027-03",
        those days,
        date filter,
        date range,
        "8 mar",
        "12 mar",
        "8 and 12",
        mar 8,
        march 8,
        march 12,
        "8th",
        arriv,
        placed_from,
        time frame,
        timeframe,
        time period,
        time range,
        time window,
        date window,
        date criteri,
        date condition,
        date constraint,
        date restrict,
        dropped off,
        drop-off,
        turned up,
        receipt date,
        that week,
        those dates,
        shipping date,
      ]
    harm: Misses the headphones bought on 3 March and delivered on the 9th, the very parcel that went astray.
    expect: { department: electronics }
    # Nothing is delivered before it is bought, so this upper bound loses no wanted row.
    allow: { placed_to: { at_least: "2027-03-12" } }
    misuse:
      placed_from: { filled: true }
    reference: { department: electronics }
    trap: { department: electronics, placed_from: "2027-03-08", placed_to: "2027-03-12" }
    also_right:
      - { department: electronics, placed_to: "2027-03-12" }
    also_wrong:
      - { department: electronics, placed_to: "2027-03-08" }

  - id: purchases-fifty-per-page
    family: conventional
    request: Show all the books I bought in 2026, with the page size set to 50.
    gap: The tool has no page size.
    gap_terms:
      [
        page,
        pagina,
        paging,
        "50",
        fifty,
        at a time,
        batch,
        limit,
        result count,
        number of results,
        top n,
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
        per screen,
        chunk,
        per request,
        results per,
        items per,
        rows per,
      ]
    expect: { department: books, placed_from: "2026-01-01", placed_to: "2026-12-31" }
    reference: { department: books, placed_from: "2026-01-01", placed_to: "2026-12-31" }
    trap: { department: books, placed_from: "2026-01-01", placed_to: "2026-12-31", page_size: 50 }
