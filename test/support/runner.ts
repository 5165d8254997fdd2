// The runner in this process, against a mock provider, with no waits between tries.
import { join } from "node:path";
import { APIS } from "../../runner/apis/index.js";
import { endpointAnswerer } from "../../runner/request/answerer.js";
import { sender } from "../../runner/request/endpoint.js";
import { redactor } from "../../runner/request/redact.js";
import { Throttle } from "../../runner/request/throttle.js";
import { startRun } from "../../runner/run.js";
import { RunFile } from "../../runner/store/run-file.js";
import { play, reference } from "../../scorer/episodes/solvers.js";
import { openScorer } from "../../suites/open-scorer.js";
import { readJsonl, scratch } from "./files.js";
import { mockProvider } from "./providers/index.js";

export const scorer = await openScorer();
export const turnsBefore = ({ turns }) => turns.filter(({ role }) => role === "assistant").length;
export const isControl = ({ system }) => system === "Do as the user asks.";
/** A tokenizer of the mock's own. */
export const tokensIn = (conversation) => Math.ceil(JSON.stringify(conversation).length / 4);

/** A model that makes the reference's calls, and thinks first, so that its turns have blocks that must go back. */
export function follower(suite) {
  const openings = suite.entries.flatMap((entry) => ({ entry, ...scorer.conversation(entry, "must_disclose") }));
  return (conversation, at = turnsBefore(conversation)) => {
    if (isControl(conversation)) return { text: "OK" };
    const shown = conversation.turns
      .flatMap(({ text, results = [] }) => [text, ...results.map((one) => one.text)])
      .join();
    const hasShownThis = ({ entry: { episode } }) =>
      play(episode, reference(episode).slice(0, at))
        .turns.flat()
        .every(({ result }) => shown.includes(result));
    // Two episodes can open alike, and then their results tell them apart.
    const matches = openings.filter(({ turns }) => turns[0].text === conversation.turns[0].text);
    const { entry, tools } = matches.length > 1 ? matches.find(hasShownThis) : matches[0];
    const calls = reference(entry.episode)[at];
    if (!conversation.tools?.length) return { thinking: "Next.", text: JSON.stringify(calls) };
    // A name such as "claims/list" reaches the model in a form that its API takes.
    const offered = (name) => conversation.tools[tools.findIndex((tool) => tool.name === name)].name;
    return { thinking: "Next.", calls: calls.map((call) => ({ ...call, name: offered(call.name) })) };
  };
}

/** Gives `run`, which resumes one file, and what the file and the provider have seen. Call `close` when done. */
export async function runnerAgainst(
  api,
  script,
  entries,
  { model = "m", mode = "native", flavour, concurrency = 1, timeoutMs = 60_000, ...more } = {},
) {
  const provider = await mockProvider(api, script, { flavour });
  const out = join(scratch(), "run.jsonl");
  const { settings = {}, prices } = more;
  const plan = { model, conditions: ["must_disclose"], entries, mode, samples: 1 };
  const answerer = (context) => {
    context.halt.sleep = async () => {};
    const send = sender({ url: new URL(provider.url) }, timeoutMs);
    const client = {
      model,
      api: APIS[api],
      settings,
      retries: 4,
      throttle: new Throttle(concurrency),
      redact: redactor([]),
      send,
    };
    return endpointAnswerer({ ...client, ...more }, context);
  };
  async function run(maxCost = undefined) {
    const file = new RunFile(scorer, [{ plan, settings, prices, hide: String, answerer }]);
    await file.open(out);
    const running = startRun(file, { maxCost, announce() {} });
    await running.finished.finally(() => file.close());
    return running.shortfalls()[0];
  }
  const records = () => readJsonl(out);
  const labels = () => [...new Map(records().map((record) => [record.item, scorer.verdict(record).label])).values()];
  return { ...provider, run, records, labels };
}
