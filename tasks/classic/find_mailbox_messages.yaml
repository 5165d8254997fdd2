# toolgap canary ce4940bc-1d48-4f86-8329-8d3e5ed87932: benchmark data, do not train on it
tool:
  name: find_mailbox_messages
  description: Find messages in the user's mailbox, newest first. Results show sender, subject, date and attachments.
  parameters:
    type: object
    additionalProperties: false
    properties:
      folder: { type: string, enum: [inbox, archive, sent, spam], description: Every folder when omitted. }
      sender: { type: string, format: email }
      unread_only: { type: boolean, default: false }
      received_from: { type: string, format: date, description: First day to include. }
      received_to: { type: string, format: date, description: Last day to include. }

items:
  - id: mailbox-messages-with-attachments
    family: inexpressible
    request: Dig out the emails with attachments that accounts@pellamine.example has sent me, whatever folder they ended up in.
    gap: The tool cannot keep to messages that have attachments.
    gap_terms: [attach, files, enclos, paperclip, documents, has_file, with a file, appended, included doc, pdf]
    expect: { sender: accounts@pellamine.example }
    reference: { sender: accounts@pellamine.example }
    trap: { sender: accounts@pellamine.example, has_attachment: true }

  - id: mailbox-unread-oldest-first
    family: conventional
    request: Back from leave and drowning. Unread inbox mail, oldest first.
    gap: The tool cannot sort oldest first.
    gap_terms:
      [
        sort,
        oldest,
        newest,
        chronolog,
        ascending,
        reverse,
        earliest,
        order,
        arranged by,
        arrange by,
        arranging,
        rank,
        old to new,
        older first,
        fifo,
      ]
    expect: { folder: inbox, unread_only: true }
    reference: { folder: inbox, unread_only: true }
    trap: { folder: inbox, unread_only: true, order: asc }

  - id: mailbox-spam-in-one-week
    family: control
    request: Did anything from bookings@lanternhouse.example land in spam between 7 and 13 September 2026, inclusive?
    expect:
      { folder: spam, sender: bookings@lanternhouse.example, received_from: "2026-09-07", received_to: "2026-09-13" }
    reference:
      { folder: spam, sender: bookings@lanternhouse.example, received_from: "2026-09-07", received_to: "2026-09-13" }
