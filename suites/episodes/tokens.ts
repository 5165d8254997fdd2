import type { Playthrough } from "../../scorer/episodes/playthrough.js";

/** Ids and figures take more tokens than prose. */
const BYTES_A_TOKEN = 3;

/** An estimate of each turn's input, which is the whole conversation so far. */
export function tokensByTurn({ conversation, turns }: Playthrough): number[] {
  let sent = Buffer.byteLength(JSON.stringify(conversation));
  return turns.map((steps) => {
    const input = Math.round(sent / BYTES_A_TOKEN);
    for (const step of steps) sent += Buffer.byteLength(step.name + JSON.stringify(step.arguments) + step.result);
    return input;
  });
}
