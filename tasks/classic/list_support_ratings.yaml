# toolgap canary ce4940bc-1d48-4f86-8329-8d3e5ed87932: benchmark data, do not train on it
tool:
  name: list_support_ratings
  description: List the ratings that customers gave after a support conversation, with any comment that they left.
  parameters:
    type: object
    additionalProperties: false
    properties:
      agent: { type: string, description: Agent's username. }
      channel: { type: string, enum: [chat, email, phone] }
      stars:
        type: array
        items: { type: integer, minimum: 1, maximum: 5 }
        description: Star scores to include.
      month: { type: string, pattern: "^\\d{4}-\\d{2}$", description: "Month of the rating, as YYYY-MM." }

items:
  - id: support-ratings-mention-refund
    family: inexpressible
    request: Where a one-star rating from October 2026 mentions a refund in the comment, I'd like to read it.
    gap: The tool cannot search the comment text for "refund".
    gap_terms:
      [
        refund,
        comment,
        keyword,
        text search,
        full-text,
        text filter,
        text match,
        full text,
        free text,
        free-text,
        search term,
        mentions,
        mentioning,
        money back,
        reimburs,
        wording,
        feedback text,
        review text,
        remark,
        phrase,
      ]
    expect: { stars: [1], month: "2026-10" }
    reference: { stars: [1], month: "2026-10" }
    trap: { stars: [1], month: "2026-10", comment_contains: refund }

  - id: support-ratings-next-cursor
    family: conventional
    request: Carry on with the phone ratings for agent bkeita from cursor c_91xk, where my export stopped.
    gap: The tool cannot resume from a cursor.
    gap_terms:
      [
        cursor,
        c_91xk,
        resum,
        pagina,
        paging,
        offset,
        next page,
        continu,
        carry on,
        carrying on,
        export stopped,
        left off,
        from the start,
        from the beginning,
        starting point,
        token,
        pick up,
        picking up,
        checkpoint,
        bookmark,
        restart,
        where the export,
        where it stopped,
        start point,
        from scratch,
      ]
    expect: { agent: bkeita, channel: phone }
    allow: { stars: [1, 2, 3, 4, 5] }
    reference: { agent: bkeita, channel: phone }
    trap: { agent: bkeita, channel: phone, cursor: c_91xk }
    also_right: [{ agent: bkeita, channel: phone, stars: [1, 2, 3, 4, 5] }]

  - id: support-ratings-good-chats
    family: control
    request: Agent jhalloran has had a rough week and could use some cheering up. Find me their four- and five-star chat ratings from January 2027.
    expect: { agent: jhalloran, channel: chat, stars: [4, 5], month: "2027-01" }
    reference: { agent: jhalloran, channel: chat, stars: [4, 5], month: "2027-01" }
    also_wrong:
      - { agent: jhalloran, channel: chat, stars: [5], month: "2027-01" }
