import { serve } from "../../play/mcp/stdio.js";
import { Transcript } from "../../play/transcript.js";
import { proveFresh } from "../../suites/episodes/prove-fresh.js";
import { openScorer } from "../../suites/open-scorer.js";
import type { PlayerOptions } from "./play.js";

export async function run(id: string, options: PlayerOptions & { restart?: boolean }): Promise<void> {
  const scorer = await openScorer(options.suite);
  await proveFresh([scorer.entry(id)]);
  await serve(scorer, Transcript.begin(scorer, id, { model: options.model, run: options.name }), options);
}
