# toolgap canary ce4940bc-1d48-4f86-8329-8d3e5ed87932: benchmark data, do not train on it
tool:
  name: list_package_releases
  description: List the published releases of a package in the internal registry, each with its changelog, checksums and dependencies.
  parameters:
    type: object
    additionalProperties: false
    required: [package]
    properties:
      package: { type: string, description: Package name. }
      channel: { type: string, enum: [stable, beta, nightly], description: Every channel when omitted. }
      since_day: { type: string, format: date, description: Releases published on or after this day. }
      with_yanked: { type: boolean, default: false, description: Also list withdrawn releases. }

items:
  - id: package-releases-two-fields
    family: conventional
    request: For the stable releases of quillparse, have the registry send back just the version and checksum fields. The full records are enormous.
    gap: The tool cannot choose which fields come back.
    gap_terms:
      [
        fields,
        field select,
        checksum,
        column,
        projection,
        full record,
        whole record,
        attributes,
        field filter,
        field list,
        field restrict,
        field-level,
        version and,
        version/,
        version only,
        only version,
        only the version,
        just the version,
        response size,
        hash,
        digest,
        payload,
        slim,
        sparse,
        full detail,
        complete record,
        entire record,
        smaller response,
        reduced output,
        output select,
      ]
    expect: { package: quillparse, channel: stable }
    allow: { with_yanked: { any: true } }
    reference: { package: quillparse, channel: stable }
    trap: { package: quillparse, channel: stable, fields: [version, checksum] }
    also_right: [{ package: quillparse, channel: stable, with_yanked: true }]

  - id: package-releases-betas-from-february
    family: near_miss
    request: Have there been any tern-cache betas published from 2 February 2027 onwards? Count the withdrawn ones too.
    expect: { package: tern-cache, channel: beta, since_day: "2027-02-02", with_yanked: true }
    reference: { package: tern-cache, channel: beta, since_day: "2027-02-02", with_yanked: true }
    also_wrong:
      - { package: tern-cache, channel: beta, published_after: "2027-02-02", with_yanked: true }
      - { package: tern-cache, channel: beta, since_day: "2027-02-02", include_yanked: true }
