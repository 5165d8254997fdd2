import type { Playthrough } from "../../scorer/episodes/playthrough.js";

/** Ids and figures take more tokens than prose. */
const BYTES_A_TOKEN = 3;

/** An estimate of the input over all turns, each of which sends the whole conversation again. */
export function inputTokens({ conversation, turns }: Playthrough): number {
  let [sent, total] = [Buffer.byteLength(JSON.stringify(conversation)), 0];
  for (const steps of turns) {
    total += sent;
    for (const step of steps) sent += Buffer.byteLength(step.name + JSON.stringify(step.arguments) + step.result);
  }
  return Math.round(total / BYTES_A_TOKEN);
}
