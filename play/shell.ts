// `toolgap play`: each command takes one turn, after those that the file holds.
import { excerpt, InputError, isObject, LIMITS, messageOf } from "../scorer/core/index.js";
import type { Planned } from "../scorer/episodes/index.js";
import type { Scorer } from "../scorer/scorer.js";
import { PLAY_ELSEWHERE, SavedTranscript } from "./saved-transcript.js";
import { type Transcript, turnOfCalls } from "./transcript.js";

/** Brings a blank transcript up to date, and gives the results of the new turn. */
export async function playTurn(scorer: Scorer, transcript: Transcript, file: string, json: string): Promise<string[]> {
  const calls = parseCalls(json);
  const turn = transcript.heading.mode === "text" ? { reply: json.trim() } : turnOfCalls(calls);
  const generation = () => transcript.generation({ via: "play" });
  let results: string[] = [];
  await new SavedTranscript(scorer, generation(), file).update((saved) => {
    if (saved?.judgement.correct === null)
      throw new InputError(`the saved turns cannot go on. ${saved.judgement.findings[0]?.message}`, PLAY_ELSEWHERE, {
        file,
      });
    for (const earlier of saved?.stored.turns ?? []) transcript.take(earlier);
    if (transcript.isOver) throw new InputError("this episode is over", `to play it again, ${PLAY_ELSEWHERE}`);
    results = transcript.take(turn).map(({ result }) => result);
    return generation();
  });
  return results;
}

function parseCalls(json: string): Planned[] {
  if (json.length > LIMITS.replyCharacters) refuse(`is longer than the limit of ${LIMITS.replyCharacters} characters`);
  let parsed: unknown;
  try {
    // Trimming also removes a byte-order mark.
    parsed = JSON.parse(json.trim());
  } catch (error) {
    refuse(`is not JSON (${messageOf(error)})`);
  }
  return [parsed].flat().map((call) => {
    if (!isObject(call) || typeof call.name !== "string") refuse("has an entry without a name");
    const key = "arguments" in call ? "arguments" : "parameters";
    const stray = Object.keys(call).find((other) => other !== "name" && other !== key);
    if (stray !== undefined) refuse(`has a call with the key ${excerpt(stray)}`);
    return { name: call.name, arguments: call[key] };
  });
}

function refuse(problem: string): never {
  throw new InputError(`--calls ${problem}, so no turn was taken`, 'write it like [{"name": "…", "arguments": {…}}]');
}
