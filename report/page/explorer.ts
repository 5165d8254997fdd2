import type { PackedItem } from "../../scorer/suite.js";
import { conditionOf, contender, styleOf } from "../names.js";
import { answerView } from "./answer.js";
import type { PageData, PageRun } from "./data.js";
import { disclosure, element, section } from "./dom.js";
import { choose, current, follow, picker } from "./state.js";

const PAGE = 20;
const RUN_FILTERS: Record<string, (run: PageRun) => string> = {
  model: contender,
  suite: (run) => run.suite,
  condition: conditionOf,
  mode: styleOf,
};
const FILTERS = [...Object.keys(RUN_FILTERS), "family", "label", "result", "search"];

export function showExplorer(data: PageData, parent: HTMLElement): void {
  const distinct = (values: string[]): string[] => [...new Set(values)].sort();
  const search = element("input", { type: "search", id: "pick-search" });
  search.addEventListener("input", () => choose("search", search.value, true));
  const fields = element(
    "div",
    { className: "fields" },
    ...Object.entries(RUN_FILTERS).map(([name, read]) => picker(name, name, distinct(data.runs.map(read)))),
    picker("family", "family", distinct(data.items.map(({ family }) => family))),
    picker(
      "label",
      "label",
      data.labels.filter((_, code) => data.runs.some(({ labels }) => labels.includes(code))),
    ),
    picker("result", "result", ["wrong", "right"]),
    element("div", { className: "field" }, element("label", { htmlFor: search.id }, "item or request"), search),
  );
  const count = element("p", { className: "note", role: "status" });
  const list = element("div", { className: "answers" });
  const more = element("button", { type: "button" }, "Show more");
  const explorer = section("explorer", "Every answer", fields, count, list, more);
  parent.append(explorer);

  let found: [run: number, at: number][] = [];
  const extend = (): void => {
    list.append(
      ...found.slice(list.children.length, list.children.length + PAGE).map(([run, at]) => row(data, run, at)),
    );
    more.hidden = list.children.length === found.length;
  };
  more.addEventListener("click", () => {
    const next = list.children.length;
    extend();
    list.children[next]?.querySelector("summary")?.focus();
  });
  follow(FILTERS, () => {
    if (search.value !== current("search")) search.value = current("search");
    found = matching(data);
    count.textContent = `${found.length.toLocaleString("en")} ${found.length === 1 ? "answer" : "answers"}`;
    list.replaceChildren();
    extend();
  });
  if (FILTERS.some(current)) explorer.scrollIntoView();
}

function matching({ runs, items, labels }: PageData): [number, number][] {
  const [family, label, result, words] = [
    current("family"),
    current("label"),
    current("result"),
    current("search").toLowerCase().trim(),
  ];
  const fits = items.map(
    (item) => (!family || item.family === family) && `${item.id} ${item.request}`.toLowerCase().includes(words),
  );
  const found: [number, number][] = [];
  for (const [index, run] of runs.entries()) {
    if (Object.entries(RUN_FILTERS).some(([name, read]) => current(name) && current(name) !== read(run))) continue;
    run.items.forEach((item, at) => {
      const hasLabel = !label || labels[run.labels[at] as number] === label;
      if (fits[item] && hasLabel && (!result || (result === "right") === Boolean(run.correct[at])))
        found.push([index, at]);
    });
  }
  return found;
}

function row(data: PageData, index: number, at: number): HTMLElement {
  const run = data.runs[index] as PageRun;
  const item = data.items[run.items[at] as number] as PackedItem;
  const isRight = run.correct[at] === 1;
  const summary = [
    element(
      "span",
      { className: `badge ${isRight ? "right" : "wrong"}` },
      `${isRight ? "✓" : "✗"} ${data.labels[run.labels[at] as number]}`,
    ),
    element("span", { className: "request" }, item.request),
    element("small", {}, [item.id, contender(run), conditionOf(run), styleOf(run)].join(" · ")),
  ];
  return disclosure(summary, () => answerView(data, item, index, at));
}
