import { isNumeric, type Table } from "../format.js";

export type Child = Node | string | false | undefined;

/** Strings become text nodes, never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.filter((child): child is Node | string => Boolean(child)));
  return node;
}

export function section(id: string, title: string, ...children: Child[]): HTMLElement {
  return element("section", { id }, element("h2", {}, title), ...children);
}

export function note(text: string): HTMLElement {
  return element("p", { className: "note" }, text);
}

export function tableView(table: Table): HTMLElement {
  const classes = table.columns.map((_, at) => (isNumeric(table, at) ? "number" : ""));
  const head = element(
    "tr",
    {},
    ...table.columns.map((column, at) => element("th", { scope: "col", className: classes[at] }, column)),
  );
  const body = element("tbody");
  for (const cells of table.rows)
    body.append(element("tr", {}, ...cells.map((cell, at) => element("td", { className: classes[at] }, cell))));
  const grid = element("table", {}, element("thead", {}, head), body);
  return element(
    "div",
    {},
    element("div", { className: "scroll", tabIndex: 0, role: "region", ariaLabel: table.title }, grid),
    table.note && note(table.note),
  );
}

/** Builds its content when it is first opened. */
export function disclosure(summary: Child[], content: () => Node | Promise<Node>): HTMLDetailsElement {
  const details = element("details", {}, element("summary", {}, ...summary));
  details.addEventListener("toggle", async () => details.append(await content()), { once: true });
  return details;
}
