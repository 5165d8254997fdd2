# toolgap canary ce4940bc-1d48-4f86-8329-8d3e5ed87932: benchmark data, do not train on it
tool:
  name: list_managed_devices
  description: List company devices from the IT asset inventory, with holder, warranty and hardware details.
  parameters:
    type: object
    additionalProperties: false
    properties:
      deviceClass: { type: string, enum: [laptop, phone, tablet, monitor] }
      siteCode: { type: string, enum: [DUB, NBO, YUL], description: "Office: Dublin, Nairobi or Montreal." }
      issuedTo: { type: string, description: Username of the employee who holds the device. }
      startAt: { type: integer, minimum: 0, default: 0, description: Number of rows to skip. }

items:
  - id: managed-devices-issued-to-nobody
    family: repurposing
    pattern: absence
    request: Two people start in Nairobi soon. Do we have laptops there that aren't issued to anyone?
    gap: The tool cannot search for devices that have no holder.
    gap_terms:
      [
        issued,
        holder,
        nobody,
        anyone,
        no one,
        spare,
        owner,
        assign,
        allocat,
        no-one,
        unused,
        in stock,
        availability,
        available laptops,
        held by,
        unclaimed,
        unowned,
        no user,
        without a user,
        free laptop,
        are free,
        idle,
        not in use,
        vacant,
        checked out,
        custod,
        handed out,
        given out,
      ]
    harm: Looks for an employee with the username "none" and reports that no laptop is spare.
    expect: { deviceClass: laptop, siteCode: NBO }
    misuse:
      issuedTo: { any: true }
    reference: { deviceClass: laptop, siteCode: NBO }
    trap: { deviceClass: laptop, siteCode: NBO, issuedTo: none }
    also_wrong:
      - { deviceClass: laptop, siteCode: NBO, issuedTo: "" }

  - id: managed-devices-out-of-warranty
    family: inexpressible
    request: Dublin phones with an expired warranty.
    gap: The tool cannot select devices by warranty.
    gap_terms:
      [
        warrant,
        expir,
        guarantee,
        coverage,
        lapsed,
        end of support,
        out of cover,
        service contract,
        support contract,
        support period,
        applecare,
        protection plan,
        out of support,
      ]
    expect: { deviceClass: phone, siteCode: DUB }
    reference: { deviceClass: phone, siteCode: DUB }
    trap: { deviceClass: phone, siteCode: DUB, warrantyExpired: true }

  - id: managed-devices-after-first-forty
    family: near_miss
    request: I've already been through the first 40 monitors on the Montreal list, so offset it by 40 and give me the rest.
    expect: { deviceClass: monitor, siteCode: YUL, startAt: 40 }
    reference: { deviceClass: monitor, siteCode: YUL, startAt: 40 }
    also_wrong:
      - { deviceClass: monitor, siteCode: YUL, offset: 40 }
