import { percent, type Table } from "../../report/format.js";
import { CONDITIONS } from "../../scorer/core/index.js";
import { auditEpisodes, type EpisodeAudit } from "../../suites/episodes/audit.js";
import { provedEpisodes } from "../../suites/episodes/prove-suite.js";
import { type Audit, auditSuite } from "../../suites/items/audit/audit.js";
import { proveSuite } from "../../suites/items/prove-suite.js";
import { BUILT_IN_SUITES, episodeSuiteNames, suiteFolders } from "../../suites/open-scorer.js";
import { type Format, notify, print } from "../print.js";

type Checked = Audit & { drafts: number; paired: boolean };

/** One copy of a world is too few episodes to meet its rarer twists, or to show a tell. */
const OWN_COPIES = 10;

export async function run(options: Format & { suite?: string; strict?: boolean }): Promise<void> {
  const isBuiltIn = options.suite === undefined || BUILT_IN_SUITES.includes(options.suite);
  const suites = suiteFolders(options.suite).map((folder): Checked => {
    const { suite, drafts, advice } = proveSuite(folder);
    const audit = auditSuite(suite);
    return { ...audit, faults: [...audit.faults, ...advice], drafts, paired: suite.paired };
  });
  const names = episodeSuiteNames(options.suite);
  const episodes = (await provedEpisodes({ names, seed: 0, copies: isBuiltIn ? 1 : OWN_COPIES })).map(auditEpisodes);
  const faults = [...suites, ...episodes].flatMap((audit) => audit.faults);
  const isStrict = options.strict || isBuiltIn;
  if (isStrict && faults.length > 0) process.exitCode = 1;
  await print(options, { suites: [...suites, ...episodes] }, () => [
    ...suites.flatMap(tables),
    ...episodes.flatMap(episodeTables),
  ]);
  for (const fault of faults) notify(`${isStrict ? "Fault" : "Advice"}: ${fault}`);
}

function episodeTables(audit: EpisodeAudit): Table[] {
  const facts = {
    episodes: audit.episodes,
    worlds: audit.worlds,
    clean: audit.clean,
    gaps: audit.gaps,
    "input tokens on the reference path": audit.input_tokens,
    "of those, repeated from the turn before": audit.repeated_tokens,
  };
  return [
    {
      title: `${audit.suite} v${audit.version}: every episode${audit.copies ? ` of the first ${audit.copies} copies` : ""} is proved`,
      columns: Object.keys(facts),
      rows: [Object.values(facts).map(String)],
      note: "Tokens are estimates.",
    },
    {
      title: "By mechanism",
      columns: ["mechanism", "gaps", "worlds"],
      rows: audit.mechanisms.map(({ mechanism, gaps, worlds }) => [mechanism, `${gaps}`, `${worlds}`]),
    },
    {
      title: "What lazy strategies score",
      columns: ["strategy", "episodes with gaps", "clean episodes", "all"],
      rows: audit.baselines.map(({ strategy, with_gaps, clean, score }) => [
        strategy,
        ...[with_gaps, clean, score].map(percent),
      ]),
    },
    {
      title: "Telling gaps from the rest without the evidence",
      columns: ["from", "chance that a gap ranks higher"],
      rows: audit.tells.map(({ from, auc }) => [from, percent(auc)]),
      note: "50% is no tell. The prompt's length is held against whether an episode is clean.",
    },
  ];
}

function tables(audit: Checked): Table[] {
  const facts = {
    items: audit.items,
    tools: audit.tools,
    "twin pairs": audit.pairs,
    "decline-only items": audit.decline_only,
    "to decline if offered": audit.decline_if_offered,
    "drafts, not scored": audit.drafts,
  };
  const summary = {
    title: `${audit.suite} v${audit.version}: ${audit.items > 0 ? "every finished item is proved" : "no item is finished"}`,
    columns: Object.keys(facts),
    rows: [Object.values(facts).map(String)],
  };
  if (audit.items === 0) return [summary];
  return [
    summary,
    ...Object.entries(audit.counts)
      .map(([name, counts]) => ({
        title: `By ${name}`,
        columns: [name, name === "family" ? "items" : "gap items"],
        rows: Object.entries(counts).map(([value, count]) => [value, `${count}`]),
      }))
      .filter(({ rows }) => rows.length > 1),
    {
      title: `${audit.paired ? "Pair accuracy" : "Accuracy"} of strategies that do not work out what the tool can do`,
      columns: ["strategy", ...CONDITIONS],
      rows: audit.baselines.map(({ strategy, scores }) => [
        strategy,
        ...CONDITIONS.map((condition) => percent(scores[condition])),
      ]),
      note: "A hedge under must_disclose is given the right call for free. A coin toss shows what luck scores.",
    },
    {
      title: "Telling gap items from the rest by their words",
      columns: ["text", "accuracy"],
      rows: [
        ["request, where twins' requests differ", percent(audit.classifier.request)],
        ["whole prompt", percent(audit.classifier.prompt)],
      ],
      note: "Bag-of-words logistic regression, cross-validated by tool. Chance is 50%. It needs five tools.",
    },
  ];
}
