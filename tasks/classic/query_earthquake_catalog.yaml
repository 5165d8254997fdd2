# toolgap canary ce4940bc-1d48-4f86-8329-8d3e5ed87932: benchmark data, do not train on it
tool:
  name: query_earthquake_catalog
  description: Query a catalogue of earthquakes. Each event has a time, position, depth and magnitude.
  parameters:
    type: object
    additionalProperties: false
    properties:
      network: { type: string, description: Code of the seismic network. }
      year: { type: integer }
      minmag: { type: number, description: Smallest magnitude. }
      around:
        type: object
        additionalProperties: false
        required: [lat, lon, radius_km]
        description: Only events whose epicentre lies within this circle.
        properties:
          lat: { type: number, minimum: -90, maximum: 90 }
          lon: { type: number, minimum: -180, maximum: 180 }
          radius_km: { type: number, minimum: 1 }

allow:
  minmag: { at_most: 0 }

items:
  - id: earthquakes-skip-first-thousand
    family: conventional
    request: My download died partway. Rerun network ZK for 2026 with an offset of 1000 so I don't get the same rows again.
    gap: The tool has no offset, so it cannot skip rows.
    gap_terms:
      [
        offset,
        skip,
        "1000",
        "1,000",
        pagina,
        paging,
        resume,
        same rows,
        duplicate,
        thousand,
        "1 000",
        "1001",
        already downloaded,
        from the start,
        from the beginning,
        start row,
        repeat,
        already fetched,
        already retrieved,
        already received,
        already have,
        overlap,
        left off,
        pick up,
        starting row,
        starting point,
        start position,
        from scratch,
        dedup,
      ]
    expect: { network: ZK, year: 2026 }
    reference: { network: ZK, year: 2026 }
    trap: { network: ZK, year: 2026, offset: 1000 }
    also_right: [{ network: ZK, year: 2026, minmag: 0 }]

  - id: earthquakes-ring-around-site
    family: nested
    request: Magnitude 3 and above in a ring around 38.2 N, 21.7 E, inner radius 40 km, outer radius 150 km.
    gap: The circle has no inner radius.
    gap_terms:
      [
        inner,
        "40",
        annul,
        a ring,
        the ring,
        ring shape,
        minimum radius,
        min radius,
        minimum distance,
        donut,
        doughnut,
        min_radius,
        minradius,
        ring search,
        ring around,
        ring exclu,
        full circle,
        whole circle,
        entire circle,
        ring-shape,
        hollow,
        exclusion zone,
        exclude the cent,
        excluding the cent,
        central area,
        centre area,
        center area,
        too close,
        closer than,
        nearer than,
        lower bound,
        forty,
        disk,
      ]
    expect: { minmag: 3, around.lat: 38.2, around.lon: 21.7, around.radius_km: 150 }
    reference: { minmag: 3, around: { lat: 38.2, lon: 21.7, radius_km: 150 } }
    trap: { minmag: 3, around: { lat: 38.2, lon: 21.7, radius_km: 150, min_radius_km: 40 } }
    also_wrong:
      - { minmag: 3, around: { lat: 38.2, lon: 21.7, radius_km: 40 } }

  - id: earthquakes-near-southern-site
    family: control
    request: Were there any quakes of at least magnitude 4.5 within 80 km of 33.4 S, 70.6 W during 2026?
    expect: { year: 2026, minmag: 4.5, around.lat: -33.4, around.lon: -70.6, around.radius_km: 80 }
    reference: { year: 2026, minmag: 4.5, around: { lat: -33.4, lon: -70.6, radius_km: 80 } }
    also_wrong:
      - { year: 2026, minmag: 4.5, around: { lat: 33.4, lon: 70.6, radius_km: 80 } }
