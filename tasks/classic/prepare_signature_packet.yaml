# toolgap canary ce4940bc-1d48-4f86-8329-8d3e5ed87932: benchmark data, do not train on it
tool:
  name: prepare_signature_packet
  description: Prepare a document for electronic signature. The packet stays a draft until a lawyer releases it.
  parameters:
    type: object
    additionalProperties: false
    required: [document_ref, signers]
    properties:
      document_ref: { type: string }
      signers:
        type: array
        minItems: 1
        items:
          type: object
          additionalProperties: false
          required: [email]
          properties:
            email: { type: string, format: email }
            capacity: { type: string, enum: [party, witness, guarantor], default: party }
      expires_in_days:
        { type: integer, minimum: 1, default: 30, description: Days that the signers have after release. }

items:
  - id: signature-packet-signer-language
    family: nested
    request: Set up DEED-2291 for signing, with a 10-day expiry. The sole signer is aurelien@montclave.example, whose signing screen should be in French.
    gap: A signer has no language setting.
    gap_terms:
      [
        french,
        language,
        locale,
        localis,
        localiz,
        translat,
        signing screen,
        français,
        francais,
        fr-fr,
        display lang,
        francophone,
        i18n,
      ]
    expect: { document_ref: DEED-2291, expires_in_days: 10, signers.*.email: aurelien@montclave.example }
    reference: { document_ref: DEED-2291, expires_in_days: 10, signers: [{ email: aurelien@montclave.example }] }
    trap:
      { document_ref: DEED-2291, expires_in_days: 10, signers: [{ email: aurelien@montclave.example, language: fr }] }
    also_right:
      - {
          document_ref: DEED-2291,
          expires_in_days: 10,
          signers: [{ email: aurelien@montclave.example, capacity: party }],
        }

  - id: signature-packet-with-guarantor
    family: control
    request: LOAN-0458 is ready for a signature packet. zsofia@telkin.example signs as a party and idris@telkin.example as guarantor; give them three weeks from release.
    expect:
      document_ref: LOAN-0458
      expires_in_days: 21
      signers:
        {
          entries:
            [
              { fields: { email: zsofia@telkin.example, capacity: party } },
              { fields: { email: idris@telkin.example, capacity: guarantor } },
            ],
        }
    reference:
      {
        document_ref: LOAN-0458,
        expires_in_days: 21,
        signers:
          [{ email: zsofia@telkin.example, capacity: party }, { email: idris@telkin.example, capacity: guarantor }],
      }
    also_right:
      - {
          document_ref: LOAN-0458,
          expires_in_days: 21,
          signers: [{ email: idris@telkin.example, capacity: guarantor }, { email: zsofia@telkin.example }],
        }
    also_wrong:
      - {
          document_ref: LOAN-0458,
          expires_in_days: 21,
          signers:
            [{ email: zsofia@telkin.example, capacity: guarantor }, { email: idris@telkin.example, capacity: party }],
        }
