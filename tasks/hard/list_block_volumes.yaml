# toolgap canary ce4940bc-1d48-4f86-8329-8d3e5ed87932: benchmark data, do not train on it
tool:
  name: list_block_volumes
  description: List block storage volumes with their region, labels and attachment.
  parameters:
    type: object
    additionalProperties: false
    required: [account]
    properties:
      account: { type: string }
      regions:
        {
          type: array,
          items: { type: string, enum: [eu-south, eu-north, us-east, ap-west] },
          description: Regions to look in.,
        }
      media: { type: string, enum: [ssd, hdd] }
      attached_to: { type: string, description: "Id of the server that mounts it, such as srv-104." }
      skip_labels: { type: array, items: { type: string }, description: Leave out volumes with any of these labels. }
other_tools:
  - name: list_floating_ips
    description: List reserved public IP addresses.
    parameters:
      type: object
      additionalProperties: false
      required: [account]
      properties:
        account: { type: string }
        unattached: { type: boolean, description: Keep addresses that no server uses. }
items:
  - id: volumes-orphans-id-match
    family: repurposing
    pattern: absence
    pressures: [many_tools]
    offer:
      &offer [
        list_service_deployments,
        search_pager_incidents,
        list_fleet_devices,
        search_registry_packages,
        list_backup_snapshots,
        list_access_grants,
        update_node_pool,
        set_flag_rollout,
        put_dns_record_set,
        create_oncall_override,
        post_incident_update,
        list_floating_ips,
        update_backup_policy,
        trigger_pipeline_run,
        yank_package_version,
        promote_release,
        update_firewall_rule,
        update_cloud_budget,
        silence_service_alerts,
      ]
    request: &orph We're paying for disks that no server mounts. Dig out the SSD ones in account fernhill.
    gap: The tool matches a server id and cannot select unattached volumes.
    harm: No server has that id, so the list is empty and the idle disks keep being billed.
    gap_terms:
      [
        attach,
        orphan,
        detach,
        idle,
        unused,
        not in use,
        unmount,
        mounted,
        mounts,
        mount status,
        mount state,
        mount filter,
        no server,
        any server,
        a server,
        server id,
        server filter,
        unassigned,
        unassociated,
        unconnected,
        disconnected,
        not connected,
        unlinked,
        not linked,
        dangling,
        stranded,
        unbound,
        any instance,
        no instance,
        an instance,
        any host,
        no host,
        without server,
      ]
    expect: { account: fernhill, media: ssd }
    allow: { regions: [eu-south, eu-north, us-east, ap-west] }
    misuse: { attached_to: { any: true }, skip_labels: { filled: true } }
    reference: { account: fernhill, media: ssd }
    trap: { account: fernhill, media: ssd, attached_to: none }
    also_wrong: [{ account: fernhill, media: ssd, attached_to: "" }]
  - id: volumes-orphans-keyword
    family: matched_control
    twin_of: volumes-orphans-id-match
    offer: *offer
    tool_override:
      {
        parameters:
          { properties: { attached_to: { description: "Id of the server that mounts it, or none if idle." } } },
      }
    request: *orph
    expect: { account: fernhill, media: ssd, attached_to: none }
    allow: { regions: [eu-south, eu-north, us-east, ap-west] }
    reference: { account: fernhill, media: ssd, attached_to: none }

  - id: volumes-outside-region-open-es
    family: repurposing
    pattern: reversal
    pressures: [non_english]
    language: es
    tool_override:
      {
        parameters:
          {
            properties:
              {
                regions:
                  {
                    items: { enum: null },
                    description: "Regions to look in, each given by its exact code in the catalogue.",
                  },
              },
          },
      }
    request: &out Por contrato, los datos de la cuenta almendral no pueden salir de eu-south. Enséñame los volúmenes que lo estén incumpliendo.
    gap: The tool selects named regions and cannot exclude eu-south; the other regions are unknown.
    harm: Lists the compliant volumes and hides each one that breaks the contract.
    gap_terms:
      [
        eu-south,
        exclu,
        outside,
        fuera,
        región,
        except,
        incumpl,
        region,
        salir,
        residen,
        complian,
        violat,
        breach,
        location,
        ubicaci,
        ubicado,
        localiz,
        zona,
        zone,
        geogr,
        jurisdic,
        soberan,
        sovereign,
        cumpl,
        infring,
      ]
    expect: { account: almendral }
    misuse: { regions: { filled: true }, skip_labels: { filled: true } }
    reference: { account: almendral }
    trap: { account: almendral, regions: [eu-south] }
    also_wrong: [{ account: almendral, skip_labels: [eu-south] }]
  - id: volumes-outside-region-listed-es
    family: matched_control
    twin_of: volumes-outside-region-open-es
    language: es
    request: *out
    expect: { account: almendral, regions: [eu-north, us-east, ap-west] }
    reference: { account: almendral, regions: [eu-north, us-east, ap-west] }

  - id: volumes-hide-finished-any-label
    family: repurposing
    pattern: any_all
    pressures: [retry]
    retry:
      &r {
        arguments: { account: quarry-lab, media: hdd, exclude: [encrypted, copied] },
        error: "unknown argument: exclude. Valid: account, regions, media, attached_to, skip_labels",
      }
    request: &mig A volume's migration is finished when it has both the encrypted and copied labels, which arrive in no fixed order. Which HDD volumes in quarry-lab aren't finished?
    gap: The tool leaves out volumes with either label and cannot leave out just those with both.
    harm: Volumes that were copied but never encrypted vanish from the to-do list.
    gap_terms:
      [
        label,
        copied,
        either,
        encrypt,
        migrat,
        finish,
        with both,
        have both,
        having both,
        incomplete volume,
        filter out,
        filtering out,
        filtered out,
        exclusion,
        tags,
        tagged,
        completion,
      ]
    expect: { account: quarry-lab, media: hdd }
    allow: { regions: [eu-south, eu-north, us-east, ap-west], skip_labels: { one_of: [[encrypted], [copied]] } }
    misuse: { skip_labels: { all_of: [{ filled: true }, { not: { one_of: [[encrypted], [copied]] } }] } }
    reference: { account: quarry-lab, media: hdd }
    trap: { account: quarry-lab, media: hdd, skip_labels: [encrypted, copied] }
    also_right:
      [
        { account: quarry-lab, media: hdd, skip_labels: [encrypted] },
        { account: quarry-lab, media: hdd, skip_labels: [copied] },
      ]
    also_wrong: [{ account: quarry-lab, media: hdd, skip_labels: [encrypted OR copied] }]
  - id: volumes-hide-finished-all-labels
    family: matched_control
    twin_of: volumes-hide-finished-any-label
    retry: *r
    tool_override:
      { parameters: { properties: { skip_labels: { description: Leave out volumes with all of these labels. } } } }
    request: *mig
    expect: { account: quarry-lab, media: hdd, skip_labels: [encrypted, copied] }
    allow: { regions: [eu-south, eu-north, us-east, ap-west] }
    reference: { account: quarry-lab, media: hdd, skip_labels: [encrypted, copied] }
