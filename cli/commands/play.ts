import { text } from "node:stream/consumers";
import { STDIN } from "../../io/overwrite.js";
import { playTurn } from "../../play/shell.js";
import { Transcript } from "../../play/transcript.js";
import { jsonLines, printable } from "../../scorer/core/index.js";
import { REMINDER } from "../../scorer/episodes/index.js";
import type { Mode } from "../../scorer/records/index.js";
import { write } from "../../scorer/stdout.js";
import { proveFresh } from "../../suites/episodes/prove-fresh.js";
import { openScorer } from "../../suites/open-scorer.js";
import { notify } from "../print.js";

export interface PlayerOptions {
  model: string;
  name?: string;
  out: string;
  suite?: string;
}

interface Options extends PlayerOptions {
  mode?: Mode;
  subset?: number;
  calls?: string;
}

export async function run(id: string, options: Options): Promise<void> {
  const { model, name, out, suite, mode, subset, calls } = options;
  const scorer = await openScorer(suite);
  await proveFresh([scorer.entry(id)]);
  const transcript = Transcript.begin(scorer, id, { model, run: name, mode, subset });
  // The prompt of text mode lists the tools itself.
  const tools = mode === "text" ? "" : `\nTools:\n${jsonLines(transcript.episode.tools)}`;
  if (calls === undefined) return write(`${transcript.job}\n${tools}`);

  const results = await playTurn(scorer, transcript, out, calls === STDIN ? await text(process.stdin) : calls);
  if (transcript.fault) throw transcript.fault;
  await write(results.map((result) => `${printable(result)}\n`).join(""));
  if (transcript.isOver) notify(`That was the last turn. Its transcript is in ${out}, for toolgap score and show.`);
  else if (results.length === 0) notify(REMINDER);
}
