// The two views that are for looking things up.
import type { JSX } from "preact";
import { isNumeric, notesOf, type Table } from "../format.js";
import { GLOSSARY } from "../glossary.js";
import { Fold, ItemLink, Loading, WideTable } from "./parts.js";
import { data, useStored } from "./store.js";

export function Glossary(): JSX.Element {
  return (
    <>
      {Object.values(GLOSSARY).map(({ title, about, terms }) => (
        <section key={title}>
          <h2>{title}</h2>
          <p class="note">{about}</p>
          <dl>
            {Object.entries(terms).map(([term, meaning]) => [
              <dt key={term}>{term}</dt>,
              <dd key={meaning}>{meaning}</dd>,
            ])}
          </dl>
        </section>
      ))}
    </>
  );
}

export function Tables(): JSX.Element {
  const tables = useStored(data.tables);
  if (!tables) return <Loading />;
  return (
    <section id="tables">
      <h2>All findings, for every board</h2>
      {tables.map((table) => (
        <Fold key={table.title} name={table.title} summary={table.title}>
          <TableView table={table} />
        </Fold>
      ))}
    </section>
  );
}

export function TableView({ table }: { table: Table }): JSX.Element {
  const { title, columns, rows } = table;
  // The model's name is what must stay in sight while the rest scrolls.
  const order = [...columns.keys()].sort((a, b) => Number(columns[b] === "model") - Number(columns[a] === "model"));
  const classes = columns.map((_, at) => (isNumeric(table, at) ? "number" : undefined));
  return (
    <>
      <WideTable label={title}>
        <thead>
          <tr>
            {order.map((at) => (
              <th key={at} scope="col" class={classes[at]}>
                {columns[at]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((cells, row) => (
            <tr key={row}>
              {order.map((at) => (
                <td key={at} class={classes[at]}>
                  {columns[at] === "item" ? <ItemLink id={cells[at] as string} board="" /> : cells[at]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </WideTable>
      {notesOf(table).map((note) => (
        <p key={note} class="note">
          {note}
        </p>
      ))}
    </>
  );
}
