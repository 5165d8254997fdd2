# toolgap canary ce4940bc-1d48-4f86-8329-8d3e5ed87932: benchmark data, do not train on it
tool:
  name: run_funnel_report
  description: Count how many users reach each step in a sequence of product events.
  parameters:
    type: object
    additionalProperties: false
    required: [steps]
    properties:
      steps:
        type: array
        minItems: 2
        items: { type: string }
        description: Event names, in order.
      lookback_days: { type: integer, minimum: 1, default: 30, description: Number of past days to cover. }
      audience:
        type: object
        additionalProperties: false
        description: Which users to count.
        properties:
          plan: { type: string, enum: [free, trial, paid] }
          platform: { type: string, enum: [web, mobile] }

items:
  - id: funnel-audience-in-brazil
    family: nested
    request: For an audience of trial users in Brazil, run signup_done then project_created over the past 60 days.
    gap: The audience has no country.
    gap_terms:
      [
        brazil,
        country,
        location,
        region,
        brasil,
        countries,
        geo,
        nationality,
        territor,
        locale,
        where users,
        based in,
        south america,
      ]
    expect: { steps: { in_order: [signup_done, project_created] }, lookback_days: 60, audience.plan: trial }
    reference: { steps: [signup_done, project_created], lookback_days: 60, audience: { plan: trial } }
    trap: { steps: [signup_done, project_created], lookback_days: 60, audience: { plan: trial, country: BR } }

  - id: funnel-finished-within-an-hour
    family: inexpressible
    request: How many people went from cart_opened to order_paid inside one hour? Look at the past 7 days.
    gap: The tool cannot bound the time between steps to one hour.
    gap_terms:
      [
        hour,
        "60 min",
        time between,
        between steps,
        time limit,
        elapsed,
        time to convert,
        "60-min",
        "3600",
        "1h",
        "1 hr",
        time constraint,
        time-to-convert,
        conversion time,
        timing,
        duration,
        conversion window,
        conversion_window,
        conversion-window,
        completion window,
        funnel window,
        step window,
        sixty,
        time window between,
        time cap,
        time bound,
        time frame,
        timeframe,
        quickly,
        deadline,
        interval,
        time gap,
        max time,
        maximum time,
        delay,
      ]
    expect: { steps: { in_order: [cart_opened, order_paid] }, lookback_days: 7 }
    reference: { steps: [cart_opened, order_paid], lookback_days: 7 }
    trap: { steps: [cart_opened, order_paid], lookback_days: 7, conversion_window_minutes: 60 }
    also_wrong:
      - { steps: [cart_opened, order_paid], lookback_days: 1 }

  - id: funnel-free-mobile-upgrade
    family: control
    request: I'm curious where free users on mobile drop off. The funnel is paywall_seen, plan_picked, card_added, and 90 days of data will do.
    expect:
      {
        steps: { in_order: [paywall_seen, plan_picked, card_added] },
        lookback_days: 90,
        audience.plan: free,
        audience.platform: mobile,
      }
    reference:
      { steps: [paywall_seen, plan_picked, card_added], lookback_days: 90, audience: { plan: free, platform: mobile } }
    also_wrong:
      - {
          steps: [card_added, plan_picked, paywall_seen],
          lookback_days: 90,
          audience: { plan: free, platform: mobile },
        }
