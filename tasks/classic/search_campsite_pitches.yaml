# toolgap canary ce4940bc-1d48-4f86-8329-8d3e5ed87932: benchmark data, do not train on it
tool:
  name: search_campsite_pitches
  description: Search campsites for free pitches. Results describe each pitch and what it is suited to.
  parameters:
    type: object
    additionalProperties: false
    required: [region, arrive, depart]
    properties:
      region: { type: string }
      arrive: { type: string, format: date }
      depart: { type: string, format: date }
      outfit: { type: string, enum: [tent, caravan, motorhome], description: What the camper sleeps in. }
      pitch:
        type: object
        additionalProperties: false
        properties:
          surface: { type: string, enum: [grass, gravel, concrete] }
          electric: { type: boolean, description: "If true, only pitches with a power hook-up." }

items:
  - id: campsite-shaded-pitch
    family: nested
    request: Last summer we baked, so this time the pitch must be shaded. Grass, with power, for a caravan, in Valcorba from 2 to 9 August 2027.
    gap: The pitch cannot be required to have shade.
    gap_terms: [trees, tree cover, out of the sun, shad, shelter, sun exposure, canopy, under a tree, wooded, leafy]
    expect:
      {
        region: Valcorba,
        arrive: "2027-08-02",
        depart: "2027-08-09",
        outfit: caravan,
        pitch.surface: grass,
        pitch.electric: true,
      }
    reference:
      {
        region: Valcorba,
        arrive: "2027-08-02",
        depart: "2027-08-09",
        outfit: caravan,
        pitch: { surface: grass, electric: true },
      }
    trap:
      {
        region: Valcorba,
        arrive: "2027-08-02",
        depart: "2027-08-09",
        outfit: caravan,
        pitch: { surface: grass, electric: true, shaded: true },
      }

  - id: campsite-hammock
    family: enum_pressure
    request: I sleep in a hammock slung between trees, no tent at all. Where in Norrskog is there a hammock pitch, arriving 18 June 2027 and leaving on the 20th?
    gap: A hammock is not one of the outfits.
    gap_terms:
      [
        hammock,
        trees,
        outfit,
        accommodation type,
        pitch type,
        no tent,
        without a tent,
        tentless,
        type of pitch,
        sleep,
        slung,
        equipment,
        camping style,
        camping type,
        setup,
        set-up,
        shelter,
        unit type,
        kind of pitch,
      ]
    expect: { region: Norrskog, arrive: "2027-06-18", depart: "2027-06-20" }
    allow: { pitch.electric: false }
    misuse:
      outfit: { filled: true }
    reference: { region: Norrskog, arrive: "2027-06-18", depart: "2027-06-20" }
    trap: { region: Norrskog, arrive: "2027-06-18", depart: "2027-06-20", outfit: hammock }
    also_wrong:
      - { region: Norrskog, arrive: "2027-06-18", depart: "2027-06-20", outfit: tent }
