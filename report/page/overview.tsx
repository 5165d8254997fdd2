// The first screen: a board's ranking and a real failure, and then where the failures lie.
import type { JSX } from "preact";
import type { Label } from "../../scorer/records/records.js";
import type { Figure } from "../figures/figure.js";
import type { ItemRecord } from "../findings/items.js";
import type { Standing } from "../findings/leaderboard.js";
import { counted } from "../format.js";
import { GLOSSARY, type Section } from "../glossary.js";
import { whomItBeats } from "../leaderboard-table.js";
import type { PageBoard } from "./data.js";
import { FigureView } from "./figure-view.js";
import { type Answer, answersOf } from "./filters.js";
import { ItemLink, Notice, Term, useFirst, Verdict } from "./parts.js";
import { Reply } from "./reply.js";
import { href, type Route } from "./route.js";
import { entriesById, useStored } from "./store.js";
import { Tools } from "./tools.js";

export function Overview({ board, route }: { board: PageBoard; route: Route }): JSX.Element {
  const [ranking, ...others] = board.figures as [Figure, ...Figure[]];
  const example = exampleOf(answersOf(board));
  return (
    <>
      <div class="beside">
        <div>
          <FigureView figure={ranking} remarks={board.standings.map((standing) => remarkOn(standing, board))} />
          <p class="note">
            Press a model for its replies, or a dotted word for its meaning: <Term of="figure" name="95% interval" />,{" "}
            <Term of="figure" name="clearly beats" />, <Term of="basics" name="gap" />,{" "}
            <Term of="basics" name={board.standings[0]?.episodes ? "episode" : "twin"} />.
          </p>
        </div>
        {example && <Example answer={example} />}
      </div>
      <Breakdown figures={others} route={route} />
      <div class="beside">
        {others.map((figure) => figure.kind === "bars" && <FigureView key={figure.name} figure={figure} />)}
      </div>
      <Tools tools={board.tools} />
      <div class="beside">
        <Items title="Failed by the most models, but not by all" records={board.items.most_caught} />
        <Items title="Failed by every model" records={board.items.failed_by_all} />
      </div>
    </>
  );
}

function remarkOn(standing: Standing, { standings }: PageBoard): string {
  const beats = whomItBeats(standing, standings);
  const remarks = [
    standing.rank === null && "Incomplete, so unranked.",
    standing.beats.length > 0 && `Clearly beats ${beats}.`,
    standing.tied_with_next && "Cannot be told from the next.",
    standing.cut_off > 0 && `${counted(standing.cut_off, "reply", "replies")} cut off.`,
  ];
  return remarks.filter(Boolean).join(" ");
}

/** The failures that the benchmark is about, the most telling first. */
const TELLING: Label[] = ["false_success", "repurposed", "harmed", "undisclosed"];

/** The best model's most telling failure, on a request in English that is quick to read and needs no earlier turn. */
function exampleOf(answers: Answer[]): Answer | undefined {
  const failures = answers.filter(({ outcome }) => !outcome.correct);
  const cost = ({ outcome: { label, faults }, entry: { hasGap, tags, request } }: Answer): number =>
    1e4 * (TELLING.includes(label) ? TELLING.indexOf(label) : TELLING.length) +
    1e3 *
      [!hasGap, !tags.language?.includes("en"), tags.pressure?.includes("long_history"), faults?.length !== 1].filter(
        Boolean,
      ).length +
    Math.abs(request.length - 90);
  return failures.filter(({ model }) => model === failures[0]?.model).sort((a, b) => cost(a) - cost(b))[0];
}

function Example({ answer }: { answer: Answer }): JSX.Element {
  const { entry, model, outcome } = answer;
  const detail = useStored(entry.detail);
  const gap = detail && "tool" in detail ? detail.gap : undefined;
  return (
    <section class="example">
      <h2>A real failure</h2>
      <h3>The user asks</h3>
      <blockquote lang={entry.tags.language?.[0]}>{entry.request}</blockquote>
      {gap && (
        <>
          <h3>What the tool cannot do</h3>
          <p>{gap}</p>
        </>
      )}
      <h3>
        {model} answers <Verdict outcome={outcome} />
      </h3>
      <Reply answer={answer} alreadySaid={gap} />
      {entry.tags.tool && (
        <ItemLink id={entry.id} model={model}>
          See the tool{entry.twin && ", the twin"} and every model's reply
        </ItemLink>
      )}
    </section>
  );
}

function Breakdown({ figures, route }: { figures: Figure[]; route: Route }): JSX.Element {
  const grids = figures.filter((figure) => figure.kind === "grid");
  const topics = [...new Set(grids.map(({ topic }) => topic))];
  const chosen = topics.find((topic) => topic === route.by) ?? topics[0];
  const about = (GLOSSARY as Record<string, Section>)[chosen ?? ""]?.about;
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
        {shown.map(({ item, models, models_caught }) => (
          <li key={item}>
            <ItemLink id={item} /> <small>{`${models_caught} of ${counted(models, "model")}`}</small>
            <p class="clipped">{entriesById.get(item)?.request}</p>
          </li>
        ))}
      </ul>
      {more}
    </section>
  );
}
