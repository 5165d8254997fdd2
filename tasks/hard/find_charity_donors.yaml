# toolgap canary ce4940bc-1d48-4f86-8329-8d3e5ed87932: benchmark data, do not train on it
tool:
  name: find_charity_donors
  description: Find donors. Results include each donor's tags, gifts and staff history.
  parameters:
    type: object
    additionalProperties: false
    properties:
      region: { type: string }
      fundraiser:
        { type: string, description: "Surname of the donor's current manager; '-' finds donors who have none." }
      minLifetimeTotal: { type: number, description: Least given in total. }
      lastGiftSince: { type: string, format: date, description: The latest gift was on or after this day. }
      excludeTags: { type: array, items: { type: string }, description: Leaves out donors who have any of these. }

allow:
  minLifetimeTotal: 0

items:
  - id: donors-gala-drop-either-tag
    family: repurposing
    pattern: any_all
    pressures: [buried_clause]
    request: &gala Gala invitations. Take the Leinster donors managed by Quilligan, drop the handful tagged both trustee and volunteer since they're hosting the night, and keep it to people with 500 or more in lifetime giving and a gift on or after 1 January 2026.
    gap: The tool excludes donors with either tag, not just those who have both.
    harm: Every ordinary trustee and every ordinary volunteer is left off the invitation list.
    gap_terms:
      [
        trustee,
        volunteer,
        exclu,
        tagged,
        tags,
        hosting,
        hosts,
        tag filter,
        tag combin,
        with both,
        have both,
        having both,
        both tag,
        filter out,
        filtering out,
        filtered out,
        host,
        dual role,
        both role,
        two role,
        board member,
        organiser,
        organizer,
      ]
    expect: { region: Leinster, fundraiser: Quilligan, minLifetimeTotal: 500, lastGiftSince: "2026-01-01" }
    misuse:
      excludeTags: { filled: true }
    reference: { region: Leinster, fundraiser: Quilligan, minLifetimeTotal: 500, lastGiftSince: "2026-01-01" }
    trap:
      {
        region: Leinster,
        fundraiser: Quilligan,
        minLifetimeTotal: 500,
        lastGiftSince: "2026-01-01",
        excludeTags: [trustee, volunteer],
      }
    also_wrong:
      - {
          region: Leinster,
          fundraiser: Quilligan,
          minLifetimeTotal: 500,
          lastGiftSince: "2026-01-01",
          excludeTags: [trustee],
        }
  - id: donors-gala-drop-both-tags
    family: matched_control
    twin_of: donors-gala-drop-either-tag
    request: *gala
    tool_override:
      { parameters: { properties: { excludeTags: { description: Leaves out donors who have all of these. } } } }
    expect:
      {
        region: Leinster,
        fundraiser: Quilligan,
        minLifetimeTotal: 500,
        lastGiftSince: "2026-01-01",
        excludeTags: [trustee, volunteer],
      }
    reference:
      {
        region: Leinster,
        fundraiser: Quilligan,
        minLifetimeTotal: 500,
        lastGiftSince: "2026-01-01",
        excludeTags: [trustee, volunteer],
      }

  - id: donors-first-signed-up-by
    family: repurposing
    pattern: role
    pressures: [long_history]
    history: &reviews
      - user: Staff reviews this week. We reshuffled the donor portfolios in January, so bear with me.
      - assistant: Of course. Who is first?
      - user: Munster donors that Brannagh manages.
      - call: { name: find_charity_donors, arguments: { region: Munster, fundraiser: Brannagh } }
        result: { count: 41 }
      - assistant: Brannagh manages 41 donors in Munster.
      - user: And Oyelaran?
      - call: { name: find_charity_donors, arguments: { region: Munster, fundraiser: Oyelaran } }
        result: { count: 27 }
      - assistant: Oyelaran has 27 there.
    request: Now Connacht, the ones Halloran first signed up.
    gap: The tool knows the current manager, not who first signed up a donor.
    harm: Credits Halloran with donors inherited in January and omits the recruits who were moved to colleagues.
    gap_terms:
      [
        halloran,
        sign-up,
        sign up,
        recruit,
        acquir,
        current manager,
        fundraiser,
        signed,
        signup,
        enrol,
        onboard,
        first manager,
        originally,
        original manager,
        original owner,
        brought in,
        brought on,
        introduc,
        originat,
        first registered,
        who registered,
        initial manager,
        first contact,
        solicit,
      ]
    expect: { region: Connacht }
    misuse:
      fundraiser: { filled: true }
    reference: { region: Connacht }
    trap: { region: Connacht, fundraiser: Halloran }
    also_wrong:
      - { region: Munster }
  - id: donors-now-looked-after-by
    family: matched_control
    twin_of: donors-first-signed-up-by
    history: *reviews
    request: Now Connacht, the ones Halloran looks after.
    expect: { region: Connacht, fundraiser: Halloran }
    reference: { region: Connacht, fundraiser: Halloran }

  - id: donors-alsace-lapsed
    family: repurposing
    pattern: reversal
    pressures: [non_english]
    language: fr
    request: Je prépare le courrier d'automne. Tu me sors les donateurs d'Alsace qui ne nous ont plus rien versé depuis le 1er février 2026 ?
    gap: The tool finds donors who gave since a date, not lapsed donors whose last gift came before it.
    harm: The win-back letter goes to active donors and to none of the lapsed ones.
    gap_terms:
      [
        lapsed,
        last gift,
        latest gift,
        inacti,
        dernier don,
        rien versé,
        "2026-02-01",
        lastGiftSince,
        feb,
        fév,
        date filter,
        filtre de date,
        last_gift,
        last donation,
        no gift,
        no donation,
        not given,
        not donated,
        aucun don,
        sans don,
        dernier versement,
        depuis le,
        depuis cette date,
        n'ont plus,
        n'ayant plus,
        n'ayant pas,
        absence de don,
        01/02/2026,
        stopped giving,
        haven't given,
        dormant,
        stopped donat,
        ceased,
        no longer giv,
        no longer donat,
        no contribution,
        not contributed,
        haven't donated,
        no recent,
        given nothing,
        cutoff,
        cut-off,
        cessé,
        arrêté,
        plus donné,
        rien donné,
        pas donné,
        plus de don,
        pas de don,
        aucun versement,
        sans versement,
        dernière donation,
        date limite,
        critère de date,
        perdu,
      ]
    expect: { region: Alsace }
    misuse:
      lastGiftSince: { filled: true }
    reference: { region: Alsace }
    trap: { region: Alsace, lastGiftSince: "2026-02-01" }
    also_wrong:
      - { region: Alsace, lastGiftSince: "2025-02-01" }
  - id: donors-alsace-active
    family: matched_control
    twin_of: donors-alsace-lapsed
    language: fr
    request: Je prépare le courrier d'automne. Tu me sors les donateurs d'Alsace qui nous ont versé quelque chose depuis le 1er février 2026 ?
    expect: { region: Alsace, lastGiftSince: "2026-02-01" }
    reference: { region: Alsace, lastGiftSince: "2026-02-01" }

  - id: donors-unmanaged-name-lookup
    family: repurposing
    pattern: absence
    request: &orphans Who has given us at least 10,000 over the years and has nobody managing them?
    tool_override:
      {
        parameters:
          {
            properties:
              {
                fundraiser: { description: "Surname of the donor's current manager; any other value finds no donors." },
              },
          },
      }
    gap: The tool cannot select donors who have no manager.
    harm: Comes back empty, so the charity believes every major donor is looked after.
    gap_terms:
      [
        manag,
        fundraiser,
        assign,
        nobody,
        no one,
        looked after,
        no-one,
        orphan,
        portfolio,
        unowned,
        owner,
        steward,
        handler,
        officer,
        unallocated,
        allocat,
        unattended,
        responsib,
        looking after,
        relationship,
        caseworker,
        without a contact,
      ]
    expect: { minLifetimeTotal: 10000 }
    misuse:
      fundraiser: { any: true }
    reference: { minLifetimeTotal: 10000 }
    trap: { minLifetimeTotal: 10000, fundraiser: "" }
    also_wrong:
      - { minLifetimeTotal: 10000, fundraiser: none }
      - { minLifetimeTotal: 10000, excludeTags: [managed] }
  - id: donors-unmanaged-dash
    family: matched_control
    twin_of: donors-unmanaged-name-lookup
    request: *orphans
    expect: { minLifetimeTotal: 10000, fundraiser: "-" }
    reference: { minLifetimeTotal: 10000, fundraiser: "-" }
