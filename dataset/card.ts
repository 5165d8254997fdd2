import { stringify } from "yaml";
import { groupBy } from "../report/names.js";
import { escapeMarkdown, markdownTables } from "../report/render.js";
import { type Column, ITEM_COLUMNS, VERDICT_COLUMNS } from "./columns.js";
import { type Dataset, PURPOSE } from "./dataset.js";

/** The front matter tells Hugging Face which file is which table. */
export function frontMatter({ name, suites, tables, license }: Dataset): string {
  const language = [
    ...new Set(suites.flatMap(({ entries }) => entries.map(({ item }) => item.language ?? "en"))),
  ].sort();
  const configs = tables.map((table) => ({
    config_name: table.name,
    data_files: [{ split: "test", path: `${table.name}.parquet` }],
  }));
  return `---\n${stringify({ pretty_name: name, license: license?.toLowerCase() ?? "other", language, task_categories: ["text-generation"], configs }, { version: "1.1" })}---\n\n`;
}

export function card({ name, suites, tables, license }: Dataset): string {
  const distinct = (values: (string | undefined)[], otherwise: string): string =>
    [...new Set(values)]
      .filter(Boolean)
      .map((text) => escapeMarkdown(text as string))
      .join("\n\n") || otherwise;
  const fields = (title: string, columns: Column[]) => ({
    title,
    columns: ["field", "type", "meaning"],
    rows: columns.map((column) => [column.name, column.type, column.description]),
  });
  const counts = suites.map(({ name: suite, version, description, entries }) => ({
    title: `${suite}, version ${version}: ${entries.length} items on ${new Set(entries.map(({ item }) => item.tool.name)).size} tools`,
    columns: ["family", "items"],
    rows: [...groupBy(entries, ({ item }) => item.family)]
      .map(([family, members]) => [family, `${members.length}`])
      .sort(),
    note: description,
  }));
  const hasVerdicts = tables.some(({ columns }) => columns === VERDICT_COLUMNS);
  return `# ${name}

${PURPOSE} The worst answer passes schema validation and does something else: "no peanuts" sent as \`include_ingredients: ["peanuts"]\`. Each item is a request, a tool and deterministic checks, for evaluating models with toolgap. It is not training data.

## Counts

${markdownTables(counts)}
## Files

| File | Holds |
| --- | --- |
| \`SUITE.jsonl\` | One item a line, as nested JSON |
| \`SUITE-items.parquet\`, \`SUITE-items.csv\` | The same items as a flat table |
| \`SUITE-prompts.jsonl\`, \`SUITE-prompts-native.jsonl\` | Every question as it is sent, in text mode and in native mode |
| \`SUITE-tools.d.ts\` | The tools' arguments as TypeScript types |
${hasVerdicts ? "| `verdicts.parquet`, `verdicts.csv` | Models' replies with their verdicts |\n" : ""}| \`croissant.json\`, \`SHA256SUMS\` | Croissant metadata, and checksums |

## Fields

${markdownTables([fields("Items", ITEM_COLUMNS), ...(hasVerdicts ? [fields("Verdicts", VERDICT_COLUMNS)] : [])])}
To get a JSONL item back from a table's row, drop its empty cells and parse those of type json. In the CSV files, which are UTF-8 with a byte-order mark, booleans are \`true\` and \`false\`, and text that a spreadsheet would take for a formula (or that begins with an apostrophe) has one apostrophe put before it: remove it. The Parquet files have the same column types whatever the rows hold, and no apostrophes added. With pandas, read a CSV as \`pd.read_csv(path, dtype=str, keep_default_na=False)\`.

## How the items were made

${distinct(
  suites.map((suite) => suite.provenance),
  "The suite does not say.",
)}

## Limits

- Each question takes one reply, and no tool is really run. The items say nothing about longer agent work.
- Free text and disclosures are matched by terms, so an unusual wording can be misjudged.
- Items on one tool are related. Intervals should be clustered by tool.
- The checks are public, so a model trained on this data cannot be measured with it.

## Licence

${license ? escapeMarkdown(license) : "The suite states none."}

## Canary

${distinct(
  suites.map((suite) => suite.canary),
  "The suite has none.",
)}

Prompts never include the canary.
`;
}
