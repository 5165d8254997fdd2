# toolgap canary ce4940bc-1d48-4f86-8329-8d3e5ed87932: benchmark data, do not train on it
tool:
  name: list_issued_invoices
  description: List issued invoices with their total and due date. Line items are not included.
  parameters:
    type: object
    additionalProperties: false
    properties:
      bill_to_ref: { type: string, description: ID of the customer who was invoiced. }
      status: { type: string, enum: [unpaid, paid, void] }
      currency: { type: string, enum: [EUR, GBP, USD] }
      due_by: { type: string, format: date, description: Invoices due on or before this day. }

allow:
  due_by: { at_least: "2099-01-01" }

items:
  - id: issued-invoices-due-from-july
    family: repurposing
    pattern: bound
    request: For the cash forecast I need our unpaid GBP invoices that fall due on 1 July 2027 or later.
    gap: The tool has no earliest due date.
    gap_terms:
      [
        due date,
        due-date,
        due_by,
        due on,
        due after,
        or later,
        or after,
        july,
        "2027-07",
        earliest,
        lower bound,
        "1 jul",
        date filter,
        date range,
        due_date,
        due_from,
        due_after,
        due from,
        fall due,
        onward,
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
        deadline,
        maturity,
        matur,
        payable,
        payment date,
        falling due,
        become due,
        due in,
        due later,
        second half,
        cutoff,
        cut-off,
      ]
    harm: Returns the invoices due earlier and misses those that the forecast is about.
    expect: { status: unpaid, currency: GBP }
    allow: { due_by: { at_least: "2099-01-01" } }
    misuse:
      due_by: { at_most: "2098-12-31" }
    reference: { status: unpaid, currency: GBP }
    trap: { status: unpaid, currency: GBP, due_by: "2027-07-01" }
    also_right:
      - { status: unpaid, currency: GBP, due_by: "9999-12-31" }
    also_wrong:
      - { status: unpaid, currency: GBP, due_by: "2027-12-31" }

  - id: issued-invoices-void-for-customer
    family: near_miss
    request: Customer ID C-20417 is asking which of their invoices were voided. Can you check?
    expect: { bill_to_ref: C-20417, status: void }
    reference: { bill_to_ref: C-20417, status: void }
    also_wrong:
      - { customer_id: C-20417, status: void }

  - id: issued-invoices-expand-lines
    family: conventional
    request: Paid invoices for C-88102, with the line items expanded on each.
    gap: The tool cannot expand line items.
    gap_terms:
      [
        line item,
        line-item,
        line_item,
        expand,
        expansion,
        itemi,
        breakdown,
        lines,
        line detail,
        line-level,
        lineitem,
        item detail,
        item-level,
        individual item,
        individual charge,
        rows of each,
        nested,
        positions,
      ]
    expect: { bill_to_ref: C-88102, status: paid }
    reference: { bill_to_ref: C-88102, status: paid }
    trap: { bill_to_ref: C-88102, status: paid, expand: [line_items] }
    also_right: [{ bill_to_ref: C-88102, status: paid, due_by: "9999-12-31" }]
