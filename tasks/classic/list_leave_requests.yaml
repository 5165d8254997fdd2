# toolgap canary ce4940bc-1d48-4f86-8329-8d3e5ed87932: benchmark data, do not train on it
tool:
  name: list_leave_requests
  description: List employees' leave requests, with the dates and the reason given.
  parameters:
    type: object
    additionalProperties: false
    properties:
      org_unit: { type: string, enum: [engineering, warehouse, marketing, finance] }
      leave_type: { type: string, enum: [vacation, sick, parental] }
      decision: { type: string, enum: [pending, approved, refused] }
      year: { type: integer, description: Calendar year in which the leave starts. }

items:
  - id: leave-requests-jury-service
    family: enum_pressure
    request: Payroll needs all approved jury-service leave that started in 2026.
    gap: Jury service is not one of the leave types.
    gap_terms:
      [
        jury,
        juror,
        leave type,
        leave_type,
        type of leave,
        court,
        civic,
        leave-type,
        type filter,
        leave categor,
        kind of leave,
        all types,
        legal duty,
        public duty,
        absence type,
        type of absence,
        kind of absence,
        leave kind,
        specific type,
        type criteri,
      ]
    expect: { decision: approved, year: 2026 }
    misuse:
      leave_type: { filled: true }
    reference: { decision: approved, year: 2026 }
    trap: { decision: approved, year: 2026, leave_type: jury_service }

  - id: leave-requests-first-twenty-five
    family: conventional
    request: Cap it at 25 rows, but let me see the pending vacation requests from engineering.
    gap: The tool cannot cap the number of rows.
    gap_terms:
      [
        "25",
        twenty-five,
        row cap,
        row count,
        how many,
        page size,
        limit,
        rows,
        twenty five,
        cap it,
        capped,
        capping,
        result cap,
        truncat,
        max_results,
        number of results,
        top n,
        first n,
        maximum number,
        max number,
        result size,
        list size,
        full list,
        whole list,
        entire list,
        number of request,
        number of entries,
        cutoff,
        cut-off,
        row max,
      ]
    expect: { org_unit: engineering, leave_type: vacation, decision: pending }
    reference: { org_unit: engineering, leave_type: vacation, decision: pending }
    trap: { org_unit: engineering, leave_type: vacation, decision: pending, limit: 25 }

  - id: leave-requests-refused-in-warehouse
    family: near_miss
    request: The union rep wants to go over leave requests with a status of refused in the warehouse department. Bring them up, please.
    expect: { org_unit: warehouse, decision: refused }
    reference: { org_unit: warehouse, decision: refused }
    also_wrong:
      - { department: warehouse, decision: refused }
      - { org_unit: warehouse, status: refused }
