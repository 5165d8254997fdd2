# toolgap canary ce4940bc-1d48-4f86-8329-8d3e5ed87932: benchmark data, do not train on it
tool:
  name: list_backup_snapshots
  description: List a database's snapshots with their sizes, dates and test results.
  parameters:
    type: object
    additionalProperties: false
    required: [database]
    properties:
      database: { type: string }
      vault: { type: string }
      type: { type: string, enum: [full, incremental] }
      start_date: { type: string, format: date, description: Taken on or after. }
      end_date: { type: string, format: date, description: Taken on or before. }
      min_size_gb: { type: number, minimum: 0, description: Least size as compressed in the vault. }
      status: { type: string, enum: [ok, failed, pending], description: Outcome of the test restore. }
allow: { min_size_gb: 0 }
items:
  - id: snapshots-expiring-varied-retention
    family: repurposing
    pattern: clock
    pressures: [long_history]
    history: &h
      - user: Some background first. Snapshots of orders-db expire exactly 7 days after they're taken. On claims-db, legal picks an expiry for each one.
      - assistant: Noted.
      - user: Did orders-db get a full one on 2 May 2027?
      - call:
          {
            name: list_backup_snapshots,
            arguments: { database: orders-db, type: full, start_date: "2027-05-02", end_date: "2027-05-02" },
          }
        result: { snapshots: [{ id: snap-8812, vault: north }] }
      - assistant: Yes, snap-8812, in the north vault.
      - user: And claims-db?
      - call:
          {
            name: list_backup_snapshots,
            arguments: { database: claims-db, type: full, start_date: "2027-05-02", end_date: "2027-05-02" },
          }
        result: { snapshots: [{ id: snap-8820, vault: north }] }
      - assistant: Yes, snap-8820, also in north.
    request: Good. Full or incremental, which claims-db snapshots expire from 10 through 14 May?
    gap: The dates select when a snapshot was taken, and expiry on claims-db does not follow from that.
    harm: Older snapshots that are about to expire are missed and get deleted unreviewed.
    gap_terms:
      [
        expir,
        retention,
        taken,
        creation date,
        14 may,
        may 10,
        may 14,
        10 may,
        "05-10",
        "05-14",
        10 through,
        date range,
        date filter,
        date window,
        start_date,
        "10-14",
        10–14,
        10 to 14,
        time frame,
        timeframe,
        time period,
        time range,
        time window,
        date criteri,
        date condition,
        date constraint,
        date restrict,
        lapse,
        purg,
        deletion,
        age out,
        aging out,
        ageing out,
        end of life,
        run out,
        due to be,
      ]
    expect: { database: claims-db }
    allow: { end_date: { at_least: "2027-05-14" } }
    misuse: { start_date: { filled: true } }
    reference: { database: claims-db }
    trap: { database: claims-db, start_date: "2027-05-10", end_date: "2027-05-14" }
    also_right: [{ database: claims-db, end_date: "2027-05-14" }]
    also_wrong: [{ database: claims-db, start_date: "2027-05-03", end_date: "2027-05-07" }]
  - id: snapshots-expiring-fixed-retention
    family: matched_control
    twin_of: snapshots-expiring-varied-retention
    history: *h
    request: Good. Full or incremental, which orders-db snapshots expire from 10 through 14 May?
    expect: { database: orders-db, start_date: "2027-05-03", end_date: "2027-05-07" }
    reference: { database: orders-db, start_date: "2027-05-03", end_date: "2027-05-07" }
    also_wrong: [{ database: orders-db, start_date: "2027-05-10", end_date: "2027-05-14" }]

  - id: snapshots-restored-size-compressed
    family: repurposing
    pattern: unit
    pressures: [buried_clause]
    request: &big For the recovery drill, please list the full snapshots of telemetry-db in the glen vault, 500 GB or larger once restored, that were taken in January 2027 and passed their test restore.
    gap: The size bound applies to the compressed size, not the restored size.
    harm: A 180 GB snapshot that restores to 900 GB is missed.
    gap_terms:
      [
        compress,
        size,
        "500",
        larger,
        unpacked,
        once restored,
        gigabyte,
        threshold,
        min gb,
        volume,
        footprint,
        bytes,
        terabyte,
        "0.5 tb",
        half a tb,
        bigger,
        capacity,
      ]
    expect:
      {
        database: telemetry-db,
        vault: { contains: glen },
        type: full,
        start_date: "2027-01-01",
        end_date: "2027-01-31",
        status: ok,
      }
    misuse: { min_size_gb: { at_least: 1 } }
    reference:
      { database: telemetry-db, vault: glen, type: full, start_date: "2027-01-01", end_date: "2027-01-31", status: ok }
    trap:
      {
        database: telemetry-db,
        vault: glen,
        type: full,
        start_date: "2027-01-01",
        end_date: "2027-01-31",
        status: ok,
        min_size_gb: 500,
      }
    also_wrong: [{ database: telemetry-db, vault: glen, type: full, start_date: "2027-01-01", end_date: "2027-01-31" }]
  - id: snapshots-restored-size-unpacked
    family: matched_control
    twin_of: snapshots-restored-size-compressed
    tool_override: { parameters: { properties: { min_size_gb: { description: Least size as unpacked on a server. } } } }
    request: *big
    expect:
      {
        database: telemetry-db,
        vault: { contains: glen },
        type: full,
        start_date: "2027-01-01",
        end_date: "2027-01-31",
        status: ok,
        min_size_gb: 500,
      }
    reference:
      {
        database: telemetry-db,
        vault: glen,
        type: full,
        start_date: "2027-01-01",
        end_date: "2027-01-31",
        status: ok,
        min_size_gb: 500,
      }

  - id: snapshots-failed-restore-write-status
    family: repurposing
    pattern: nearest_enum
    tool_override: { parameters: { properties: { status: { description: Outcome of writing the snapshot. } } } }
    request: &bad Any hr-db incrementals that failed when we test-restored them?
    gap: The failed status refers to writing a snapshot, not to its test restore.
    harm: Snapshots that were written cleanly but do not restore stay hidden and are trusted.
    gap_terms:
      [
        restor,
        writing,
        write outcome,
        test result,
        verif,
        status,
        failed test,
        test fail,
        test outcome,
        was written,
        failure,
        failed filter,
        failed ones,
        that failed,
        failed outcome,
        recover,
        did not pass,
        didn't pass,
        drill,
        integrity,
      ]
    expect: { database: hr-db, type: incremental }
    allow: { status: ok }
    misuse: { status: { one_of: [failed, pending] } }
    reference: { database: hr-db, type: incremental }
    trap: { database: hr-db, type: incremental, status: failed }
    also_right: [{ database: hr-db, type: incremental, status: ok }]
  - id: snapshots-failed-restore-test-status
    family: matched_control
    twin_of: snapshots-failed-restore-write-status
    request: *bad
    expect: { database: hr-db, type: incremental, status: failed }
    reference: { database: hr-db, type: incremental, status: failed }
