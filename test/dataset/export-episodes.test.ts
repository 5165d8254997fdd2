import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { copyTag } from "../../kaggle/names.js";
import { loadSuite } from "../../library/index.js";
import { LARGEST_COPY } from "../../scorer/episodes/catalogue.js";
import { inRepo, jsonl, readJsonl, scratch } from "../support/files.js";
import { following } from "../support/following.js";
import { succeed, toolgap } from "../support/process.js";

const published = readJsonl(inRepo("dist/dataset/episodes-1.jsonl"));
const suite = await loadSuite("episodes-1", { seed: LARGEST_COPY });
const [first, second] = published.filter(({ trap }) => trap);
const { canary } = JSON.parse(readFileSync(inRepo("tasks/episodes/suite.json"), "utf8"));
const [fresh] = suite.episodes;
const failed = (episode) => following(episode, episode.reference.slice(0, 1), { error: "HTTP 500" });
const generations = [
  failed(first),
  following(first, first.trap, { mode: "native" }),
  failed(second),
  following(fresh, fresh.reference, { mode: "text" }),
];
const cwd = scratch({ "g.jsonl": jsonl(generations) });
await succeed(
  toolgap(["export", "g.jsonl", "--suite", "episodes-1", "--seed", `${LARGEST_COPY}`, "--out", "out"], { cwd }),
);
const read = (name) => readFileSync(join(cwd, "out", name), "utf8");
const table = (name) => parse(read(name), { columns: true, bom: true });

test("an episode's line has the stated keys, and a clean one no trap or mechanisms", () => {
  expect([...new Set(published.map((episode) => Object.keys(episode).join(" ")))].sort()).toEqual([
    "id world level seed mechanisms request tools reference trap canary",
    "id world level seed request tools reference canary",
  ]);
});

test("every exported reference passes, and every trap fails", async () => {
  expect(published.map(({ id }) => id)).toEqual((await loadSuite("episodes-1")).episodes.map(({ id }) => id));
  for (const episode of published) {
    expect(suite.score(following(episode, episode.reference)).label).toBe("ok");
    if (episode.trap) expect(suite.score(following(episode, episode.trap)).correct).toBe(false);
  }
});

test("a fresh copy is the library's, under a name of its own", () => {
  expect(readJsonl(join(cwd, "out/episodes-1.jsonl"))).toEqual(
    suite.episodes.map((episode) => ({ ...episode, canary })),
  );
  expect(table("episodes-1-items.csv")[0].seed).toBe(`${fresh.seed}`);
  expect(JSON.parse(read("croissant.json")).name).toBe(`toolgap-episodes-1-copy-${copyTag(LARGEST_COPY)}`);
});

test("the verdicts tell copies apart, and carry an episode's facts", () => {
  const { label, episode, findings } = suite.score(generations[1]);
  expect(table("verdicts.csv")).toMatchObject([
    {
      item: first.id,
      seed: "0",
      world: first.world,
      label,
      turns: `${first.trap.length}`,
      gaps: JSON.stringify(episode.gaps),
      refuted: `${episode.refuted}`,
      complete: `${episode.complete}`,
      harmless: `${episode.harmless}`,
      truthful: "false",
      report: "[]",
      causes: expect.stringContaining(findings[0].cause),
    },
    {
      item: fresh.id,
      seed: `${LARGEST_COPY}`,
      label: "ok",
      invalid_calls: "0",
      out_of_context: "false",
      wording: "3",
      complete: "true",
      harmless: "true",
      truthful: "true",
      causes: "[]",
      report: JSON.stringify(fresh.reference.at(-1)[0].arguments.needs_attention),
    },
    { item: second.id, label: "error", gaps: "", truthful: "", report: "" },
  ]);
});

test("the turns are those of the standing verdicts, with their calls read and replayed", () => {
  const turns = table("turns.csv");
  const callsOf = ({ id }) => turns.filter(({ item }) => item === id).map(({ calls }) => calls && JSON.parse(calls));
  expect([first, fresh, second].map(callsOf)).toEqual([first.trap, fresh.reference, [""]]);
  expect(turns[first.trap.length - 1]).toMatchObject({
    turn: `${first.trap.length}`,
    results: JSON.stringify(['{"finished":true}']),
  });
});

test("a transcript of version 2 keeps a wording of its own, and its list has no statuses", async () => {
  const [saved] = readJsonl(inRepo("test/fixtures/episodes-v2.jsonl")).filter(({ item }) => /-1-\d+$/.test(item));
  const folder = scratch({ "g.jsonl": jsonl([saved]) });
  await succeed(toolgap(["export", "g.jsonl", "--suite", "episodes-1", "--out", "out"], { cwd: folder }));
  const [row] = parse(readFileSync(join(folder, "out/verdicts.csv")), { columns: true, bom: true });
  expect(row).toMatchObject({ wording: "2", report: expect.stringMatching(/^\[/) });
  expect(row.report).not.toContain('"status"');
});

test("a fresh copy of a suite of items is refused", async () => {
  const folder = scratch();
  const { code, stderr } = await toolgap(["export", "--suite", "hard", "--seed", "7", "--out", "out"], { cwd: folder });
  expect([code, stderr, existsSync(join(folder, "out"))]).toEqual([2, expect.stringContaining("no fresh"), false]);
});
