// A tool's result. Its lists of records become tables, and a long one is folded down to its evidence.
import type { ComponentChildren, JSX } from "preact";
import { isObject } from "../../scorer/core/index.js";
import { compact } from "../../scorer/episodes/index.js";
import { Fold, WideTable } from "./parts.js";

const MOST_ROWS = 8;
const ROWS_AS_A_TASTE = 2;
const PARTS_AS_A_TASTE = 6;
const PARTS_AROUND = 3;
const LONGEST_UNFOLDED = 500;

interface Rows {
  columns: string[];
  rows: unknown[][];
}

interface Props<Value> {
  value: Value;
  /** The texts to highlight. */
  marks: string[];
  /** Other texts to keep in sight. */
  watched: string[];
  name: string;
  /** Nothing is folded. */
  isWhole?: boolean;
}

const isRows = (value: unknown): value is Rows =>
  isObject(value) && Array.isArray(value.columns) && Array.isArray(value.rows);

export function Result({ value, name, ...sight }: Props<unknown>): JSX.Element {
  const members = Object.entries(compact(value) as object);
  const plain = members.filter(([, member]) => !isRows(member));
  return (
    <>
      {members.map(
        ([key, member]) =>
          isRows(member) && <Records key={key} value={member} {...sight} name={`${name} ${key}`} title={key} />,
      )}
      {(plain.length > 0 || members.length === 0) && (
        <Json value={JSON.stringify(Object.fromEntries(plain))} {...sight} name={name} />
      )}
    </>
  );
}

/** A long text is folded down to its start, its end, and what stands around the evidence. */
export function Json({ value, marks, watched, name, isWhole, title }: Props<string> & { title?: string }): JSX.Element {
  const block = (text: string): JSX.Element => (
    <pre>
      {title && <b>{title} </b>}
      {highlighted(text, marks)}
    </pre>
  );
  if (isWhole || value.length <= LONGEST_UNFOLDED) return block(value);
  const parts = value.split(/(?<=,)/);
  const wanted = [...marks, ...watched];
  // A record's other fields follow its id, and a mark may run over several parts.
  const holds = parts.map((_, at) => {
    const around = parts.slice(Math.max(0, at - PARTS_AROUND), at + PARTS_AROUND).join("");
    return wanted.some((text) => around.includes(text));
  });
  const isKept = (at: number): boolean => at < PARTS_AS_A_TASTE || at >= parts.length - 2 || holds[at] === true;
  const kept = parts.map((part, at) => (isKept(at) ? part : isKept(at - 1) ? " … " : ""));
  return (
    <>
      {block(kept.join(""))}
      <Fold name={name} summary={`All ${value.length.toLocaleString("en")} characters`}>
        {block(value)}
      </Fold>
    </>
  );
}

function Records({
  value: { columns, rows },
  marks,
  watched,
  name,
  isWhole,
  title,
}: Props<Rows> & { title: string }): JSX.Element {
  const holds = (row: unknown[], texts: string[]): boolean => texts.some((text) => JSON.stringify(row).includes(text));
  const table = (shown: unknown[][]): JSX.Element => (
    <WideTable label={title}>
      <caption>{`${title}: ${shown.length < rows.length ? `${shown.length} of ` : ""}${rows.length} ${rows.length === 1 ? "row" : "rows"}`}</caption>
      <thead>
        <tr>
          {columns.map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {shown.map((row, at) => (
          <tr key={at} class={holds(row, marks) ? "holds-evidence" : undefined}>
            {row.map((cell, column) => (
              <td key={columns[column]}>
                {highlighted(typeof cell === "string" ? cell : JSON.stringify(cell), marks)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </WideTable>
  );
  if (isWhole || rows.length <= MOST_ROWS) return table(rows);
  return (
    <>
      {table(rows.filter((row, at) => at < ROWS_AS_A_TASTE || holds(row, [...marks, ...watched])))}
      <Fold name={name} summary={`All ${rows.length} rows`}>
        {table(rows)}
      </Fold>
    </>
  );
}

function highlighted(text: string, [mark, ...others]: string[]): ComponentChildren {
  // The spaces let a long list wrap between its values.
  if (mark === undefined) return text.replaceAll('","', '", "');
  return text.split(mark).map((between, at) => [at > 0 && <mark key={at}>{mark}</mark>, highlighted(between, others)]);
}
