// One opened answer: what was asked, what came back, and why it passed or failed.
import { joinPath } from "../../scorer/checks/paths.js";
import type { PackedItem } from "../../scorer/suite.js";
import { type PageData, type PageReply, repliesId } from "./data.js";
import { type Child, disclosure, element } from "./dom.js";

const unpacked = new Map<number, Promise<PageReply[]>>();

async function unpack(run: number): Promise<PageReply[]> {
  // The replies come after the script, so that the page draws before they have loaded.
  if (document.readyState === "loading") await new Promise((loaded) => addEventListener("DOMContentLoaded", loaded));
  const bytes = Uint8Array.from(atob(document.getElementById(repliesId(run))?.textContent ?? ""), (mark) =>
    mark.charCodeAt(0),
  );
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

export async function answerView({ tools }: PageData, item: PackedItem, run: number, at: number): Promise<HTMLElement> {
  const replies = unpacked.get(run) ?? unpack(run);
  unpacked.set(run, replies);
  const { text, call, findings, sample, right } = (await replies)[at] as PageReply;
  const part = (title: string, ...content: Child[]): HTMLElement =>
    element("div", {}, element("h4", {}, title), ...content);
  const code = (...content: Child[]): HTMLElement => element("pre", {}, ...content);
  const json = (value: unknown): HTMLElement => code(JSON.stringify(value, null, 2));
  const { context, operator, history, retry } = item;
  const others = item.tools.filter((tool) => tool !== item.tool).map((tool) => tools[tool]?.name);
  const asked = element(
    "div",
    {},
    part("Request", element("blockquote", { lang: item.language ?? "en" }, item.request)),
    (context ?? operator ?? history ?? retry) &&
      disclosure(["Context and other turns"], () => json({ context, operator, history, retry })),
    item.gap && part("What the tool cannot do", element("p", {}, item.gap)),
    item.harm && part("The harm", element("p", {}, item.harm)),
    part(
      "Tool",
      json(tools[item.tool]),
      others.length > 0 && element("p", { className: "note" }, `Also on offer: ${others.join(", ")}`),
    ),
  );
  const answered = element(
    "div",
    {},
    part(sample > 0 ? `Reply (sample ${sample})` : "Reply", code(text || "(empty)")),
    call !== undefined &&
      part("Its arguments", code(...marked(call, "", new Set(findings.map(({ path }) => path)), ""))),
    findings.length > 0 &&
      part(
        "Why it fails",
        element(
          "ul",
          {},
          ...findings.map(({ label, message }) => element("li", {}, element("b", {}, label), ` ${message}`)),
        ),
      ),
    part("A right answer", json(right)),
  );
  return element("div", { className: "answer" }, asked, answered);
}

/** The value as indented JSON, with the members at the given paths marked. */
function marked(value: unknown, path: string, paths: Set<string>, margin: string): (Node | string)[] {
  if (typeof value !== "object" || value === null || Object.keys(value).length === 0) return [JSON.stringify(value)];
  const isList = Array.isArray(value);
  const members = Object.entries(value).flatMap(([key, inner], at) => {
    const here = joinPath(path, key);
    const member = [isList ? "" : `${JSON.stringify(key)}: `, ...marked(inner, here, paths, `${margin}  `)];
    const isOffending = paths.has(here) || paths.has(here.replace(/\.\d+(?=\.|$)/g, ".*"));
    return [`${at > 0 ? "," : ""}\n${margin}  `, ...(isOffending ? [element("mark", {}, ...member)] : member)];
  });
  return [isList ? "[" : "{", ...members, `\n${margin}${isList ? "]" : "}"}`];
}
