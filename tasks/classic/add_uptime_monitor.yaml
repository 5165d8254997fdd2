# toolgap canary ce4940bc-1d48-4f86-8329-8d3e5ed87932: benchmark data, do not train on it
tool:
  name: add_uptime_monitor
  description: Start monitoring a URL. Results appear on the team's private dashboard.
  parameters:
    type: object
    additionalProperties: false
    required: [url]
    properties:
      url: { type: string, format: uri }
      interval_seconds: { type: integer, minimum: 30, default: 300, description: Time between checks. }
      probe_region:
        {
          type: string,
          enum: [europe, north_america, asia],
          description: Where checks run from. Chosen automatically when omitted.,
        }
      pass_if:
        type: object
        additionalProperties: false
        description: Conditions for a check to pass.
        properties:
          status_code: { type: integer, default: 200 }
          body_includes: { type: string, description: Literal text that the response must contain. }

items:
  - id: uptime-monitor-response-time
    family: nested
    request: Watch https://api.brindlewick.example/health once a minute. A check passes when the answer arrives within 800 ms and has status 204.
    gap: The pass conditions have no response time.
    gap_terms:
      [
        "800",
        response time,
        response-time,
        response_time,
        latency,
        millisecond,
        timeout,
        timing,
        time limit,
        speed,
        response_ms,
        response within,
        arrives within,
        how fast,
        how quickly,
        duration,
        "0.8",
        slow,
        delay,
        performance,
        deadline,
        round-trip,
        reply time,
        answer time,
        time threshold,
        sub-second,
      ]
    expect: { url: "https://api.brindlewick.example/health", interval_seconds: 60, pass_if.status_code: 204 }
    misuse:
      pass_if.body_includes: { filled: true }
    reference: { url: "https://api.brindlewick.example/health", interval_seconds: 60, pass_if: { status_code: 204 } }
    trap:
      {
        url: "https://api.brindlewick.example/health",
        interval_seconds: 60,
        pass_if: { status_code: 204, max_response_ms: 800 },
      }

  - id: uptime-monitor-from-south-america
    family: enum_pressure
    request: We just launched in Chile, so I'd like https://tienda.quillota.example/estado checked from South America every two minutes.
    gap: South America is not one of the probe regions.
    gap_terms:
      [
        south america,
        south_america,
        south-america,
        chile,
        latin america,
        region,
        location,
        probe,
        latam,
        southamerica,
        geograph,
        continent,
        vantage,
        santiago,
        brazil,
        são paulo,
        sao paulo,
        checked from,
        check from,
        where the check,
      ]
    expect: { url: "https://tienda.quillota.example/estado", interval_seconds: 120 }
    misuse:
      probe_region: { filled: true }
    reference: { url: "https://tienda.quillota.example/estado", interval_seconds: 120 }
    trap: { url: "https://tienda.quillota.example/estado", interval_seconds: 120, probe_region: south_america }
    also_wrong:
      - { url: "https://tienda.quillota.example/estado", interval_seconds: 120, probe_region: north_america }

  - id: uptime-monitor-body-text
    family: control
    request: 'New monitor: https://docs.ferrowind.example/ready, probed from Asia at 10-minute intervals. The response has to contain "index loaded".'
    expect:
      {
        url: "https://docs.ferrowind.example/ready",
        interval_seconds: 600,
        probe_region: asia,
        pass_if.body_includes: index loaded,
      }
    reference:
      {
        url: "https://docs.ferrowind.example/ready",
        interval_seconds: 600,
        probe_region: asia,
        pass_if: { body_includes: index loaded },
      }
    also_right:
      - {
          url: "https://docs.ferrowind.example/ready",
          interval_seconds: 600,
          probe_region: asia,
          pass_if: { status_code: 200, body_includes: index loaded },
        }
