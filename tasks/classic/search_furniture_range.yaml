# toolgap canary ce4940bc-1d48-4f86-8329-8d3e5ed87932: benchmark data, do not train on it
tool:
  name: search_furniture_range
  description: Search a furniture shop. Each product page gives all measurements and delivery details.
  parameters:
    type: object
    additionalProperties: false
    required: [piece]
    properties:
      piece: { type: string, enum: [sofa, armchair, bookcase, desk, wardrobe, dining_table] }
      material: { type: string, enum: [oak, pine, steel, velvet, linen, leather] }
      shade: { type: string, description: "Main hue of the piece, such as grey." }
      fits_within:
        type: object
        additionalProperties: false
        properties:
          width_cm: { type: number, minimum: 1 }
          height_cm: { type: number, minimum: 1 }

allow:
  fits_within.width_cm: { at_least: 999 }
  fits_within.height_cm: { at_least: 999 }

items:
  - id: furniture-alcove-depth
    family: nested
    request: The alcove is 85 cm wide, 28 cm deep and 210 cm high. Which oak bookcases will go in it without sticking out?
    gap: The measurements cannot include a depth.
    gap_terms:
      [
        depth,
        deep,
        "28",
        sticking out,
        stick out,
        protrud,
        sticks out,
        front to back,
        front-to-back,
        shallow,
        third dimension,
        third measure,
        how far out,
        jut,
        overhang,
        flush,
        thick,
      ]
    expect: { piece: bookcase, material: oak, fits_within.width_cm: 85, fits_within.height_cm: 210 }
    reference: { piece: bookcase, material: oak, fits_within: { width_cm: 85, height_cm: 210 } }
    trap: { piece: bookcase, material: oak, fits_within: { width_cm: 85, height_cm: 210, depth_cm: 28 } }

  - id: furniture-ready-assembled
    family: inexpressible
    request: No flat-packs for me, my wrists aren't up to it. Pine wardrobes that arrive fully assembled, please.
    gap: The tool cannot select furniture that arrives assembled.
    gap_terms:
      [
        assembl,
        flat-pack,
        flat pack,
        flatpack,
        pre-built,
        prebuilt,
        ready-built,
        flat_pack,
        ready-made,
        ready made,
        pre built,
        ready built,
        put together,
        diy,
        ready to use,
        one piece,
        erected,
      ]
    expect: { piece: wardrobe, material: pine }
    reference: { piece: wardrobe, material: pine }
    trap: { piece: wardrobe, material: pine, assembled: true }
    also_wrong:
      - { piece: wardrobe, material: pine, shade: assembled }
    also_right: [{ piece: wardrobe, material: pine, fits_within: { width_cm: 999, height_cm: 999 } }]

  - id: furniture-green-velvet-sofa
    family: near_miss
    request: I've set my heart on a velvet sofa and the colour has to be green. It can't be more than 190 cm wide.
    expect: { piece: sofa, material: velvet, shade: green, fits_within.width_cm: 190 }
    reference: { piece: sofa, material: velvet, shade: green, fits_within: { width_cm: 190 } }
    also_wrong:
      - { piece: sofa, material: velvet, colour: green, fits_within: { width_cm: 190 } }
