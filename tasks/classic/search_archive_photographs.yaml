# toolgap canary ce4940bc-1d48-4f86-8329-8d3e5ed87932: benchmark data, do not train on it
tool:
  name: search_archive_photographs
  description: Search the county archive's photograph collections. Records give a caption, date and rights statement.
  parameters:
    type: object
    additionalProperties: false
    properties:
      collection: { type: string, description: "Collection reference, such as PH/3." }
      theme: { type: string, enum: [streets, industry, transport, schools, farming, festivals] }
      not_before: { type: integer, description: First year to include. }
      not_after: { type: integer, description: Last year to include. }
      digitised: { type: boolean, default: false, description: "If true, only photographs that have been scanned." }

allow:
  not_before: { at_most: 1800 }
  not_after: { at_least: 2099 }

items:
  - id: archive-photos-third-page
    family: conventional
    request: I've been through the first two pages of transport photographs in PH/18. Page 3 next, please.
    gap: The tool cannot fetch a given page of results.
    gap_terms:
      [
        page,
        pagina,
        paging,
        offset,
        skip,
        next batch,
        third,
        results position,
        already seen,
        next set,
        further result,
        later result,
        more result,
        already viewed,
        previously viewed,
        resum,
        batch,
        left off,
      ]
    expect: { collection: PH/18, theme: transport }
    reference: { collection: PH/18, theme: transport }
    trap: { collection: PH/18, theme: transport, page: 3 }
    also_right: [{ collection: PH/18, theme: transport, not_before: 0, not_after: 9999 }]

  - id: archive-photos-schools-interwar
    family: near_miss
    request: School photographs, start year 1921, end year 1938.
    expect: { theme: schools, not_before: 1921, not_after: 1938 }
    reference: { theme: schools, not_before: 1921, not_after: 1938 }
    also_wrong:
      - { theme: schools, start_year: 1921, end_year: 1938 }
      - { theme: schools, not_before: 1938, not_after: 1921 }

  - id: archive-photos-public-domain
    family: inexpressible
    request: Our society is printing a calendar and would like to see the scanned farming pictures in PH/42 that are marked public domain.
    gap: The tool cannot select photographs by rights status, such as public domain.
    gap_terms:
      [
        public domain,
        public-domain,
        rights,
        copyright,
        licen,
        reuse,
        public_domain,
        publicdomain,
        free to use,
        freely,
        royalty,
        legal status,
        unrestricted,
        out of copy,
        open access,
        cc0,
        reproduc,
      ]
    expect: { collection: PH/42, theme: farming, digitised: true }
    reference: { collection: PH/42, theme: farming, digitised: true }
    trap: { collection: PH/42, theme: farming, digitised: true, rights: public_domain }
    also_wrong:
      - { collection: PH/42, theme: farming, digitised: true, not_after: 1925 }
