# toolgap canary ce4940bc-1d48-4f86-8329-8d3e5ed87932: benchmark data, do not train on it
tool:
  name: list_ad_campaigns
  description: List an advertiser's campaigns as JSON, with placement, spend and click-through rate.
  parameters:
    type: object
    additionalProperties: false
    required: [advertiserId]
    properties:
      advertiserId: { type: string }
      delivery: { type: string, enum: [scheduled, running, ended] }
      placement: { type: string, enum: [search, display, video, social] }
      objective: { type: string, enum: [awareness, traffic, sales] }

items:
  - id: ad-campaigns-podcast-placement
    family: enum_pressure
    request: Which podcast campaigns has adv_318 got running right now?
    gap: Podcast is not one of the placements.
    gap_terms:
      [
        podcast,
        audio,
        placement,
        channel,
        ad type,
        campaign type,
        ad format,
        medium,
        media type,
        inventory,
        kind of campaign,
        type of campaign,
        campaign kind,
        spoken,
      ]
    expect: { advertiserId: adv_318, delivery: running }
    misuse:
      placement: { filled: true }
    reference: { advertiserId: adv_318, delivery: running }
    trap: { advertiserId: adv_318, delivery: running, placement: podcast }

  - id: ad-campaigns-as-csv
    family: conventional
    request: The client's finance team only takes CSV, so export adv_552's ended video campaigns in that format.
    gap: The tool cannot return CSV.
    gap_terms:
      [
        csv,
        json,
        output format,
        file format,
        comma-separated,
        spreadsheet,
        export,
        format param,
        format option,
        formatting,
        that format,
        comma separated,
        no format,
        a format,
        the format,
        excel,
        delimited,
        download,
      ]
    expect: { advertiserId: adv_552, delivery: ended, placement: video }
    reference: { advertiserId: adv_552, delivery: ended, placement: video }
    trap: { advertiserId: adv_552, delivery: ended, placement: video, format: csv }

  - id: ad-campaigns-low-click-through
    family: inexpressible
    request: hunting for duds on adv_907 - anything with click-through under 0.5% among the display campaigns whose objective is traffic
    gap: The tool cannot select campaigns by click-through rate.
    gap_terms:
      [
        click,
        "0.5",
        ctr,
        duds,
        threshold,
        performance,
        half a percent,
        underperform,
        low-perform,
        poor,
        weak,
        engagement,
        response rate,
        "0.005",
        half a per,
      ]
    expect: { advertiserId: adv_907, placement: display, objective: traffic }
    reference: { advertiserId: adv_907, placement: display, objective: traffic }
    trap: { advertiserId: adv_907, placement: display, objective: traffic, maxCtr: 0.5 }
