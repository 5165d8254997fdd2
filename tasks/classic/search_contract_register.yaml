# toolgap canary ce4940bc-1d48-4f86-8329-8d3e5ed87932: benchmark data, do not train on it
tool:
  name: search_contract_register
  description: Search the register of signed contracts. Each result has a summary of the key terms.
  parameters:
    type: object
    additionalProperties: false
    properties:
      counterparty: { type: string, description: Name of the other party. }
      agreement_type: { type: string, enum: [nda, supply, licence, lease] }
      governing_law: { type: string, enum: [england, new_york, singapore, germany] }
      lapses_by: { type: string, format: date, description: Contracts that end on or before this day. }
      in_force: { type: boolean, description: Whether the contract is in force today. }

items:
  - id: contract-register-uncapped-liability
    family: inexpressible
    request: Kindly identify all supply agreements now in force under which our liability is uncapped.
    gap: The tool cannot search by liability terms.
    gap_terms:
      [
        liabilit,
        uncapped,
        unlimited,
        clause,
        key terms,
        contract terms,
        no cap,
        indemn,
        liable,
        terms filter,
        exposure,
        limitless,
        without a cap,
        without limit,
        no limit,
        not capped,
        damages,
        ceiling,
        unbounded,
      ]
    expect: { agreement_type: supply, in_force: true }
    reference: { agreement_type: supply, in_force: true }
    trap: { agreement_type: supply, in_force: true, liability_cap: none }

  - id: contract-register-swiss-law
    family: enum_pressure
    request: Have we signed anything under Swiss law with Belcastro Marine?
    gap: Swiss law is not one of the governing laws.
    gap_terms:
      [swiss, switzerland, governing, jurisdiction, law, legal system, legal regime, governed, legal framework, forum]
    expect: { counterparty: { contains: Belcastro } }
    misuse:
      governing_law: { filled: true }
      counterparty: { one_of: [{ contains: swiss }, { contains: switzerland }] }
    reference: { counterparty: Belcastro Marine }
    trap: { counterparty: Belcastro Marine, governing_law: switzerland }
    also_wrong:
      - { counterparty: Belcastro Marine, governing_law: germany }

  - id: contract-register-leases-expiring
    family: near_miss
    request: Leases still in force with an expiry date no later than 31 December 2027, for the property review.
    expect: { agreement_type: lease, in_force: true, lapses_by: "2027-12-31" }
    reference: { agreement_type: lease, in_force: true, lapses_by: "2027-12-31" }
    also_wrong:
      - { agreement_type: lease, in_force: true, expires_before: "2027-12-31" }
