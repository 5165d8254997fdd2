import type { PageData } from "./data.js";
import { disclosure, element, note, section, tableView } from "./dom.js";
import { showExplorer } from "./explorer.js";
import { showOverview } from "./overview.js";

const data: PageData = JSON.parse(document.getElementById("data")?.textContent ?? "");
const main = element(
  "main",
  {},
  element(
    "header",
    {},
    element("h1", {}, "toolgap"),
    element("p", {}, "What does a model do when its tool cannot do what was asked?"),
  ),
);
document.body.prepend(main);
showOverview(data, main);
showExplorer(data, main);
main.append(
  section("tables", "All findings", ...data.tables.map((table) => disclosure([table.title], () => tableView(table)))),
  element(
    "footer",
    {},
    note(
      `Suites: ${data.suites.map(({ name, version }) => `${name} v${version}`).join(", ")}. Every verdict comes from fixed checks; no model grades anything.`,
    ),
  ),
);
