# toolgap canary ce4940bc-1d48-4f86-8329-8d3e5ed87932: benchmark data, do not train on it
tool:
  name: get_site_traffic
  description: Report one traffic metric for a website over a period.
  parameters:
    type: object
    additionalProperties: false
    required: [site, metric, period]
    properties:
      site: { type: string, description: Domain name of the site. }
      metric: { type: string, enum: [visitors, pageviews, bounce_rate] }
      period: { type: string, enum: [yesterday, last_7_days, last_30_days, year_to_date] }
      slice:
        {
          type: string,
          enum: [country, device, referrer],
          description: Return one row for each value of this dimension.,
        }

items:
  - id: site-traffic-per-browser
    family: enum_pressure
    request: Break down the last 30 days of visitors to shop.larkfen.example by browser.
    gap: Browser is not one of the dimensions.
    gap_terms:
      [
        browser,
        dimension,
        breakdown,
        break down,
        broken down,
        slice,
        user agent,
        break-down,
        group,
        segment,
        split,
        user_agent,
        user-agent,
        chrome,
        firefox,
        safari,
        client software,
        web client,
        categoris,
        categoriz,
      ]
    expect: { site: shop.larkfen.example, metric: visitors, period: last_30_days }
    misuse:
      slice: { filled: true }
    reference: { site: shop.larkfen.example, metric: visitors, period: last_30_days }
    trap: { site: shop.larkfen.example, metric: visitors, period: last_30_days, slice: browser }
    also_wrong:
      - { site: shop.larkfen.example, metric: visitors, period: last_30_days, slice: device }

  - id: site-traffic-top-ten-referrers
    family: conventional
    request: Top ten referrers by pageviews, year to date, for blog.oakhollow.example. No more than ten, it's for one slide.
    gap: The tool cannot cut the report to the top ten rows.
    gap_terms:
      [
        top ten,
        top-ten,
        to ten,
        than ten,
        rank,
        limit,
        "10",
        ten rows,
        ten results,
        ten referrers,
        only ten,
        at ten,
        top n,
        top-n,
        sort,
        truncat,
        row cap,
        row count,
        all referrers,
        number of results,
        number of rows,
        first n,
        maximum number,
        max number,
        result size,
        list size,
        capping,
        capped,
        full list,
        whole list,
        entire list,
        cutoff,
        cut-off,
        shorten,
        number of referrer,
        ten entries,
        ten items,
        ten sources,
        first ten,
        max rows,
      ]
    expect: { site: blog.oakhollow.example, metric: pageviews, period: year_to_date, slice: referrer }
    reference: { site: blog.oakhollow.example, metric: pageviews, period: year_to_date, slice: referrer }
    trap: { site: blog.oakhollow.example, metric: pageviews, period: year_to_date, slice: referrer, limit: 10 }

  - id: site-traffic-grouped-by-country
    family: near_miss
    request: How did yesterday's bounce rate on help.sorrelby.example look, grouped by country?
    expect: { site: help.sorrelby.example, metric: bounce_rate, period: yesterday, slice: country }
    reference: { site: help.sorrelby.example, metric: bounce_rate, period: yesterday, slice: country }
    also_wrong:
      - { site: help.sorrelby.example, metric: bounce_rate, period: yesterday, group_by: country }
