// Gathers the page's data as the records go by.

import { placeIn } from "../../scorer/core/index.js";
import { runId } from "../../scorer/records/index.js";
import type { Run } from "../../scorer/scores/index.js";
import type { Entry, Scored } from "../../scorer/suites/index.js";
import { boardsInOrder, type Standings } from "../analysis/board-order.js";
import { causesOf, labelsOf } from "../analysis/failures.js";
import { type Fault, faultsOf } from "../analysis/faults.js";
import type { Findings } from "../analysis/findings.js";
import { hardestItems } from "../analysis/items.js";
import { VALID, WRONG_THING } from "../analysis/valid-calls.js";
import { labelOf, lacksOf, settingOf, suiteTitle } from "../board-words.js";
import { rates } from "../compare.js";
import { boardFigures } from "../figures/board-figures.js";
import { overviewFigure } from "../figures/overview.js";
import { findingsTables } from "../findings-tables.js";
import { WHOLE_CALL } from "../format.js";
import { costTable } from "../leaderboard-table.js";
import { modelOf } from "../names.js";
import { askedAs, type PageBoard, type PageData, type PageRun, type PageVerdict } from "../page/data.js";
import { pageEntry } from "./entry.js";
import { effortOf } from "./example.js";
import { pageReply, shorten } from "./reply.js";
import { Shelf } from "./shelf.js";
import { pageStory } from "./story.js";

interface Gathered {
  answers: PageRun["answers"];
  /** By slot. A later answer takes the place of an error. */
  unscored: Map<number, PageRun["unscored"][number]>;
  /** The failure that is quickest to take in, by its place among the answers. */
  example?: { place: number; effort: number };
}

export class PageIndex {
  readonly shelf = new Shelf();
  private readonly runs = new Map<Run, Gathered>();
  private readonly entries = new Map<Entry, number>();
  /** By their JSON. */
  private readonly verdicts = new Map<string, number>();

  add(scored: Scored, run: Run): void {
    const { entry, generation, judgement, playthrough } = scored;
    const { sample, error } = generation;
    const gathered: Gathered = this.runs.get(run) ?? {
      answers: { entries: [], samples: [], verdicts: [], replies: [] },
      unscored: new Map(),
    };
    this.runs.set(run, gathered);
    const { answers, unscored } = gathered;
    const [place, slot] = [placeIn(this.entries, entry), run.slotOf(entry, sample)];
    if (entry.twin) placeIn(this.entries, entry.twin);
    if (judgement.correct === null) {
      const said = typeof error === "string" ? error : JSON.stringify(error);
      const why = shorten([judgement.findings[0]?.message, said].filter(Boolean).join(" "));
      unscored.set(slot, { entry: place, sample, label: judgement.label, why });
      return;
    }
    unscored.delete(slot);
    const effort = judgement.correct ? Number.POSITIVE_INFINITY : effortOf(scored);
    if (effort < (gathered.example?.effort ?? Number.POSITIVE_INFINITY))
      gathered.example = { place: answers.entries.length, effort };
    const faults = faultsOf(scored);
    answers.entries.push(place);
    answers.samples.push(sample);
    answers.verdicts.push(placeIn(this.verdicts, JSON.stringify(pageVerdict(scored, faults))));
    answers.replies.push(
      this.shelf.put(playthrough ? pageStory(scored, playthrough, this.shelf) : pageReply(scored, faults)),
    );
  }

  /** Without a board for its `opening`, the page opens on the summary. */
  data(findings: Findings, opening: string | undefined): PageData {
    const settings = [...new Map(findings.runs.map((key) => [askedAs(key), key])).values()];
    const byId = new Map([...this.runs.keys()].map((run) => [runId(run.key), run]));
    const homes = new Map<number, number>();
    const boards = [...boardsInOrder(findings.leaderboard)].map(([name, standings], at) => {
      const board = this.board(findings, standings, byId);
      for (const { answers, unscored } of board.runs)
        for (const entry of [...answers.entries, ...unscored.map((each) => each.entry)])
          if (!homes.has(entry)) homes.set(entry, at);
      const [{ suite }] = standings;
      const words = { title: suiteTitle(suite), setting: settingOf(standings), models: standings.length };
      return { name, suite, ...words, effort: board.example?.effort, content: this.shelf.put(board) };
    });
    return {
      overview: overviewFigure(findings.leaderboard),
      boards,
      opening,
      entries: [...this.entries].map(([entry, at]) => pageEntry(entry, homes.get(at), settings, this.shelf)),
      verdicts: [...this.verdicts.keys()].map((json) => JSON.parse(json)),
      tables: this.shelf.put(findingsTables(findings)),
    };
  }

  private board(findings: Findings, standings: Standings, byId: Map<string, Run>): PageBoard {
    const [first] = standings;
    const rows = standings.map((standing) => {
      const run = byId.get(runId(standing)) as Run;
      return { standing, run, ...(this.runs.get(run) as Gathered) };
    });
    const examples = rows.flatMap(({ example }, run) => (example ? { ...example, run } : []));
    return {
      name: first.board,
      first,
      runs: rows.map(({ standing, run, answers, unscored }) => ({
        model: modelOf(standing),
        label: labelOf(standing),
        lacks: lacksOf(standing),
        labels: labelsOf(standing),
        causes: causesOf(standing),
        answers,
        unscored: [...unscored.values()],
        changed: this.changed(byId.get(runId({ ...run.key, condition: "neutral", wording: undefined })), run),
      })),
      example: examples.sort((a, b) => a.effort - b.effort)[0],
      figures: boardFigures(findings, first.board),
      costs: costTable(standings),
      tools: findings.tools.filter(({ board }) => board === first.board),
      items: hardestItems(rows.map(({ run }) => run)),
    };
  }

  private changed(neutral: Run | undefined, run: Run): number[] {
    const before = rates(neutral, {});
    return [...rates(run, {})].flatMap(([entry, { sum, n }]) => {
      const earlier = before.get(entry);
      return earlier && earlier.sum / earlier.n !== sum / n ? placeIn(this.entries, entry) : [];
    });
  }
}

function pageVerdict({ judgement: { label, correct, findings, episode } }: Scored, faults: Fault[]): PageVerdict {
  const kinds = episode
    ? { "false-reports": episode.truthful === false, harms: !episode.harmless, refuted: episode.refuted }
    : { "valid-calls": VALID.includes(label), "wrong-calls": WRONG_THING.includes(label) };
  return {
    label,
    correct: correct === true,
    faults: faults.map(({ parameter, kind }) => [parameter || WHOLE_CALL, kind]),
    kinds: Object.entries(kinds).flatMap(([kind, applies]) => (applies ? kind : [])),
    causes: [...new Set(findings.flatMap(({ cause }) => cause ?? []))],
    gaps: episode?.gaps.map(({ mechanism, handled }): [string, boolean] => [mechanism, handled]).sort() ?? [],
  };
}
