# toolgap canary ce4940bc-1d48-4f86-8329-8d3e5ed87932: benchmark data, do not train on it
tool:
  name: list_bi_dashboards
  description: List the active dashboards in the analytics workspace, with their data sources and view counts.
  parameters:
    type: object
    additionalProperties: false
    properties:
      collection: { type: string, enum: [growth, revenue, operations, executive] }
      created_by: { type: string, description: Username of the dashboard's creator. }
      certified: { type: boolean, description: Whether the data team has certified the dashboard. }

items:
  - id: bi-dashboards-using-a-table
    family: inexpressible
    request: We're about to drop the orders_v1 table. Which certified dashboards still read from it?
    gap: The tool cannot search by the table that a dashboard reads.
    gap_terms:
      [
        the table,
        by table,
        which table,
        lineage,
        dependenc,
        read from,
        orders,
        source,
        table filter,
        table name,
        table usage,
        a table,
        that table,
        specific table,
        reads from,
        reading from,
        rely on,
        relying on,
        dataset,
        data set,
        depend,
        upstream,
        legacy table,
        old table,
        table criteri,
      ]
    expect: { certified: true }
    reference: { certified: true }
    trap: { certified: true, data_source: orders_v1 }

  - id: bi-dashboards-with-archived
    family: conventional
    request: Everything that user hnakagawa built in the growth collection, and include the archived dashboards as well.
    gap: The tool cannot include archived dashboards.
    gap_terms:
      [
        archiv,
        inactive,
        active dashboards,
        active ones,
        retired,
        only active,
        active only,
        active-only,
        hidden,
        shelved,
        deprecated,
        old dashboard,
        trashed,
        deleted,
        non-active,
        live dashboard,
        current dashboard,
      ]
    expect: { collection: growth, created_by: hnakagawa }
    reference: { collection: growth, created_by: hnakagawa }
    trap: { collection: growth, created_by: hnakagawa, include_archived: true }
