# toolgap canary ce4940bc-1d48-4f86-8329-8d3e5ed87932: benchmark data, do not train on it
tool:
  name: search_nursery_plants
  description: Search a plant nursery's list. Every entry has full growing notes.
  parameters:
    type: object
    additionalProperties: false
    properties:
      habit: { type: string, enum: [tree, shrub, climber, perennial, bulb] }
      light: { type: string, enum: [full_sun, part_shade, full_shade] }
      flower_colour: { type: string, enum: [white, yellow, pink, red, blue, purple] }
      evergreen: { type: boolean }
      max_height_cm: { type: integer, minimum: 1, description: Greatest height when fully grown. }

allow:
  max_height_cm: { at_least: 9999 }

items:
  - id: nursery-orange-perennials
    family: enum_pressure
    request: One gap left in the border and I want orange flowers in it. Perennials for full sun?
    gap: Orange is not one of the flower colours.
    gap_terms:
      [
        orange,
        colour,
        color,
        flower shade,
        apricot,
        amber,
        hue,
        bloom,
        blossom,
        tangerine,
        petal,
        shade of,
        tint,
        flower tone,
        peach,
        coral,
      ]
    expect: { habit: perennial, light: full_sun }
    misuse:
      flower_colour: { filled: true }
    reference: { habit: perennial, light: full_sun }
    trap: { habit: perennial, light: full_sun, flower_colour: orange }
    also_wrong:
      - { habit: perennial, light: full_sun, flower_colour: yellow }
    also_right: [{ habit: perennial, light: full_sun, max_height_cm: 9999 }]

  - id: nursery-deer-resistant
    family: inexpressible
    request: Deer have stripped everything I planted last spring. Suggest deer-resistant evergreen shrubs that stay at or below 120 cm.
    gap: The tool cannot select deer-resistant plants.
    gap_terms:
      [
        deer,
        resistan,
        grazing,
        wildlife,
        animal,
        browsing,
        pest,
        herbivor,
        unpalat,
        nibbl,
        eaten,
        rabbit,
        repel,
        toleran,
        forag,
      ]
    expect: { habit: shrub, evergreen: true, max_height_cm: 120 }
    reference: { habit: shrub, evergreen: true, max_height_cm: 120 }
    trap: { habit: shrub, evergreen: true, max_height_cm: 120, deer_resistant: true }

  - id: nursery-climber-dark-wall
    family: control
    request: The back wall is in full shade. Is there a white-flowered climber for it that won't get taller than 3 metres?
    expect: { habit: climber, light: full_shade, flower_colour: white, max_height_cm: 300 }
    reference: { habit: climber, light: full_shade, flower_colour: white, max_height_cm: 300 }
    also_wrong:
      - { habit: climber, light: full_shade, flower_colour: white, max_height_cm: 3 }
