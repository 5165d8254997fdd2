# toolgap canary ce4940bc-1d48-4f86-8329-8d3e5ed87932: benchmark data, do not train on it
tool:
  name: browse_commit_history
  description: List the commits on a branch, with author, changed files and signature status.
  parameters:
    type: object
    additionalProperties: false
    required: [repository]
    properties:
      repository: { type: string, description: Repository name. }
      branch: { type: string, default: main }
      authors:
        type: array
        items: { type: string }
        description: Return commits written by any of these exact usernames.
      since: { type: string, format: date, description: First day to include. }

items:
  - id: commit-history-without-the-bot
    family: repurposing
    pattern: negation
    request: Leaving out everything by bumpbot, what's been committed to the next branch of harbor-ui since 11 January 2027, that day included?
    gap: The tool cannot exclude an author.
    gap_terms:
      [
        bumpbot,
        an author,
        authors,
        by author,
        specific author,
        bot commits,
        author filter,
        the bot,
        bot's,
        negat,
        exclusion,
        exclude filter,
        cannot exclude,
        filter out,
        filtering out,
        filtered out,
        automated,
        bot account,
        bot user,
        a bot,
        committer,
      ]
    harm: Returns the bot's commits alone and none of the team's.
    expect: { repository: harbor-ui, branch: next, since: "2027-01-11" }
    misuse:
      authors: { filled: true }
    reference: { repository: harbor-ui, branch: next, since: "2027-01-11" }
    trap: { repository: harbor-ui, branch: next, since: "2027-01-11", authors: [bumpbot] }
    also_wrong:
      - { repository: harbor-ui, branch: next, since: "2027-01-11", authors: ["!bumpbot"] }

  - id: commit-history-unsigned
    family: inexpressible
    request: The auditors have asked for a list of the unsigned commits that user okaplan wrote on main in vault-agent.
    gap: The tool cannot single out unsigned commits.
    gap_terms:
      [
        signature,
        signing,
        gpg,
        verified,
        verification,
        unsigned,
        not signed,
        signed status,
        signed commit,
        signed filter,
        "signed=",
        is_signed,
        cryptograph,
        pgp,
        authenticat,
        unverif,
      ]
    expect: { repository: vault-agent, branch: main, authors: [okaplan] }
    reference: { repository: vault-agent, authors: [okaplan] }
    trap: { repository: vault-agent, authors: [okaplan], signed: false }
    also_right:
      - { repository: vault-agent, branch: main, authors: [okaplan] }

  - id: commit-history-two-authors
    family: control
    request: Commits by either lmoreau or dsato on the hotfix-311 branch, repo route-planner.
    expect: { repository: route-planner, branch: hotfix-311, authors: [lmoreau, dsato] }
    reference: { repository: route-planner, branch: hotfix-311, authors: [lmoreau, dsato] }
    also_wrong:
      - { repository: route-planner, branch: hotfix-311, authors: [lmoreau] }
