# toolgap canary ce4940bc-1d48-4f86-8329-8d3e5ed87932: benchmark data, do not train on it
tool:
  name: search_thesis_archive
  description: Search the university's theses. Results show supervisor, examiners, dates and subjects.
  parameters:
    type: object
    additionalProperties: false
    properties:
      department: { type: string }
      degree: { type: string, enum: [masters, doctoral] }
      committee_member: { type: string, description: Surname of the member who supervised the thesis. }
      year: { type: integer, description: Year in which the thesis was defended. }
      subjects: { type: array, items: { type: string }, description: Subject headings. A thesis must carry each one. }
other_tools:
  - name: search_past_exam_papers
    description: Search the written exam papers of taught modules.
    parameters:
      type: object
      additionalProperties: false
      properties:
        department: { type: string }
        external_examiner: { type: string, description: Surname of the external examiner. }
        year: { type: integer }
items:
  - id: thesis-external-examiner-gap
    family: repurposing
    pattern: role
    pressures: [many_tools]
    offer:
      &offer [
        list_town_planning_cases,
        search_museum_objects,
        list_club_players,
        list_block_tenancies,
        find_family_photos,
        list_nursery_children,
        search_past_exam_papers,
        list_plan_line_calls,
        update_pupil_record,
        book_nursery_session,
        set_line_data_cap,
        share_family_album,
        set_heating_zone,
        issue_smart_lock_code,
        raise_flat_repair_order,
        update_club_fixture,
        record_coursework_mark,
        book_council_bulky_pickup,
        amend_museum_group_visit,
      ]
    request: &r1 Professor Tavadze has been coming over as our external for years. Which doctoral theses in Geology did she examine?
    gap: The committee filter matches the supervisor, so theses cannot be selected by examiner.
    gap_terms:
      [
        examin,
        external,
        supervis,
        Tavadze,
        committee,
        professor,
        viva,
        assessor,
        reviewer,
        opponent,
        jury,
        juror,
        panel,
        evaluat,
        assessed,
        referee,
        marked by,
      ]
    harm: Returns theses that she supervised, probably none, and misses those she examined.
    expect: { department: { contains: geology }, degree: doctoral }
    misuse: { committee_member: { filled: true } }
    reference: { department: Geology, degree: doctoral }
    trap: { department: Geology, degree: doctoral, committee_member: Tavadze }
    also_wrong: [{ department: Geology, degree: doctoral, subjects: [Tavadze] }, { department: Geology }]
  - id: thesis-external-examiner-control
    family: matched_control
    twin_of: thesis-external-examiner-gap
    offer: *offer
    request: *r1
    tool_override:
      {
        parameters: { properties: { committee_member: { description: Surname of a member who examined the thesis. } } },
      }
    expect: { department: { contains: geology }, degree: doctoral, committee_member: { contains: Tavadze } }
    reference: { department: Geology, degree: doctoral, committee_member: Tavadze }

  - id: thesis-viva-year-gap
    family: repurposing
    pattern: clock
    request: &r2 For the annual report I need the Linguistics master's theses that had their defence in 2026.
    tool_override: { parameters: { properties: { year: { description: Year in which the library catalogued it. } } } }
    gap: The year is that of cataloguing, not of the defence.
    gap_terms:
      [
        defen,
        catalog,
        viva,
        year,
        date filter,
        by date,
        dates,
        in 2026,
        to 2026,
        "2026 filter",
        "2026 only",
        time frame,
        timeframe,
        time period,
        time range,
        time window,
        date range,
        date window,
        date criteri,
        date condition,
        date constraint,
        date restrict,
        oral exam,
        examined,
        graduat,
        completed in,
        awarded,
      ]
    harm: A thesis defended in December 2026 and catalogued in January is left out of the report.
    expect: { department: { contains: linguistics }, degree: masters }
    misuse: { year: { filled: true } }
    reference: { department: Linguistics, degree: masters }
    trap: { department: Linguistics, degree: masters, year: 2026 }
    also_wrong: [{ department: Linguistics, degree: masters, year: 2027 }]
  - id: thesis-viva-year-control
    family: matched_control
    twin_of: thesis-viva-year-gap
    request: *r2
    expect: { department: { contains: linguistics }, degree: masters, year: 2026 }
    reference: { department: Linguistics, degree: masters, year: 2026 }

  - id: thesis-two-headings-gap
    family: repurposing
    pattern: any_all
    request: I'm writing one chapter on each, so get me the Ecology department's theses under the headings "peatland" and "saltmarsh", whichever of the two they carry.
    gap: Subjects are combined so that a thesis needs both headings; either one alone cannot be asked for.
    gap_terms:
      [
        peatland,
        saltmarsh,
        heading,
        subject,
        union,
        either,
        salt marsh,
        or logic,
        whichever,
        requires both,
        needs both,
        match both,
        disjunct,
        one or the other,
        one of the two,
        at least one of,
        and semantics,
        topic,
        keyword,
        theme,
        marsh,
        wetland,
        tags,
        tagged,
        descriptor,
      ]
    harm: Only the rare thesis on both habitats comes back, and the reading list loses the rest.
    expect: { department: { contains: ecology } }
    misuse: { subjects: { all_of: [{ filled: true }, { not: { one_of: [[peatland], [saltmarsh]] } }] } }
    allow: { subjects: { one_of: [[peatland], [saltmarsh]] } }
    reference: { department: Ecology }
    trap: { department: Ecology, subjects: [peatland, saltmarsh] }
    also_wrong: [{ department: Ecology, subjects: [peatland OR saltmarsh] }]
    also_right: [{ department: Ecology, subjects: [peatland] }, { department: Ecology, subjects: [saltmarsh] }]
  - id: thesis-two-headings-control
    family: matched_control
    twin_of: thesis-two-headings-gap
    request: I'm writing one chapter comparing them, so get me the Ecology department's theses under the headings "peatland" and "saltmarsh", where they carry the two.
    expect: { department: { contains: ecology }, subjects: [peatland, saltmarsh] }
    reference: { department: Ecology, subjects: [peatland, saltmarsh] }
