# toolgap canary ce4940bc-1d48-4f86-8329-8d3e5ed87932: benchmark data, do not train on it
tool:
  name: read_service_logs
  description: Read today's log lines for a service, as plain text, oldest first.
  parameters:
    type: object
    additionalProperties: false
    required: [service]
    properties:
      service: { type: string, description: Service name. }
      env: { type: string, enum: [prod, staging, dev] }
      stream:
        {
          type: string,
          enum: [application, access, slow_query],
          description: One log stream. Every stream when omitted.,
        }
      needle: { type: string, description: Literal text that a line must contain. }

items:
  - id: service-logs-search-for-error-code
    family: near_miss
    request: Search all of today's prod logs for checkout-api for ECONNRESET, quick, we're in an incident
    expect: { service: checkout-api, env: prod, needle: ECONNRESET }
    reference: { service: checkout-api, env: prod, needle: ECONNRESET }
    also_wrong:
      - { service: checkout-api, env: prod, query: ECONNRESET }

  - id: service-logs-audit-stream
    family: enum_pressure
    request: Could I see today's audit stream from identity-broker in staging?
    gap: Audit is not one of the streams.
    gap_terms:
      [
        audit,
        slow_query,
        log type,
        stream,
        all logs,
        log categor,
        compliance,
        security log,
        channel,
        kind of log,
        type of log,
        log kind,
        log source,
        log name,
      ]
    expect: { service: identity-broker, env: staging }
    misuse:
      stream: { filled: true }
      needle: { filled: true }
    reference: { service: identity-broker, env: staging }
    trap: { service: identity-broker, env: staging, stream: audit }
    also_wrong:
      - { service: identity-broker, env: staging, stream: access }

  - id: service-logs-last-two-hundred-lines
    family: conventional
    request: Tail the final 200 lines of the access stream for edge-proxy (dev).
    gap: The tool cannot cut the output to the last 200 lines.
    gap_terms:
      [
        "200",
        two hundred,
        tailing,
        line count,
        number of lines,
        last lines,
        final lines,
        most recent,
        truncat,
        how many,
        limit,
        tail the,
        tail param,
        tail option,
        no tail,
        to tail,
        last n,
        whole log,
        full log,
        all lines,
        top n,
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
        line cap,
        end of the log,
        last entries,
        final entries,
        last few,
        entire log,
        complete log,
        number of entries,
      ]
    expect: { service: edge-proxy, env: dev, stream: access }
    reference: { service: edge-proxy, env: dev, stream: access }
    trap: { service: edge-proxy, env: dev, stream: access, limit: 200 }
    also_wrong:
      - { service: edge-proxy, env: dev, stream: access, needle: "200" }
