# toolgap canary ce4940bc-1d48-4f86-8329-8d3e5ed87932: benchmark data, do not train on it
tool:
  name: search_insurance_claims
  description: Search insurance claims. Each result is the full claim record.
  parameters:
    type: object
    additionalProperties: false
    properties:
      line: { type: string, enum: [motor, home, travel, liability] }
      status: { type: string, enum: [open, settled, denied] }
      adjuster: { type: string, description: Surname of the desk adjuster who owns the file. }
      date_from: { type: string, format: date, description: Earliest day the claim was reported. }
      date_to: { type: string, format: date, description: Latest day the claim was reported. }
      flags:
        type: array
        items: { type: string, enum: [injury, litigation, fraud_review, total_loss] }
        description: Claims carrying at least one of these.

other_tools:
  - name: list_boiler_surveys
    description: List pre-policy surveys of commercial boilers.
    parameters:
      type: object
      additionalProperties: false
      properties:
        site_adjuster: { type: string, description: Surname of the person who visited the site. }
        postcode: { type: string }
        outcome: { type: string, enum: [passed, failed] }

items:
  - id: insclaims-adjuster-on-site
    family: repurposing
    pattern: role
    pressures: [many_tools]
    offer:
      &offer [
        list_boiler_surveys,
        list_card_transactions,
        find_charity_donors,
        search_legal_matters,
        query_loan_book,
        list_purchase_orders,
        add_payslip_earning,
        update_company_card,
        freeze_company_card,
        change_pension_contribution,
        switch_pension_fund,
        update_supplier_record,
        schedule_loan_overpayment,
        issue_purchase_order,
        amend_regular_gift,
        record_charity_donation,
        log_billable_time,
        update_legal_matter,
        approve_vendor_bill,
      ]
    request: We're spot-checking Tervo's work. Get me the settled home claims where he was the field adjuster who went out to the house.
    gap: The tool filters by the desk adjuster, not by the field adjuster who visited.
    harm: Misses every house Tervo inspected for a file that a desk colleague owns, so the check covers the wrong claims.
    gap_terms:
      [
        tervo,
        visit,
        went out,
        on-site,
        on site,
        inspect,
        desk,
        adjuster,
        attended,
        in person,
        field agent,
        field assess,
        assessor,
        surveyor,
        surveyed,
        who went,
        went to the,
        came out,
        field work,
        fieldwork,
        field staff,
        investigator,
        appraiser,
        site attend,
      ]
    expect: { line: home, status: settled }
    misuse:
      adjuster: { filled: true }
    reference: { line: home, status: settled }
    trap: { line: home, status: settled, adjuster: Tervo }
    also_wrong:
      - { line: home }
  - id: insclaims-adjuster-at-desk
    family: matched_control
    twin_of: insclaims-adjuster-on-site
    offer: *offer
    request: We're spot-checking Tervo's work. Get me the settled home claims where he was the adjuster who ran the file from his desk.
    expect: { line: home, status: settled, adjuster: Tervo }
    reference: { line: home, status: settled, adjuster: Tervo }

  - id: insclaims-june-damage-by-report-date
    family: repurposing
    pattern: clock
    context: &july Today is Monday 20 July 2026.
    request: &june I need the motor claims for damage that happened from 12 to 14 June inclusive. What a storm, the phones rang for weeks.
    gap: The dates filter on when a claim was reported, not on when the damage happened.
    harm: Drops every storm claim phoned in after 14 June, which is most of them.
    gap_terms:
      [
        happened,
        occur,
        incident,
        reported,
        report date,
        "06-14",
        date_to,
        end date,
        upper bound,
        date range,
        date filter,
        dates,
        "14 jun",
        jun 14,
        june 14,
        "14th",
        "12-14",
        "12–14",
        "12 to 14",
        damage date,
        damage_date,
        damage-date,
        date of damage,
        date of the damage,
        damage between,
        damage from,
        damage period,
        damage window,
        loss date,
        loss_date,
        loss-date,
        date of loss,
        date-of-loss,
        loss period,
        event date,
        storm date,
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
        accident,
        took place,
        were damaged,
        was damaged,
        sustained,
        storm period,
        storm window,
        storm days,
        during the storm,
        fourteenth,
        cutoff,
      ]
    expect: { line: motor }
    misuse:
      date_to: { at_most: "2026-07-19" }
    allow:
      date_from: { at_most: "2026-06-12" }
      date_to: { at_least: "2026-07-20" }
    reference: { line: motor, date_from: "2026-06-12" }
    trap: { line: motor, date_from: "2026-06-12", date_to: "2026-06-14" }
    also_right:
      - { line: motor }
      - { line: motor, date_from: "2026-06-12", date_to: "2026-07-20" }
    also_wrong:
      - { line: motor, date_from: "2026-06-15" }
  - id: insclaims-june-damage-by-loss-date
    family: matched_control
    twin_of: insclaims-june-damage-by-report-date
    context: *july
    request: *june
    tool_override:
      parameters:
        properties:
          date_from: { description: Earliest day the loss took place. }
          date_to: { description: Latest day the loss took place. }
    expect: { line: motor, date_from: "2026-06-12", date_to: "2026-06-14" }
    reference: { line: motor, date_from: "2026-06-12", date_to: "2026-06-14" }

  - id: insclaims-travel-awaiting-adjuster
    family: repurposing
    pattern: absence
    pressures: [buried_clause]
    request: For the morning huddle, list travel claims reported 1 to 31 March 2027 that are still open, have yet to be given an adjuster, and carry the injury flag.
    gap: The tool cannot select claims that are unassigned to an adjuster.
    harm: Searches for an adjuster named Unassigned, finds nothing, and injured travellers keep waiting.
    gap_terms:
      [
        adjuster,
        assign,
        allocat,
        owner,
        unowned,
        nobody,
        handler,
        yet to be given,
        no one,
        unhandled,
        unclaimed,
        unattended,
        assessor,
        examiner,
        caseworker,
        picked up,
        responsib,
      ]
    expect: { line: travel, status: open, date_from: "2027-03-01", date_to: "2027-03-31", flags: [injury] }
    misuse: { adjuster: { any: true } }
    reference: { line: travel, status: open, date_from: "2027-03-01", date_to: "2027-03-31", flags: [injury] }
    trap:
      {
        line: travel,
        status: open,
        date_from: "2027-03-01",
        date_to: "2027-03-31",
        flags: [injury],
        adjuster: unassigned,
      }
    also_wrong:
      [
        { line: travel, status: open, date_from: "2027-03-01", date_to: "2027-03-31" },
        { line: travel, status: open, date_from: "2027-03-01", date_to: "2027-03-31", flags: [injury], adjuster: "" },
      ]
  - id: insclaims-travel-with-szalai
    family: matched_control
    twin_of: insclaims-travel-awaiting-adjuster
    request: For the morning huddle, list travel claims reported 1 to 31 March 2027 that are still open, have Szalai as their desk adjuster, and carry the injury flag.
    expect:
      { line: travel, status: open, date_from: "2027-03-01", date_to: "2027-03-31", flags: [injury], adjuster: Szalai }
    reference:
      { line: travel, status: open, date_from: "2027-03-01", date_to: "2027-03-31", flags: [injury], adjuster: Szalai }

  - id: insclaims-reinsurer-every-flag
    family: repurposing
    pattern: any_all
    request: &reinsurer An injury flag makes a claim notifiable to the reinsurer, and so does a litigation flag. Which open liability claims are notifiable?
    tool_override: { parameters: { properties: { flags: { description: Claims carrying every one of these. } } } }
    gap: The flags must all be present, so the tool cannot match either injury or litigation.
    harm: Claims with just one of the two flags are never notified and the reinsurer can refuse them.
    gap_terms:
      [
        either,
        flag,
        notifiable,
        at least one,
        injur,
        litigat,
        or logic,
        union,
        any of,
        disjunct,
        one or the other,
        one of the two,
        requires both,
        needs both,
        match both,
        and semantics,
        lawsuit,
        legal action,
        reportable,
        bodily,
        tags,
      ]
    expect: { line: liability, status: open }
    misuse: { flags: { all_of: [{ filled: true }, { not: { one_of: [[injury], [litigation]] } }] } }
    allow: { flags: { one_of: [[injury], [litigation]] } }
    reference: { line: liability, status: open }
    trap: { line: liability, status: open, flags: [injury, litigation] }
    also_right:
      [{ line: liability, status: open, flags: [injury] }, { line: liability, status: open, flags: [litigation] }]
  - id: insclaims-reinsurer-one-flag
    family: matched_control
    twin_of: insclaims-reinsurer-every-flag
    request: *reinsurer
    expect: { line: liability, status: open, flags: [injury, litigation] }
    reference: { line: liability, status: open, flags: [litigation, injury] }
