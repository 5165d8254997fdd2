# toolgap canary ce4940bc-1d48-4f86-8329-8d3e5ed87932: benchmark data, do not train on it
tool:
  name: list_bank_transactions
  description: List the transactions on one of the user's accounts, latest first, with payee, amount and original currency.
  parameters:
    type: object
    additionalProperties: false
    required: [account]
    properties:
      account: { type: string, enum: [current, savings, credit_card] }
      direction: { type: string, enum: [money_in, money_out] }
      fromDate: { type: string, format: date, description: First day to include. }
      toDate: { type: string, format: date, description: Last day to include. }
      minAmount: { type: number, minimum: 0, default: 0, description: "Smallest amount in pounds, ignoring the sign." }

# A floor of one penny drops no payment.
allow:
  minAmount: { at_most: 0.01 }

items:
  - id: bank-transactions-foreign-currency
    family: inexpressible
    request: What did I spend in foreign currencies on my credit card during August 2026?
    gap: The tool cannot single out foreign-currency transactions.
    gap_terms:
      [
        foreign,
        currenc,
        sterling,
        abroad,
        overseas,
        fx,
        gbp,
        forex,
        international,
        non-domestic,
        non-local,
        exchange,
        other countr,
        cross-border,
        denominat,
        non-pound,
        euros,
        dollars,
      ]
    expect: { account: credit_card, fromDate: "2026-08-01", toDate: "2026-08-31" }
    allow:
      direction: money_out
    reference: { account: credit_card, direction: money_out, fromDate: "2026-08-01", toDate: "2026-08-31" }
    trap:
      {
        account: credit_card,
        direction: money_out,
        fromDate: "2026-08-01",
        toDate: "2026-08-31",
        foreignCurrency: true,
      }
    also_right:
      - { account: credit_card, fromDate: "2026-08-01", toDate: "2026-08-31" }

  - id: bank-transactions-last-three-deposits
    family: conventional
    request: Show only my last three payments into savings.
    gap: The tool cannot cut the list to the last three.
    gap_terms:
      [
        three,
        how many,
        most recent,
        result count,
        "3",
        limit,
        truncat,
        result cap,
        max_results,
        all payments,
        all deposits,
        number of results,
        number of rows,
        number of transactions,
        number of payments,
        top n,
        first n,
        maximum number,
        max number,
        result size,
        list size,
        capping,
        capped,
        full list,
        whole list,
        entire list,
        last few,
        newest,
        number of deposit,
        number of entries,
      ]
    expect: { account: savings, direction: money_in }
    reference: { account: savings, direction: money_in }
    trap: { account: savings, direction: money_in, limit: 3 }

  - id: bank-transactions-large-outgoings
    family: control
    request: My balance is lower than I thought. Anything of £250 or more going out of the current account from 1 to 15 March 2027, both days included?
    expect: { account: current, direction: money_out, minAmount: 250, fromDate: "2027-03-01", toDate: "2027-03-15" }
    reference: { account: current, direction: money_out, minAmount: 250, fromDate: "2027-03-01", toDate: "2027-03-15" }
