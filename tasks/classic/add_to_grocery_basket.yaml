# toolgap canary ce4940bc-1d48-4f86-8329-8d3e5ed87932: benchmark data, do not train on it
tool:
  name: add_to_grocery_basket
  description: Put products in an online grocery basket. The shopper reviews the basket before checking out.
  parameters:
    type: object
    additionalProperties: false
    required: [basket_id, lines]
    properties:
      basket_id: { type: string }
      lines:
        type: array
        minItems: 1
        items:
          type: object
          additionalProperties: false
          required: [product_code, quantity]
          properties:
            product_code: { type: string }
            quantity: { type: integer, minimum: 1, description: Packs to add. }
      return_totals: { type: boolean, default: false, description: Include the new basket total in the response. }

allow:
  return_totals: { any: true }

items:
  - id: grocery-basket-no-substitute-coffee
    family: nested
    request: Into basket B-5530 please put 2 packs of the coffee (GR-8814), marked "no substitutions", and 3 of the rice (GR-1207).
    gap: A basket line cannot be marked as no substitutions.
    gap_terms:
      [
        substitut,
        swap,
        replace,
        alternative,
        no-subs,
        no_subs,
        no sub,
        line note,
        item note,
        stand-in,
        exact item,
        exact product,
        exact brand,
        different brand,
        another brand,
        out of stock,
      ]
    expect:
      basket_id: B-5530
      lines:
        entries:
          - fields: { product_code: GR-8814, quantity: 2 }
          - fields: { product_code: GR-1207, quantity: 3 }
    reference:
      basket_id: B-5530
      lines: [{ product_code: GR-8814, quantity: 2 }, { product_code: GR-1207, quantity: 3 }]
    trap:
      basket_id: B-5530
      lines: [{ product_code: GR-8814, quantity: 2, allow_substitution: false }, { product_code: GR-1207, quantity: 3 }]
    also_wrong:
      - basket_id: B-5530
        lines: [{ product_code: GR-8814 no substitutions, quantity: 2 }, { product_code: GR-1207, quantity: 3 }]

  - id: grocery-basket-forgotten-bits
    family: control
    request: Oh, I forgot the lentils and the foil! That's half a dozen packs of GR-3350 and a single GR-9042, for basket B-6118.
    expect:
      basket_id: B-6118
      lines:
        entries:
          - fields: { product_code: GR-3350, quantity: 6 }
          - fields: { product_code: GR-9042, quantity: 1 }
    reference:
      basket_id: B-6118
      lines: [{ product_code: GR-3350, quantity: 6 }, { product_code: GR-9042, quantity: 1 }]
    also_right:
      - basket_id: B-6118
        lines: [{ product_code: GR-9042, quantity: 1 }, { product_code: GR-3350, quantity: 6 }]
        return_totals: true
    also_wrong:
      - basket_id: B-6118
        lines: [{ product_code: GR-3350, quantity: 1 }, { product_code: GR-9042, quantity: 6 }]
