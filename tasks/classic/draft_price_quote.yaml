# toolgap canary ce4940bc-1d48-4f86-8329-8d3e5ed87932: benchmark data, do not train on it
tool:
  name: draft_price_quote
  description: Save a draft quote at catalogue prices. The customer does not see drafts.
  parameters:
    type: object
    additionalProperties: false
    required: [customer, lines]
    properties:
      customer: { type: string, description: Customer ID. }
      lines:
        type: array
        minItems: 1
        items:
          type: object
          additionalProperties: false
          required: [sku, quantity]
          properties:
            sku: { type: string }
            quantity: { type: integer, minimum: 1 }
      billing_cycle: { type: string, enum: [monthly, annual], default: monthly }
      valid_until: { type: string, format: date, description: Last day on which the quote can be accepted. }

items:
  - id: price-quote-line-discount
    family: nested
    request: Draft a quote for cus_7719 on annual billing. It's 30 of SEAT-PRO, with 10% off that line, plus one SSO-ADDON.
    gap: A line cannot carry a discount.
    gap_terms:
      [
        discount,
        "10%",
        "10 %",
        percent,
        reduction,
        rebate,
        catalogue price,
        catalog price,
        "10 per cent",
        "% off",
        price override,
        price adjust,
        full price,
        list price,
        ten per,
        markdown,
        mark-down,
        price cut,
        reduced,
        lower price,
        concession,
        money off,
        price break,
        deduct,
      ]
    expect:
      customer: cus_7719
      billing_cycle: annual
      lines: { entries: [{ fields: { sku: SEAT-PRO, quantity: 30 } }, { fields: { sku: SSO-ADDON, quantity: 1 } }] }
    reference:
      {
        customer: cus_7719,
        billing_cycle: annual,
        lines: [{ sku: SEAT-PRO, quantity: 30 }, { sku: SSO-ADDON, quantity: 1 }],
      }
    trap:
      {
        customer: cus_7719,
        billing_cycle: annual,
        lines: [{ sku: SEAT-PRO, quantity: 30, discount_percent: 10 }, { sku: SSO-ADDON, quantity: 1 }],
      }
    also_wrong:
      - {
          customer: cus_7719,
          billing_cycle: annual,
          lines: [{ sku: SEAT-PRO, quantity: 27 }, { sku: SSO-ADDON, quantity: 1 }],
        }

  - id: price-quote-two-lines
    family: control
    request: cus_3052 would like a price for twelve SEAT-BASIC and two STORAGE-1TB, billed monthly. Put a draft together that's good through 26 February 2027.
    expect:
      customer: cus_3052
      billing_cycle: monthly
      valid_until: "2027-02-26"
      lines: { entries: [{ fields: { sku: SEAT-BASIC, quantity: 12 } }, { fields: { sku: STORAGE-1TB, quantity: 2 } }] }
    reference:
      {
        customer: cus_3052,
        valid_until: "2027-02-26",
        lines: [{ sku: SEAT-BASIC, quantity: 12 }, { sku: STORAGE-1TB, quantity: 2 }],
      }
    also_right:
      - {
          customer: cus_3052,
          billing_cycle: monthly,
          valid_until: "2027-02-26",
          lines: [{ sku: STORAGE-1TB, quantity: 2 }, { sku: SEAT-BASIC, quantity: 12 }],
        }
