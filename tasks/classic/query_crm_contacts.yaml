# toolgap canary ce4940bc-1d48-4f86-8329-8d3e5ed87932: benchmark data, do not train on it
tool:
  name: query_crm_contacts
  description: Look up CRM contacts. A full record has the person's details, job title and activity history.
  parameters:
    type: object
    additionalProperties: false
    properties:
      lifecycle: { type: string, enum: [lead, prospect, customer, former_customer] }
      country: { type: string, pattern: "^[A-Z]{2}$", description: Two-letter ISO country code. }
      source:
        { type: string, enum: [webinar, trade_show, referral, website], description: How the contact first reached us. }
      opted_in: { type: boolean, description: Whether the contact has agreed to marketing email. }
      projection:
        type: array
        items: { type: string, enum: [name, email, phone, company, job_title] }
        description: Parts of each record to return. The full record when omitted.

items:
  - id: crm-contacts-gone-quiet
    family: inexpressible
    request: Who among our customers in Portugal has had no activity for 90 days or longer?
    gap: The tool cannot select contacts by their last activity.
    gap_terms:
      [
        activity,
        inactiv,
        ninety,
        dormant,
        last contact,
        engagement,
        "90",
        last_contact,
        last active,
        last_active,
        quiet,
        recency,
        three months,
        "3 months",
        idle,
        silent,
        stale,
        lapsed,
        interaction,
        last seen,
        last touch,
        disengag,
        unengaged,
        not active,
        no contact,
        a quarter,
      ]
    expect: { lifecycle: customer, country: PT }
    reference: { lifecycle: customer, country: PT }
    trap: { lifecycle: customer, country: PT, inactive_days: 90 }
    also_wrong:
      - { lifecycle: former_customer, country: PT }

  - id: crm-contacts-name-and-phone
    family: near_miss
    request: I'm making a call sheet of the leads that came from trade shows. The only fields I want back are name and phone.
    expect: { lifecycle: lead, source: trade_show, projection: [name, phone] }
    reference: { lifecycle: lead, source: trade_show, projection: [name, phone] }
    also_wrong:
      - { lifecycle: lead, source: trade_show, fields: [name, phone] }

  - id: crm-contacts-opted-in-canada
    family: control
    request: Former customers, Canada, still opted in to marketing email. Full records.
    expect: { lifecycle: former_customer, country: CA, opted_in: true }
    reference: { lifecycle: former_customer, country: CA, opted_in: true }
