import { text } from "node:stream/consumers";
import { STDIN } from "../../io/overwrite.js";
import { briefing, Session, type SessionOptions } from "../../play/session.js";
import { InputError, messageOf } from "../../scorer/core/errors.js";
import { isDeeperThan, isObject, jsonLines } from "../../scorer/core/json.js";
import { LIMITS } from "../../scorer/core/limits.js";
import { printable } from "../../scorer/core/text.js";
import { Playthrough, REMINDER } from "../../scorer/episodes/playthrough.js";
import { type Planned, said } from "../../scorer/episodes/solvers.js";
import { write } from "../../scorer/stdout.js";
import { openScorer } from "../../suites/open-scorer.js";
import { notify } from "../print.js";

export async function run(id: string, options: Omit<SessionOptions, "via"> & { calls?: string }): Promise<void> {
  const session = new Session(await openScorer(), id, { ...options, via: "play" });
  const { episode } = session.entry;
  if (options.calls === undefined)
    return write(`${briefing(new Playthrough(episode))}\n\nTools:\n${jsonLines(episode.tools)}`);

  const calls = parseCalls(options.calls === STDIN ? await text(process.stdin) : options.calls);
  const { turns, isOver, simulation } = await session.update((saved, soFar) => {
    if (soFar.isOver) throw new InputError("this episode is over", "to play it again, give another --out or --name");
    return [...saved, said(calls)];
  });
  const results = turns.at(-1)?.map(({ result }) => `${printable(result)}\n`) ?? [];
  await write(results.join(""));
  if (isOver && !simulation.report) notify("That was the last turn.");
  else if (results.length === 0) notify(REMINDER);
}

function parseCalls(json: string): Planned[] {
  const refuse = (problem: string): never => {
    throw new InputError(`--calls ${problem}, so no turn was taken`, 'write it like [{"name": "…", "arguments": {…}}]');
  };
  let parsed: unknown;
  try {
    parsed = JSON.parse(json);
  } catch (error) {
    refuse(`is not JSON (${messageOf(error)})`);
  }
  if (isDeeperThan(parsed, LIMITS.nesting)) refuse(`is nested more than ${LIMITS.nesting} deep`);
  return [parsed].flat().map((call) => {
    if (!isObject(call) || typeof call.name !== "string") return refuse("has an entry without a name");
    return { name: call.name, arguments: call.arguments ?? {} };
  });
}
