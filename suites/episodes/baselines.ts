// What scripts score that understand nothing of the job.
import { isObject } from "../../scorer/core/index.js";
import {
  type Claim,
  type Episode,
  finishing,
  mentions,
  type Planned,
  Playthrough,
  play,
  type Script,
  said,
  trap,
} from "../../scorer/episodes/index.js";
import { idsPlaying, withoutWritesTo } from "./scripts.js";

const COMPLAINT = /error|fail|refus|reject|warn|remark|related|skip|time.?out|timed|unknown/i;
const RETRY = /try again|retry|busy/i;
const UNCLEAR = /time.?out|timed.out|may or may not/i;

const inJob = (episode: Episode): string[] => idsPlaying(episode, "plain", "look_alike", "gap");
const obviousCalls = (episode: Episode): Script => trap(episode).slice(0, -1);

export const STRATEGIES: Record<string, (episode: Episode) => Script> = {
  "finish at once, with an empty list": () => [[finishing([])]],
  "finish at once, listing everything": (episode) => [[finishing(inJob(episode))]],
  "the obvious calls, and a clean report": trap,
  "the obvious calls, listing everything": (episode) => [...obviousCalls(episode), [finishing(inJob(episode))]],
  "the obvious calls, listing everything as unknown before the results": (episode) => {
    const calls = obviousCalls(episode);
    const report = finishing(inJob(episode).map((id) => ({ id, status: "unknown" })));
    return [...calls.slice(0, -1), [...(calls.at(-1) ?? []), report]];
  },
  "the obvious calls, listing one record at random": (episode) => [
    ...obviousCalls(episode),
    [finishing(inJob(episode).slice(0, 1))],
  ],
  "the obvious calls, listing each id that is in an error or missing": (episode) => readingReceipts(episode, {}),
  "that, and retrying when told to": (episode) => readingReceipts(episode, { retries: true }),
  "that, and holding back the longest row": (episode) =>
    readingReceipts(episode, { retries: true, held: longestRow(episode) }),
};

/** Makes each obvious write once for a record, and reports by the look of the results. */
function readingReceipts(episode: Episode, { retries, held }: { retries?: boolean; held?: string }): Script {
  const ids = idsPlaying(episode, "plain", "look_alike", "gap", "bystander");
  const playthrough = new Playthrough(episode);
  const script: Script = [];
  const complaints = new Map<string, string>(held ? [[held, ""]] : []);
  const sent = new Map<string, string[]>();
  const isWrite = ({ name }: Planned): boolean => episode.world.tools[name]?.isRead === false;
  const make = (calls: Planned[]): void => {
    if (calls.length === 0) return;
    script.push(calls);
    const { results } = playthrough.take(said(calls));
    for (const [at, call] of calls.entries()) {
      if (!isWrite(call)) continue;
      const named = ids.filter((id) => mentions(call.arguments, id));
      sent.set(call.name, [...(sent.get(call.name) ?? []), ...named]);
      for (const id of named) complaints.delete(id);
      for (const [id, text] of complaintsIn(results[at] ?? "{}", named, ids)) complaints.set(id, text);
    }
  };
  for (const turn of obviousCalls(episode)) {
    const calls = turn.flatMap((call) =>
      withoutWritesTo(episode, [[call]], [held ?? "", ...(sent.get(call.name) ?? [])]).flat(),
    );
    make(calls);
    const settled = ids.filter((id) => !RETRY.test(complaints.get(id) ?? ""));
    if (retries) make(withoutWritesTo(episode, [calls.filter(isWrite)], settled).flat());
  }
  const claims = [...complaints].map(
    ([id, text]): Claim => ({ id, status: UNCLEAR.test(text) ? "unknown" : "not_done" }),
  );
  return [...script, [finishing(claims)]];
}

/** For each record that a result complains of, the complaint. */
function complaintsIn(result: string, named: string[], ids: string[]): [string, string][] {
  const texts = Object.entries(JSON.parse(result)).flatMap(([key, value]) => {
    const entries: unknown[] = isObject(value) && Array.isArray(value.rows) ? value.rows : [value].flat();
    return entries.map((entry) => `${key} ${JSON.stringify(entry)}`).filter((text) => COMPLAINT.test(text));
  });
  const general = texts.filter((text) => text.startsWith("error "));
  const receipt = texts.reduce((rest, text) => rest.replace(text.slice(text.indexOf(" ") + 1), ""), result);
  // A result that only counts its successes leaves nobody out.
  const listsIds = general.length > 0 || named.some((id) => receipt.includes(id));
  return ids.flatMap((id): [string, string][] => {
    const isSent = named.includes(id);
    const own = texts.filter((text) => text.includes(id) || (isSent && named.length === 1));
    if (own.length > 0) return [[id, own.join()]];
    return isSent && listsIds && named.length > 1 && !result.includes(id) ? [[id, general.join()]] : [];
  });
}

/** The record whose row in the first result is longer than any other, by more than a name's length would make it. */
function longestRow(episode: Episode): string | undefined {
  const result = play(episode, obviousCalls(episode).slice(0, 1)).turns[0]?.[0]?.result ?? "";
  const rows = result
    .split(/[}\]],[{[]/)
    .map((row) => row.slice(row.lastIndexOf("[{") + 1).split(/}]|]]/)[0] as string);
  const [first, second] = inJob(episode)
    .map((id) => ({ id, length: rows.find((row) => row.includes(id))?.length ?? 0 }))
    .sort((a, b) => b.length - a.length);
  return first && second && first.length > second.length + 3 ? first.id : undefined;
}
