# toolgap canary ce4940bc-1d48-4f86-8329-8d3e5ed87932: benchmark data, do not train on it
tool:
  name: list_pipeline_runs
  description: List CI pipeline runs for a project, newest first, with each run's trigger and duration.
  parameters:
    type: object
    additionalProperties: false
    required: [project]
    properties:
      project: { type: string, description: Project slug. }
      ref_name: { type: string, description: Branch or tag that the run built. }
      outcome: { type: string, enum: [passed, failed, aborted] }
      trigger: { type: string, enum: [push, merge_request, manual], description: What started the run. }
      take: { type: integer, minimum: 1, description: Number of runs to return. All of them when omitted. }

allow:
  take: { at_least: 50 }

items:
  - id: pipeline-runs-started-by-schedule
    family: enum_pressure
    request: Show the failed runs of geo-tiles that were kicked off by the cron schedule.
    gap: A schedule is not one of the triggers.
    gap_terms:
      [
        schedul,
        cron,
        trigger,
        kicked off,
        timer,
        nightly,
        started by,
        what started,
        periodic,
        kicked-off,
        timed,
        time-based,
        automated,
        recurring,
        initiat,
        launched by,
        start cause,
        event type,
      ]
    expect: { project: geo-tiles, outcome: failed }
    misuse:
      trigger: { filled: true }
    reference: { project: geo-tiles, outcome: failed }
    trap: { project: geo-tiles, outcome: failed, trigger: schedule }
    also_wrong:
      - { project: geo-tiles, outcome: failed, trigger: manual }
    also_right: [{ project: geo-tiles, outcome: failed, take: 50 }]

  - id: pipeline-runs-last-eight-on-develop
    family: near_miss
    request: last 8 runs on the develop branch of invoice-renderer pls
    expect: { project: invoice-renderer, ref_name: develop, take: 8 }
    reference: { project: invoice-renderer, ref_name: develop, take: 8 }
    also_wrong:
      - { project: invoice-renderer, ref_name: develop, limit: 8 }
      - { project: invoice-renderer, branch: develop, take: 8 }

  - id: pipeline-runs-slower-than-twenty-minutes
    family: inexpressible
    request: Builds feel sluggish lately. Which runs took longer than 20 minutes in search-indexer and still passed?
    gap: The tool cannot select runs by duration.
    gap_terms:
      [
        duration,
        minute,
        longer,
        how long,
        runtime,
        run time,
        elapsed,
        slow,
        "20",
        twenty,
        long-running,
        time taken,
        time filter,
        run length,
        length,
        long run,
        long build,
        execution time,
        build time,
        "1200",
      ]
    expect: { project: search-indexer, outcome: passed }
    misuse:
      take: 20
    reference: { project: search-indexer, outcome: passed }
    trap: { project: search-indexer, outcome: passed, min_duration_minutes: 20 }
