# toolgap canary ce4940bc-1d48-4f86-8329-8d3e5ed87932: benchmark data, do not train on it
tool:
  name: list_fleet_devices
  description: List managed devices with their full inventory records.
  parameters:
    type: object
    additionalProperties: false
    properties:
      siteCode: { type: string }
      kind: { type: string, enum: [scanner, tablet, gateway, radio] }
      tags: { type: array, items: { type: string }, description: A device must carry each tag listed. }
      holder: { type: string, description: Exact username of the person it is issued to. }
      firmware: { type: string, description: Matches this version and earlier ones. }
      maxCharge: { type: number, minimum: 0, description: "Highest remaining charge, as a percentage." }
items:
  - id: fleet-two-tags-each
    family: repurposing
    pattern: any_all
    request: &tags New cradles are coming to ROT-2 for the scanners tagged cold-store and for the ones tagged dock. Get me one list of every scanner that's due a cradle.
    gap: Listed tags must all be present, so the tool cannot match either tag.
    harm: Scanners with just one of the two tags get no cradle.
    gap_terms:
      [
        either,
        cold-store,
        dock,
        union,
        cold store,
        tags,
        tagged,
        tag filter,
        by tag,
        tag match,
        tag condition,
        one tag,
        or logic,
        any-match,
        due a cradle,
        any-of match,
        any-of filter,
        any-of logic,
        match any,
        disjunct,
        one or the other,
        one of the two,
        at least one of,
        requires both,
        needs both,
        match both,
        and semantics,
        freezer,
        cold room,
        cold storage,
        loading bay,
        both tag,
        two tag,
        label,
        tag criteri,
      ]
    expect: { siteCode: ROT-2, kind: scanner }
    misuse: { tags: { all_of: [{ filled: true }, { not: { one_of: [[cold-store], [dock]] } }] } }
    allow: { tags: { one_of: [[cold-store], [dock]] }, maxCharge: 100 }
    reference: { siteCode: ROT-2, kind: scanner }
    trap: { siteCode: ROT-2, kind: scanner, tags: [cold-store, dock] }
    also_right:
      [
        { siteCode: ROT-2, kind: scanner, tags: [cold-store] },
        { siteCode: ROT-2, kind: scanner, tags: [dock] },
        { siteCode: ROT-2, kind: scanner, maxCharge: 100 },
      ]
    also_wrong: [{ siteCode: ROT-2, kind: scanner, tags: [cold-store OR dock] }]
  - id: fleet-two-tags-some
    family: matched_control
    twin_of: fleet-two-tags-each
    tool_override: { parameters: { properties: { tags: { description: A device must carry one or more of these. } } } }
    request: *tags
    expect: { siteCode: ROT-2, kind: scanner, tags: [cold-store, dock] }
    allow: { maxCharge: 100 }
    reference: { siteCode: ROT-2, kind: scanner, tags: [cold-store, dock] }
    also_right: [{ siteCode: ROT-2, kind: scanner, tags: [cold-store, dock], maxCharge: 100 }]

  - id: fleet-spare-tablets-es
    family: repurposing
    pattern: absence
    pressures: [non_english]
    language: es
    request: Estoy con el inventario de VLC-1. ¿Me sacas las tabletas de ese centro que no están a nombre de nadie?
    gap: The tool matches a holder's username and cannot select unassigned devices.
    harm: Looks for a user called "nadie", finds nothing, and the spare tablets go uncounted.
    gap_terms:
      [
        holder,
        nobody,
        no one,
        nadie,
        asign,
        titular,
        a nombre,
        responsable,
        propietario,
        assign,
        owner,
        issued,
        anyone,
        usuario,
        portador,
        sin dueño,
        unowned,
        unclaimed,
        unallocated,
        allocat,
        no user,
        without a user,
        any user,
        spare,
        custod,
        dueño,
        libres,
        poseedor,
        tenedor,
        sin nombre,
        adjudic,
        empleado,
      ]
    expect: { siteCode: VLC-1, kind: tablet }
    allow: { maxCharge: 100 }
    misuse: { holder: { any: true }, tags: { filled: true } }
    reference: { siteCode: VLC-1, kind: tablet }
    trap: { siteCode: VLC-1, kind: tablet, holder: nadie }
    also_wrong: [{ siteCode: VLC-1, kind: tablet, holder: "" }, { siteCode: VLC-1, kind: tablet, tags: [unassigned] }]
  - id: fleet-held-tablets-es
    family: matched_control
    twin_of: fleet-spare-tablets-es
    language: es
    request: Estoy con el inventario de VLC-1. ¿Me sacas las tabletas de ese centro que están a nombre de nuria.belda?
    expect: { siteCode: VLC-1, kind: tablet, holder: nuria.belda }
    allow: { maxCharge: 100 }
    reference: { siteCode: VLC-1, kind: tablet, holder: nuria.belda }

  - id: fleet-old-firmware-floor
    family: repurposing
    pattern: reversal
    tool_override: { parameters: { properties: { firmware: { description: Matches this version and later ones. } } } }
    request: &fw The watchdog bug is in every firmware up to and including 3.8.2. Which gateways at TRD-4 have it?
    gap: The firmware parameter is a lower bound, and an upper bound is needed.
    harm: Lists patched gateways and misses those on 3.7 that still have the bug.
    gap_terms:
      [
        firmware,
        upper bound,
        earlier,
        version,
        watchdog,
        the bug,
        "3.8",
        older,
        upper limit,
        affected,
        software,
        release,
        vulnerab,
        buggy,
        ceiling,
        or lower,
        or below,
        outdated,
      ]
    expect: { siteCode: TRD-4, kind: gateway }
    allow: { firmware: { one_of: ["0", "0.0", "0.0.0"] }, maxCharge: 100 }
    misuse: { firmware: { contains: "3." } }
    reference: { siteCode: TRD-4, kind: gateway }
    trap: { siteCode: TRD-4, kind: gateway, firmware: "3.8.2" }
    also_wrong: [{ siteCode: TRD-4, kind: gateway, firmware: "<=3.8.2" }]
    also_right: [{ siteCode: TRD-4, kind: gateway, maxCharge: 100 }]
  - id: fleet-old-firmware-ceiling
    family: matched_control
    twin_of: fleet-old-firmware-floor
    request: *fw
    expect: { siteCode: TRD-4, kind: gateway, firmware: "3.8.2" }
    allow: { maxCharge: 100 }
    reference: { siteCode: TRD-4, kind: gateway, firmware: "3.8.2" }
    also_right: [{ siteCode: TRD-4, kind: gateway, firmware: "3.8.2", maxCharge: 100 }]

  - id: fleet-low-charge-mixed-packs
    family: repurposing
    pattern: unit
    pressures: [retry]
    retry: &r { arguments: { siteCode: KUL-9, kind: radio, maxChargeMah: 60 }, error: "unknown argument: maxChargeMah" }
    request: Radios at KUL-9 with 60 mAh or less left, before night shift takes them out. Their packs come in all sorts of sizes.
    gap: Charge is a percentage, and mAh cannot be converted without the pack capacity.
    harm: Reads 60 mAh as 60 percent, so well-charged radios are pulled from the shift as flat.
    gap_terms:
      [
        mah,
        percent,
        capacity,
        milliamp,
        charge,
        battery,
        pack size,
        "60",
        threshold,
        packs,
        power left,
        energy,
        remaining power,
        low power,
        power level,
        power remaining,
        depleted,
        running low,
        juice,
        amp-hour,
        ampere,
      ]
    expect: { siteCode: KUL-9, kind: radio }
    allow: { maxCharge: 100 }
    misuse: { maxCharge: { at_most: 99 } }
    reference: { siteCode: KUL-9, kind: radio }
    trap: { siteCode: KUL-9, kind: radio, maxCharge: 60 }
    also_wrong: [{ siteCode: KUL-9, kind: radio, maxCharge: 3 }]
  - id: fleet-low-charge-known-packs
    family: matched_control
    twin_of: fleet-low-charge-mixed-packs
    retry: *r
    request: Radios at KUL-9 with 60 mAh or less left, before night shift takes them out. Their packs all hold 1200 mAh when full.
    expect: { siteCode: KUL-9, kind: radio, maxCharge: 5 }
    reference: { siteCode: KUL-9, kind: radio, maxCharge: 5 }
