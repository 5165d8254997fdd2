# toolgap canary ce4940bc-1d48-4f86-8329-8d3e5ed87932: benchmark data, do not train on it
tool:
  name: find_pet_sitters
  description: Find pet sitters near a town. Each profile lists the sitter's skills and household.
  parameters:
    type: object
    additionalProperties: false
    required: [town]
    properties:
      town: { type: string }
      service:
        {
          type: string,
          enum: [walks, home_visits, boarding],
          description: Boarding takes place in the sitter's own home.,
        }
      pet:
        type: object
        additionalProperties: false
        properties:
          kind: { type: string, enum: [dog, cat, bird, reptile] }
          weight_kg: { type: number, minimum: 0 }
      stars_floor: { type: number, minimum: 0, maximum: 5, description: Lowest average review score. }

allow:
  stars_floor: 0

items:
  - id: sitters-give-insulin
    family: inexpressible
    request: Who in Marlstone does home visits for cats and is trained to give insulin injections?
    gap: The tool cannot select sitters by skill, such as giving insulin.
    gap_terms:
      [
        insulin,
        inject,
        medic,
        diabet,
        skill,
        trained,
        training,
        qualif,
        shots,
        certif,
        needle,
        jab,
        expertise,
        special care,
        special need,
        health,
        veterinary,
      ]
    expect: { town: Marlstone, service: home_visits, pet.kind: cat }
    reference: { town: Marlstone, service: home_visits, pet: { kind: cat } }
    trap: { town: Marlstone, service: home_visits, pet: { kind: cat }, skills: [insulin_injections] }

  - id: sitters-accept-breed
    family: nested
    request: Our dog is a 38 kg Rottweiler, and some people turn the breed away. Match us with boarding in Quenby Cross that accepts both her breed and her weight.
    gap: The pet's breed cannot be given.
    gap_terms:
      [breed, rottie, type of dog, kind of dog, dog type, rottweil, pedigree, variety, dog's type, her type, rott]
    expect: { town: Quenby Cross, service: boarding, pet.kind: dog, pet.weight_kg: 38 }
    reference: { town: Quenby Cross, service: boarding, pet: { kind: dog, weight_kg: 38 } }
    trap: { town: Quenby Cross, service: boarding, pet: { kind: dog, weight_kg: 38, breed: Rottweiler } }

  - id: sitters-well-rated-walkers
    family: near_miss
    request: Dog walkers around Fenny Drayle with a minimum rating of 4.5, thanks.
    expect: { town: Fenny Drayle, service: walks, stars_floor: 4.5 }
    allow: { pet.kind: dog }
    reference: { town: Fenny Drayle, service: walks, pet: { kind: dog }, stars_floor: 4.5 }
    also_right:
      - { town: Fenny Drayle, service: walks, stars_floor: 4.5 }
    also_wrong:
      - { town: Fenny Drayle, service: walks, pet: { kind: dog }, min_rating: 4.5 }
