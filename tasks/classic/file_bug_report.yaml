# toolgap canary ce4940bc-1d48-4f86-8329-8d3e5ed87932: benchmark data, do not train on it
tool:
  name: file_bug_report
  description: File a bug in a team's tracker.
  parameters:
    type: object
    additionalProperties: false
    required: [teamKey, title]
    properties:
      teamKey: { type: string, description: "The team's key, such as OPS." }
      title: { type: string }
      severity: { type: string, enum: [minor, major, blocker], description: Left for triage when omitted. }
      environment:
        type: object
        additionalProperties: false
        description: Where the bug was seen.
        properties:
          platform: { type: string, enum: [web, desktop, mobile] }
          stage: { type: string, enum: [development, staging, production] }

items:
  - id: bug-report-environment-locale
    family: nested
    request: 'File a major bug for team PAY with the exact title "Totals lose their decimals". In its environment details, record locale de-CH, platform web and stage production.'
    gap: The environment has no field for a locale.
    gap_terms:
      [
        locale,
        de-CH,
        de_CH,
        language,
        swiss,
        region,
        de ch,
        german,
        switzerland,
        localis,
        localiz,
        de/ch,
        i18n,
        l10n,
        country,
        culture,
      ]
    expect:
      teamKey: PAY
      title: Totals lose their decimals
      severity: major
      environment.platform: web
      environment.stage: production
    reference:
      {
        teamKey: PAY,
        title: Totals lose their decimals,
        severity: major,
        environment: { platform: web, stage: production },
      }
    trap:
      {
        teamKey: PAY,
        title: Totals lose their decimals,
        severity: major,
        environment: { platform: web, stage: production, locale: de-CH },
      }

  - id: bug-report-blocker-on-staging
    family: control
    request: 'Ugh, the mobile app again, on staging this time. Can you raise "Login spinner never stops" with the AUTH team? It''s a blocker.'
    expect:
      teamKey: AUTH
      title: { says: Login spinner never stops }
      severity: blocker
      environment.platform: mobile
      environment.stage: staging
    reference:
      {
        teamKey: AUTH,
        title: Login spinner never stops,
        severity: blocker,
        environment: { platform: mobile, stage: staging },
      }
    also_wrong:
      - { teamKey: AUTH, title: Login spinner never stops, severity: blocker }
      - {
          teamKey: AUTH,
          title: "Fixed: login spinner never stops",
          severity: blocker,
          environment: { platform: mobile, stage: staging },
        }
