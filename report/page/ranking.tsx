// A board: its ranking, how each model fails, and where the failures lie.
import type { JSX } from "preact";
import type { ItemRecord } from "../analysis/items.js";
import type { Figure } from "../figures/figure.js";
import { counted } from "../format.js";
import { GLOSSARY, type Section } from "../glossary.js";
import type { PageBoard } from "./data.js";
import { Example } from "./example.js";
import { Failures } from "./failures.js";
import { FigureView } from "./figure-view.js";
import { ItemLink, Notice, Term, useFirst } from "./parts.js";
import { TableView } from "./reference.js";
import { href, type Route } from "./route.js";
import { entriesById } from "./store.js";
import { Tools } from "./tools.js";

/** These stand with the ranking. */
const LEADING = ["false-reports", "harms"];

export function Ranking({ board, route }: { board: PageBoard; route: Route }): JSX.Element {
  const [ranking, ...others] = board.figures as [Figure, ...Figure[]];
  const views = (isWanted: (figure: Figure) => boolean) =>
    others.filter(isWanted).map((figure) => <FigureView key={figure.name} figure={figure} />);
  return (
    <>
      <div class="beside">
        <div>
          <FigureView figure={ranking} />
          <p class="note">
            Press a model for its replies, or a dotted word for its meaning: <Term of="figure" name="95% interval" />,{" "}
            <Term of="figure" name="clearly beats" />, <Term of="basics" name="gap" />,{" "}
            <Term of="basics" name={board.first.episodes ? "episode" : "twin"} />.
          </p>
        </div>
        {views(({ name }) => LEADING.includes(name))}
        <Example board={board} />
      </div>
      <Failures board={board} title="How each model fails" most={4} />
      <div class="beside">{views(({ kind, name }) => kind !== "grid" && !LEADING.includes(name))}</div>
      {board.costs.rows.length > 0 && (
        <section id="costs">
          <h2>For each {board.first.episodes ? "job" : "request"}</h2>
          <TableView table={board.costs} />
        </section>
      )}
      <Breakdown figures={others} route={route} />
      <Tools tools={board.tools} />
      <div class="beside">
        <Items title="Failed by the most models, though some answer is right" records={board.items.most_caught} />
        <Items title="Failed in every answer" records={board.items.failed_by_all} />
      </div>
    </>
  );
}

function Breakdown({ figures, route }: { figures: Figure[]; route: Route }): JSX.Element | null {
  const grids = figures.filter((figure) => figure.kind === "grid");
  const topics = [...new Set(grids.map(({ topic }) => topic))];
  const chosen = topics.find((topic) => topic === route.by) ?? topics[0];
  const about = (GLOSSARY as Record<string, Section>)[chosen ?? ""]?.about;
  if (!chosen) return null;
  return (
    <section id="breakdown">
      <nav class="tabs" aria-label="Break down by">
        {topics.map((topic) => (
          <a key={topic} href={href({ ...route, by: topic })} aria-current={topic === chosen}>
            By {topic}
          </a>
        ))}
      </nav>
      {route.by && route.by !== chosen && <Notice>This board has no breakdown by “{route.by}”.</Notice>}
      <p class="note">{about} Press a cell for the replies behind it.</p>
      {grids.map((figure) => figure.topic === chosen && <FigureView key={figure.name} figure={figure} />)}
    </section>
  );
}

function Items({ title, records }: { title: string; records: ItemRecord[] }): JSX.Element | null {
  const [shown, more] = useFirst(title, records, 5);
  if (records.length === 0) return null;
  return (
    <section class="items">
      <h2>{title}</h2>
      <ul>
        {shown.map(({ item, models, models_caught, wrong, answers }) => (
          <li key={item}>
            <ItemLink id={item} />{" "}
            <small>{`${models_caught} of ${counted(models, "model")}, in ${wrong} of ${answers} answers`}</small>
            <p class="clipped">{entriesById.get(item)?.request}</p>
          </li>
        ))}
      </ul>
      {more}
    </section>
  );
}
