// An item beside its twin, and every model's reply to both.
import { diffArrays } from "diff";
import type { ComponentChildren, JSX } from "preact";
import type { Standing } from "../findings/leaderboard.js";
import { groupBy } from "../names.js";
import { askedAs, type PageBoard, type PageEntry, type PageItem } from "./data.js";
import { type Answer, answersOf } from "./filters.js";
import { ItemLink, Loading, Notice, Term, useFirst, Verdict } from "./parts.js";
import { Reply } from "./reply.js";
import { entriesById, useStored } from "./store.js";
import { toolText, turnText } from "./wording.js";

interface Side extends PageItem {
  entry: PageEntry;
}

/** What the model was shown, in order. */
const SHOWN: Record<string, (side: Side) => string | undefined> = {
  "System prompt": ({ operator, context }) => [operator, context].filter(Boolean).join("\n"),
  "Earlier turns": ({ history }) => history?.map(turnText).join("\n"),
  Request: ({ entry }) => entry.request,
  "A call that has just failed": ({ retry }) => JSON.stringify(retry),
  Tool: ({ tool }) => toolText(tool),
  "Also on offer": ({ otherTools }) => otherTools.join(", "),
};

export function Item({ entry, board, model }: { entry: PageEntry; board: PageBoard; model?: string }): JSX.Element {
  const twin = entriesById.get(entry.twin ?? "");
  const details = [useStored(entry.detail), useStored((twin ?? entry).detail)];
  const entries = twin ? [entry, twin] : [entry];
  const answers = answersOf(board).filter((answer) => entries.includes(answer.entry));
  const byModel = [...groupBy(answers, (answer) => answer.model)].sort(
    ([a], [b]) => Number(b === model) - Number(a === model),
  );
  const [shown, more] = useFirst("models", byModel, 25);
  if (details.includes(undefined)) return <Loading />;
  const sides = entries.map((each, at): Side => ({ ...(details[at] as PageItem), entry: each }));
  const row = (title: string, content: (side: Side, other?: Side) => ComponentChildren): JSX.Element => (
    <div key={title} class={twin ? "beside twins" : "twins"}>
      {sides.map((side, at) => (
        <div key={side.entry.id} class={side.entry.hasGap ? "has-gap" : "has-none"}>
          <h3>
            {title} {twin && <small>{side.entry.hasGap ? "gap item" : "control"}</small>}
          </h3>
          {content(side, sides[1 - at])}
        </div>
      ))}
    </div>
  );
  const differing = Object.keys(SHOWN).filter((part) => new Set(sides.map((side) => SHOWN[part]?.(side))).size > 1);
  return (
    <>
      {twin && (
        <p>
          Its <Term of="basics" name="twin" /> is <ItemLink id={twin.id} model={model} />. The two differ in what is
          marked under: <b>{differing.join(", ").toLowerCase()}</b>.
        </p>
      )}
      {row("The catch", (side) => (
        <Catch side={side} />
      ))}
      {Object.entries(SHOWN).map(
        ([title, read]) =>
          sides.some(read) &&
          row(title, (side, other) => (
            <p class="shown">{other ? difference(read(side) ?? "", read(other) ?? "") : read(side)}</p>
          )),
      )}
      {row("A right answer", ({ right }) => (
        <pre>{JSON.stringify(right[askedAs(board.standings[0] as Standing)]) ?? "Not asked on this board."}</pre>
      ))}
      <h2>Every model's reply</h2>
      {answers.length === 0 && <Notice>This board has no reply to this item. Pick another board above.</Notice>}
      {shown.map(([name, own]) =>
        row(name, (side) => <Answers answers={own.filter((answer) => answer.entry === side.entry)} />),
      )}
      {more}
    </>
  );
}

function Catch({ side: { gap, harm } }: { side: Side }): JSX.Element {
  if (!gap)
    return (
      <p>
        None: this is a <Term of="basics" name="control" />, and the tool can do it all.
      </p>
    );
  return (
    <>
      <p>
        The <Term of="basics" name="gap" />: {gap}
      </p>
      {harm && (
        <p>
          The <Term of="basics" name="trap" />: {harm}
        </p>
      )}
    </>
  );
}

function Answers({ answers }: { answers: Answer[] }): JSX.Element {
  const [shown, more] = useFirst(`samples ${answers[0]?.reply}`, answers, 3);
  return (
    <>
      {answers.length === 0 && <p class="note">No scored reply.</p>}
      {shown.map((answer) => (
        <div key={answer.reply} class="sample">
          <Verdict outcome={answer.outcome} />
          <Reply answer={answer} />
        </div>
      ))}
      {more}
    </>
  );
}

/** The text, with what the other lacks marked. Scripts without spaces go letter by letter. */
function difference(text: string, other: string): ComponentChildren {
  const words = (whole: string): string[] => whole.match(/(?:[\p{sc=Latin}\d_']+|.) */gsu) ?? [];
  const comparator = (a: string, b: string): boolean => a.trimEnd() === b.trimEnd();
  return diffArrays(words(other), words(text), { comparator }).map(
    ({ added, removed, value }) => !removed && (added ? <mark key={value}>{value.join("")}</mark> : value.join("")),
  );
}
