# toolgap canary ce4940bc-1d48-4f86-8329-8d3e5ed87932: benchmark data, do not train on it
tool:
  name: download_bank_statement
  description: Get a download link for a monthly statement of a business account. There is no charge.
  parameters:
    type: object
    additionalProperties: false
    required: [account_no, month]
    properties:
      account_no: { type: string }
      month: { type: string, pattern: "^\\d{4}-\\d{2}$", description: YYYY-MM }
      language: { type: string, enum: [english, french, dutch], description: The account's own language when omitted. }
      stamped: { type: boolean, default: false, description: Add the bank's certification stamp. }

items:
  - id: bank-statement-in-spanish
    family: enum_pressure
    request: The notary in Valencia wants our December 2026 statement in Spanish, with the bank's stamp on it. The account is 60417733.
    gap: Spanish is not one of the statement languages.
    gap_terms:
      [spanish, language, translat, español, castilian, espanol, english, locale, castellano, localis, localiz, idioma]
    expect: { account_no: "60417733", month: "2026-12", stamped: true }
    allow: { language: english }
    misuse:
      language: { one_of: [french, dutch] }
    reference: { account_no: "60417733", month: "2026-12", stamped: true }
    trap: { account_no: "60417733", month: "2026-12", stamped: true, language: spanish }
    also_right:
      - { account_no: "60417733", month: "2026-12", stamped: true, language: english }
    also_wrong:
      - { account_no: "60417733", month: "2026-12", stamped: true, language: french }

  - id: bank-statement-in-dutch
    family: control
    request: Our bookkeeper in Ghent is missing April 2027 for account 28819046. Grab the Dutch version of that statement, no stamp needed.
    expect: { account_no: "28819046", month: "2027-04", language: dutch }
    reference: { account_no: "28819046", month: "2027-04", language: dutch }
    also_right:
      - { account_no: "28819046", month: "2027-04", language: dutch, stamped: false }
