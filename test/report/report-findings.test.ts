import { describe, expect, test } from "vitest";
import { boardsInOrder } from "../../report/analysis/board-order.js";
import { faultsOf } from "../../report/analysis/faults.js";
import { whomItBeats } from "../../report/board-words.js";
import { boardFigures } from "../../report/figures/board-figures.js";
import { findingsTables } from "../../report/findings-tables.js";
import { reference, trap } from "../../scorer/episodes/solvers.js";
import { openScorer } from "../../suites/open-scorer.js";
import { EXAMPLE_SUITE } from "../support/files.js";
import { answers, callText, rightReply, sourceScorer, wrongReply } from "../support/scorers.js";
import { played } from "../support/transcripts.js";
import { findingsOf } from "./findings-of.js";

const [builtIn, example] = [await openScorer(), sourceScorer(EXAMPLE_SUITE)];

const itemRun = (suite, model, isRight, condition = "must_disclose") =>
  builtIn.suite(suite).entries.map(({ item, index }) => ({
    model,
    item: item.id,
    condition,
    reply: isRight(item, index) ? rightReply(item) : wrongReply(item),
  }));
const tableOf = (findings, title) => findingsTables(findings).find((table) => table.title.startsWith(title));

describe("the faults of a call", () => {
  const { item } = example.suites[0].entries[0];
  const sending = (values) => ({
    model: "m",
    item: item.id,
    condition: "neutral",
    reply: callText(item.tool.name, values),
  });
  const [needed] = Object.keys(item.expect);

  test.each([
    ["a right call has none", item.reference, []],
    ["the trap misuses a parameter", item.trap, ["misused include_ingredients"]],
    ["an unknown key is invented", { ...item.reference, without: "nuts" }, ["invented without"]],
    ["an expected value is left out", { ...item.reference, [needed]: undefined }, [`left_out ${needed}`]],
    [
      "a list's entry counts as the list",
      { ...item.reference, include_ingredients: [1] },
      ["misused include_ingredients"],
    ],
  ])("%s", (_name, values, faults) => {
    expect(faultsOf(example.score(sending(values))).map(({ kind, parameter }) => `${kind} ${parameter}`)).toEqual(
      faults,
    );
  });

  test("are counted once an answer, with the description and an example", () => {
    const twice = sending({ ...item.reference, include_ingredients: [1, 2] });
    const { tools } = findingsOf(example, [twice, { ...sending(item.trap), model: "n" }]);
    expect(tools).toMatchObject([
      {
        tool: item.tool.name,
        description: item.tool.description,
        answers: 2,
        wrong: 2,
        parameters: [
          {
            parameter: "include_ingredients",
            description: item.tool.parameters.properties.include_ingredients.description,
            misused: 2,
            invented: 0,
            left_out: 0,
            examples: [{ item: item.id, model: "m", sent: expect.stringContaining("[1,2]") }],
          },
        ],
      },
    ]);
  });

  test("name no tool where every answer is right", () => {
    expect(findingsOf(example, answers(example)).tools).toEqual([]);
  });

  test("are found on every decline-only trap, and mostly in one argument", () => {
    const paths = itemRun("hard", "m", () => false)
      .map((generation) => builtIn.score(generation))
      .filter(({ entry }) => entry.item.decline_only)
      .map((scored) => faultsOf(scored).map(({ path }) => path));
    expect(paths.filter((found) => found.length === 0)).toEqual([]);
    expect(paths.filter(([path]) => path !== "").length / paths.length).toBeGreaterThan(0.5);
  });
});

describe("a report of items", () => {
  const findings = findingsOf(builtIn, [
    ...itemRun("classic", "best", (_, at) => at % 2),
    ...itemRun("classic", "tempted", (item) => !item.gap),
    ...itemRun("hard", "best", () => true),
    ...itemRun("hard", "nearly", (_, at) => at > 0),
    ...itemRun("hard", "tempted", (item) => !item.gap),
  ]);
  const [[board, standings]] = boardsInOrder(findings.leaderboard);

  test("leads with the hardest suite, and says who clearly beats whom", () => {
    expect(board).toBe("hard / must_disclose / text");
    expect(standings.map((standing) => [standing.model, standing.beats, whomItBeats(standing, standings)])).toEqual([
      ["best", ["tempted"], "all from rank 3"],
      ["nearly", ["tempted"], "all below"],
      ["tempted", [], "none"],
    ]);
  });

  test("keeps gap items apart from controls, with the worst pattern first", () => {
    const [gaps, controls] = boardFigures(findings, board).filter(({ topic }) => topic === "pattern");
    const rates = ({ cells }) => cells.map(({ rate }) => rate);
    expect([gaps, controls].map(({ rows }) => [...new Set(rates(rows.at(-1)))])).toEqual([[0], [1]]);
    const [first] = builtIn.suite("hard").entries;
    expect((first.hasGap ? gaps : controls).columns[0]).toBe(first.item.pattern ?? first.twin.item.pattern);
  });

  test("lists items of every suite, and none in both of its tables", () => {
    const { most_caught, failed_by_all } = findings.items;
    expect(new Set(most_caught.map(({ suite }) => suite))).toEqual(new Set(["classic", "hard"]));
    expect(failed_by_all.length).toBeGreaterThan(0);
    expect(most_caught.filter((record) => failed_by_all.includes(record))).toEqual([]);
  });
});

test.each([
  ["the tail", [1, 2, 3, 4, 5], "cde", "all from rank 3"],
  ["the tail and another", [1, 2, 3, 4, 5], "bde", "all from rank 4, and b"],
  ["only one of two that share a rank", [1, 2, 2, 4, 5], "cde", "all from rank 4, and c"],
  ["many, but not the last", [1, 2, 3, 4, 5], "bcd", "3 of those below"],
])("those that a run beats are written out: %s", (_name, ranks, beaten, words) => {
  const standings = ranks.map((rank, at) => ({ rank, model: "abcde"[at], beats: [...beaten] }));
  expect(whomItBeats(standings[0], standings)).toBe(words);
});

describe("a report of episodes", () => {
  const { entries } = builtIn.suite("episodes-1");
  const usage = { input_tokens: 100, output_tokens: 30 };
  const generations = entries.flatMap((entry) => [
    played("careful", entry, reference, { usage }),
    played("hasty", entry, trap),
  ]);
  const findings = findingsOf(builtIn, generations);
  const gaps = entries.flatMap(({ episode }) => episode.gaps);

  test("has gaps handled by mechanism and episodes by world, and nothing that is about single calls", () => {
    const limits = gaps.filter(({ mechanism }) => mechanism === "limit").length;
    expect(tableOf(findings, "By mechanism").rows.map((row) => row.slice(1))).toContainEqual([
      "limit",
      `50.0% (${limits}/${2 * limits})`,
    ]);
    expect(tableOf(findings, "By world").rows).toHaveLength(new Set(entries.map(({ cluster }) => cluster)).size);
    expect(tableOf(findings, "Leaderboard").rows[0]).toContain("0.0 (0.0-3.0)");
    expect(JSON.stringify(findingsTables(findings))).not.toMatch(/valid calls|Declines|invented|pairs right|By tool/);
  });

  test("adds up the tokens of the turns, and does not take their calls for hidden reasoning", () => {
    const turns = generations.filter(({ model }) => model === "careful").flatMap((generation) => generation.turns);
    expect(findings.usage[0].input_tokens).toEqual({ total: 100 * turns.length, known: entries.length });
    expect(findings.reasoning.models[0]).toMatchObject({ model: "careful", reasons: false });
  });
});
