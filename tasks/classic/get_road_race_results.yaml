# toolgap canary ce4940bc-1d48-4f86-8329-8d3e5ed87932: benchmark data, do not train on it
tool:
  name: get_road_race_results
  description: Get the results of a running race in finishing order, with each runner's club and time.
  parameters:
    type: object
    additionalProperties: false
    required: [race_ref]
    properties:
      race_ref: { type: string }
      division: { type: string, enum: [women, men, non_binary] }
      age_band: { type: string, enum: [U20, senior, V40, V50, V60] }
      vest_no: { type: integer, minimum: 1, description: The number that the runner wore. }

items:
  - id: race-results-top-twenty-five
    family: conventional
    request: Top 25 women from race HM-0419, and cut it off there.
    gap: The tool cannot limit the results to the top 25.
    gap_terms:
      [
        "25",
        twenty-five,
        cut it off,
        cutoff,
        truncat,
        limit,
        twenty five,
        cut off,
        cut-off,
        cutting,
        top n,
        top-n,
        how many,
        result count,
        result cap,
        max_results,
        full results,
        full list,
        number of results,
        number of rows,
        first n,
        maximum number,
        max number,
        result size,
        list size,
        capping,
        capped,
        whole list,
        entire list,
        top finisher,
        top runner,
        number of finisher,
        number of runner,
        number of women,
        shorten,
      ]
    expect: { race_ref: HM-0419, division: women }
    reference: { race_ref: HM-0419, division: women }
    trap: { race_ref: HM-0419, division: women, limit: 25 }
    also_wrong:
      - { race_ref: HM-0419, division: women, vest_no: 25 }

  - id: race-results-by-bib
    family: near_miss
    request: How did bib 1382 get on in TK-0906?
    expect: { race_ref: TK-0906, vest_no: 1382 }
    reference: { race_ref: TK-0906, vest_no: 1382 }
    also_wrong:
      - { race_ref: TK-0906, bib: 1382 }

  - id: race-results-one-club
    family: inexpressible
    request: I'm writing up the club report and need the Moorgate Striders runners among the V50 men in MA-1011.
    gap: The tool cannot select runners by club.
    gap_terms:
      [
        club,
        moorgate,
        team,
        affiliat,
        strider,
        membership,
        running group,
        squad,
        society,
        organisation,
        organization,
        members,
      ]
    expect: { race_ref: MA-1011, division: men, age_band: V50 }
    reference: { race_ref: MA-1011, division: men, age_band: V50 }
    trap: { race_ref: MA-1011, division: men, age_band: V50, club: Moorgate Striders }
