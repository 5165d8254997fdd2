// An item beside its twin, and every model's reply to both.
import { diffArrays } from "diff";
import type { ComponentChildren, JSX } from "preact";
import { askedAs, type PageBoard, type PageEntry, type PageItem } from "./data.js";
import { answersOf, type PageAnswer } from "./filters.js";
import { ItemLink, Loading, Notice, Term, Unscored, unscoredOf, useFirst, Verdict } from "./parts.js";
import { Reply } from "./reply.js";
import type { Route } from "./route.js";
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

export function Item({ entry, board, route }: { entry: PageEntry; board: PageBoard; route: Route }): JSX.Element {
  const { model } = route;
  const twin = entriesById.get(entry.twin ?? "");
  const details = [useStored(entry.detail), useStored((twin ?? entry).detail)];
  const entries = twin ? [entry, twin] : [entry];
  const answers = answersOf(board).filter((answer) => entries.includes(answer.entry));
  const unscored = entries.flatMap((each) => unscoredOf(board, each));
  // The model and the sample that the link names come first.
  const isLinked = (answer: PageAnswer): number => Number(`${answer.sample}` === route.sample);
  answers.sort((a, b) => isLinked(b) - isLinked(a));
  const models = board.runs
    .map((run) => run.model)
    .filter((name) => [...answers, ...unscored].some((each) => each.model === name))
    .sort((a, b) => Number(b === model) - Number(a === model));
  const [shown, more] = useFirst("models", models, 25);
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
          Its <Term of="basics" name="twin" /> is <ItemLink id={twin.id} board={board.name} model={model} />. The two
          differ in what is marked under: <b>{differing.join(", ").toLowerCase()}</b>.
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
        <pre>{JSON.stringify(right[askedAs(board.first)]) ?? "Not asked on this board."}</pre>
      ))}
      <h2>Every model's reply</h2>
      {models.length === 0 && <Notice>This board has no reply to this item. Pick another board above.</Notice>}
      {shown.map((name) =>
        row(name, (side) => (
          <>
            {unscoredOf(board, side.entry).map(
              (each) => each.model === name && <Unscored key={each.sample} {...each} />,
            )}
            <Answers answers={answers.filter((answer) => answer.model === name && answer.entry === side.entry)} />
          </>
        )),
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

function Answers({ answers }: { answers: PageAnswer[] }): JSX.Element {
  const [shown, more] = useFirst(`samples ${answers[0]?.reply}`, answers, 3);
  return (
    <>
      {answers.length === 0 && <p class="note">No scored reply.</p>}
      {shown.map((answer) => (
        <div key={answer.reply} class="sample">
          <Verdict {...answer.verdict} />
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
