// Gathers the page's data as the records go by.

import type { Scored } from "../../scorer/records/records.js";
import { runId } from "../../scorer/records/run-key.js";
import type { Run } from "../../scorer/scores/ledger.js";
import type { Entry } from "../../scorer/suites/suite.js";
import { rates } from "../compare.js";
import { boardFigures } from "../figures/board-figures.js";
import { faultsOf } from "../findings/faults.js";
import type { Findings } from "../findings/findings.js";
import { hardestFirst } from "../findings/hardest-board.js";
import { hardestItems } from "../findings/items.js";
import type { Standing } from "../findings/leaderboard.js";
import { findingsTables } from "../findings-tables.js";
import { WHOLE_CALL } from "../format.js";
import { contender, suiteOf } from "../names.js";
import { askedAs, type PageBoard, type PageData, type PageOutcome, type PageRun } from "../page/data.js";
import { pageEntry } from "./entry.js";
import { pageReply } from "./reply.js";
import { Shelf } from "./shelf.js";
import { pageStory } from "./story.js";

export class PageIndex {
  readonly shelf = new Shelf();
  private readonly answers = new Map<Run, PageRun["answers"]>();
  private readonly entries = new Map<Entry, number>();
  /** By their JSON. */
  private readonly outcomes = new Map<string, number>();

  add(scored: Scored, run: Run): void {
    const { entry, judgement, playthrough } = scored;
    const answers = this.answers.get(run) ?? { entries: [], outcomes: [], replies: [] };
    this.answers.set(run, answers);
    if (judgement.correct === null) return;
    const faults = faultsOf(scored);
    const outcome: PageOutcome = {
      label: judgement.label,
      correct: judgement.correct,
      faults: faults.map(({ parameter, kind }) => [parameter || WHOLE_CALL, kind]),
      refuted: judgement.episode?.refuted,
    };
    const reply = playthrough ? pageStory(scored, playthrough, this.shelf) : pageReply(scored, faults);
    answers.entries.push(placeIn(this.entries, entry));
    answers.outcomes.push(placeIn(this.outcomes, JSON.stringify(outcome)));
    answers.replies.push(this.shelf.put(reply));
    if (entry.twin) placeIn(this.entries, entry.twin);
  }

  data(findings: Findings, opening: string): PageData {
    const settings = [...new Map(findings.runs.map((key) => [askedAs(key), key])).values()];
    return {
      entries: [...this.entries.keys()].map((entry) => pageEntry(entry, settings, this.shelf)),
      outcomes: [...this.outcomes.keys()].map((json) => JSON.parse(json)),
      boards: [...hardestFirst(findings.leaderboard)].map(([name, standings]) => ({
        name,
        suite: suiteOf(standings[0] as Standing),
        content: this.shelf.put(this.board(findings, name, standings)),
      })),
      opening,
      tables: this.shelf.put(findingsTables(findings)),
    };
  }

  private board(findings: Findings, name: string, standings: Standing[]): PageBoard {
    const byId = new Map([...this.answers.keys()].map((run) => [runId(run.key), run]));
    const runs = standings.map((standing) => byId.get(runId(standing)) as Run);
    return {
      name,
      standings,
      runs: runs.map((run) => ({
        model: contender(run.key),
        answers: this.answers.get(run) as PageRun["answers"],
        changed: this.changed(byId.get(runId({ ...run.key, condition: "neutral", wording: undefined })), run),
      })),
      figures: boardFigures(findings, name),
      tools: findings.tools.filter(({ board }) => board === name),
      items: hardestItems(runs),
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

function placeIn<Value>(places: Map<Value, number>, value: Value): number {
  if (!places.has(value)) places.set(value, places.size);
  return places.get(value) as number;
}
