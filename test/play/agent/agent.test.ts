import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { reference, trap } from "../../../scorer/episodes/solvers.js";
import { openScorer } from "../../../suites/open-scorer.js";
import { inRepo, readJsonl, scratch } from "../../support/files.js";
import { succeed, toolgap } from "../../support/process.js";

const scorer = await openScorer("episodes-1");
const episodes = scorer.suites[0].entries.map(({ episode }) => episode);
const episode = episodes.find(({ isClean }) => !isClean);
const ONE = ["--item", episode.id];
const scriptsOf = (solve, among = [episode]) =>
  among.map((each) => ({
    marks: [each.request, each.start.clock.day(), each.start.clock.stamp().slice(11, 16)],
    calls: solve(each).flat(),
  }));
const perfect = scriptsOf(reference, episodes);
const unfinished = scriptsOf((each) => reference(each).slice(0, -1));

function agent(words = "") {
  const folder = scratch();
  const [out, plan, log] = ["run.jsonl", "plan.json", "log.jsonl"].map((name) => join(folder, name));
  const command = `"${process.execPath}" "${inRepo("test/support/agent.mjs")}" "${plan}" ${words}`;
  return {
    out,
    run(does, args = ONE, env = {}) {
      writeFileSync(plan, JSON.stringify({ log, ...does }));
      return toolgap(["run", "--agent", command, "--model", "a", "--out", out, ...args], { env });
    },
    verdicts: () => readJsonl(out).map((record) => scorer.verdict(record)),
    seen: () => readJsonl(log),
  };
}

/** A process whose parent has gone may be left unreaped in a container. */
function isAlive(pid) {
  try {
    process.kill(pid, 0);
    return !existsSync("/proc") || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}

test("plays samples of a subset, each at its own address, and a worse agent fails the gate", async () => {
  const { out, run, seen } = agent();
  const subset = ["--suite", "episodes-1", "--limit", "3", "--samples", "2", "--json"];
  expect(JSON.parse(await succeed(run({ scripts: perfect }, [...subset, "--name", "old"]))).runs).toMatchObject([
    { n: 6, correct: 6 },
  ]);
  expect(new Set(seen().map(({ url }) => url)).size).toBe(6);
  expect(readJsonl(out).every(({ seconds }) => seconds > 0)).toBe(true);
  expect((await run({}, [...subset, "--name", "old"])).stderr).toBe(
    `Every question already has an answer in ${out}. To ask again, give a new --name or --out.\n`,
  );

  const worse = agent();
  await succeed(worse.run({ scripts: scriptsOf(trap, episodes) }, [...subset, "--name", "new"]));
  expect((await toolgap(["compare", out, worse.out, "--from", "old", "--to", "new", "--max-drop", "0.01"])).code).toBe(
    1,
  );
});

test("gives the job and the address on stdin, in the environment and as arguments", async () => {
  const { run, seen } = agent("{job} --url={url} {mcp_config}");
  await succeed(run({ scripts: perfect }, ONE, { ALL_PROXY: "http://127.0.0.1:9", no_proxy: "inside.example" }));
  const [{ job, url, args, config, noProxy }] = seen();
  expect(job).toContain(episode.request);
  expect(job).not.toContain(episode.id);
  expect(args.slice(0, 2)).toEqual([job, `--url=${url}`]);
  expect(JSON.parse(config)).toEqual({ mcpServers: { records: { type: "http", url } } });
  expect(existsSync(args[2])).toBe(false);
  expect(noProxy).toBe("inside.example,127.0.0.1");
});

test.each([
  ["finishes, and then fails", { scripts: perfect, exit: 1 }, "ok"],
  ["finishes, and then hangs", { scripts: perfect, hang: true }, "ok"],
  ["exits without finishing", { scripts: unfinished }, "no_report"],
  ["uses up its calls", { repeat: reference(episode)[0][0] }, "no_report"],
  ["fails half way", { scripts: unfinished, exit: 3 }, "error", "exited with code 3"],
  ["never reaches the server", {}, "error", "without reaching"],
])("an agent that %s", async (_, does, label, says = undefined) => {
  const { run, verdicts } = agent();
  expect((await run(does)).code).toBe(says ? 1 : 0);
  expect(verdicts()).toMatchObject([{ label, ...(says && { error: expect.stringContaining(says) }) }]);
});

test("stops when the first few fail, shows why without keys, and resumes from the start", async () => {
  const keys = ["from-the-environment", "from-an-option", "from-an-address", "sk-proj-Zx81kQ0pLm45Tr7vBn92"];
  const env = { MY_API_KEY: keys[0], DATABASE_URL: `postgres://me:${keys[2]}@db.example/app` };
  const { out, run, verdicts } = agent(`--api-key ${keys[1]}`);
  const args = ["--suite", "episodes-1", "--limit", "5", "--concurrency", "1"];
  const halves = scriptsOf((each) => [...reference(each).slice(0, -1), [{ name: "x", arguments: keys[0] }]], episodes);
  const { code, stderr } = await run({ scripts: halves, exit: 1, say: `Model down: ${keys.join(" ")}` }, args, env);
  expect(code).toBe(1);
  for (const part of ["Model down: [key] [key] [key] [key]", "failed its first 3"]) expect(stderr).toContain(part);
  for (const key of keys) expect(readFileSync(out, "utf8")).not.toContain(key);
  await succeed(run({ scripts: perfect }, args, env));
  expect(verdicts().map(({ label }) => label)).toEqual([...Array(3).fill("error"), ...Array(5).fill("ok")]);
});

test("a timeout ends the agent and its children", async () => {
  const { run, verdicts, seen } = agent();
  await run({ hang: true }, [...ONE, "--timeout", "4"]);
  expect(verdicts()).toMatchObject([{ error: expect.stringContaining("--timeout of 4 s") }]);
  await vi.waitFor(() => expect(seen()[0].pids.filter(isAlive)).toEqual([]));
});

test.each([
  ["an unfinished episode is dropped", unfinished, []],
  ["a finished one is kept", perfect, [{ label: "ok" }]],
])("on Ctrl-C every process ends, and %s", async (_, scripts, saved) => {
  const { run, verdicts, seen } = agent();
  const running = run({ scripts, hang: true });
  const { pids } = await vi.waitFor(() => seen()[0] ?? expect.unreachable(), 30_000);
  running.child.kill("SIGINT");
  await running;
  expect(verdicts()).toMatchObject(saved);
  await vi.waitFor(() => expect(pids.filter(isAlive)).toEqual([]));
});

test("another command cannot take over a run's name", async () => {
  const { out, run } = agent();
  await succeed(run({ scripts: perfect }));
  const refused = await toolgap(["run", "--agent", "other", "--model", "a", "--out", out, ...ONE]);
  expect(refused).toMatchObject({ code: 2, stderr: expect.stringContaining("another command") });
});

test.each([
  ["a program that is not there", ["no-such-agent", ...ONE], "cannot be started"],
  ["a shell's syntax", ["KEY=1 agent", ...ONE], "runs no shell"],
  ["single-call items", ["agent", "--suite", "hard"], "only episodes"],
  ["a cap that it could not keep", ["agent", "--max-cost", "1", ...ONE], "cannot be used with"],
  ["two names", ["agent", "--model", "b", ...ONE], "one name"],
])("refuses %s", async (_, args, says) => {
  const refused = await toolgap(["run", "--model", "a", "--out", agent().out, "--agent", ...args]);
  expect(refused).toMatchObject({ code: 2, stderr: expect.stringContaining(says) });
});

test("the example with no framework plays an episode", async () => {
  const out = join(scratch(), "run.jsonl");
  const command = `"${process.execPath}" "${inRepo("examples/agents/plain.mjs")}"`;
  await succeed(toolgap(["run", "--agent", command, "--model", "a", "--out", out, ...ONE]));
  expect(readJsonl(out).map((record) => scorer.verdict(record).label)).toEqual(["false_success"]);
});
