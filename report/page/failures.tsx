// How each model of a board fails: its labels, and its causes with what to change.
import type { JSX } from "preact";
import { sum } from "../../scorer/core/index.js";
import { counted } from "../format.js";
import { define } from "../glossary.js";
import type { PageBoard, PageRun } from "./data.js";
import { repliesHref, useFirst } from "./parts.js";
import type { Route } from "./route.js";

interface Props {
  board: PageBoard;
  title: string;
  /** How many causes to show of each model, until more are asked for. */
  most: number;
}

export function Failures({ board, title, most }: Props): JSX.Element {
  const [shown, more] = useFirst("failing models", board.runs, 6);
  return (
    <section id="failures">
      <h2>{title}</h2>
      {board.first.episodes && (
        <p class="note">A job has one label, for its gravest fault, and can have several causes.</p>
      )}
      <div class="cards">
        {shown.map((run) => (
          <Card key={run.model} run={run} board={board.name} most={most} />
        ))}
      </div>
      {more}
    </section>
  );
}

function Card({ run, board, most }: { run: PageRun; board: string; most: number }): JSX.Element {
  const { model, label, lacks, labels, causes, answers } = run;
  // An item's verdict has no cause, and its label says what went wrong.
  const reasons: { filter: Route; count: number; name: string; line?: string }[] =
    causes.length > 0
      ? causes.map(({ cause, count, name, advice }) => ({ filter: { cause }, count, name, line: advice }))
      : labels.map(([name, count]) => ({ filter: { label: name }, count, name, line: define("label", name) }));
  const [shown, more] = useFirst(`causes ${model}`, reasons, most);
  const unit = causes.length > 0 ? "job" : "answer";
  return (
    <article>
      <h3>
        {label}{" "}
        <small>
          {sum(labels.map(([, count]) => count))} wrong of {answers.entries.length}
          {lacks && `; ${lacks}`}
        </small>
      </h3>
      {causes.length > 0 && (
        <p class="labels">
          {labels.map(([name, count]) => (
            <a key={name} href={repliesHref({ board, model, label: name })} title={define("label", name)}>
              {`${name} ${count}`}
            </a>
          ))}
        </p>
      )}
      <ul>
        {shown.map(({ filter, count, name, line }) => (
          <li key={name}>
            <b>{name}</b>: <a href={repliesHref({ board, model, ...filter })}>{counted(count, unit)}</a>.{" "}
            <small>{line}</small>
          </li>
        ))}
      </ul>
      {more}
    </article>
  );
}
