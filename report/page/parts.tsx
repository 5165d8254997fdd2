// Small pieces that every view uses.
import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import { define } from "../glossary.js";
import type { PageBoard, PageEntry, PageRun, PageVerdict } from "./data.js";
import { choose, currentRoute, href, type Route, useRemembered } from "./route.js";
import { data } from "./store.js";

interface Parent {
  children?: ComponentChildren;
}

/** A word that explains itself when it is pressed. One that the glossary lacks is plain text. */
export function Term({ of, name, children }: Parent & { of: string; name: string }): JSX.Element {
  const id = useId();
  const meaning = define(of, name);
  if (!meaning) return <>{children ?? name}</>;
  return (
    <>
      <button type="button" class="term" popovertarget={id} title={meaning}>
        {children ?? name}
      </button>
      <span id={id} popover="auto">
        <b>{name}</b> {meaning}
      </span>
    </>
  );
}

export function Verdict({ label, correct }: Pick<PageVerdict, "label" | "correct">): JSX.Element {
  return (
    <span class={`badge ${correct ? "right" : "wrong"}`}>
      <span role="img" aria-label={correct ? "right:" : "wrong:"}>
        {correct ? "✓" : "✗"}
      </span>{" "}
      <Term of="label" name={label} />
    </span>
  );
}

export const repliesHref = (behind: Route): string => href({ view: "replies", board: currentRoute().board, ...behind });

interface Linked extends Parent {
  id: string;
  board?: string;
  model?: string;
  sample?: number;
}

export function ItemLink({ id, board = currentRoute().board, model, sample, children }: Linked): JSX.Element {
  return <a href={href({ view: "item", board, item: id, model, sample: sample?.toString() })}>{children ?? id}</a>;
}

/** To a call of the episode in view, such as `3.2`, or to its `report`. It is a step for Back. */
export function Jump({ to, children }: Parent & { to: string }): JSX.Element {
  return (
    <button type="button" class="link" onClick={() => choose({ at: to })}>
      {children}
    </button>
  );
}

type UnscoredRecord = PageRun["unscored"][number] & { model: string };

export function unscoredOf({ runs }: PageBoard, entry: PageEntry): UnscoredRecord[] {
  return runs.flatMap(({ model, unscored }) =>
    unscored.filter((record) => data.entries[record.entry] === entry).map((record) => ({ ...record, model })),
  );
}

export function Unscored({ model, sample, label, why }: UnscoredRecord): JSX.Element {
  return (
    <Notice>
      {model} is not scored here{sample > 0 && `, in sample ${sample}`} (<Term of="label" name={label} />
      ). {why}
    </Notice>
  );
}

/** Its content is drawn only while it is open. `name` is unique in the view. */
export function Fold({ name, summary, children }: Parent & { name: string; summary: string }): JSX.Element {
  const [isOpen, setOpen] = useRemembered(`fold ${name}`, false);
  return (
    <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{summary}</summary>
      {isOpen && children}
    </details>
  );
}

/** The first `step` of a list, and a button that shows more. */
export function useFirst<Value>(name: string, all: Value[], step: number): [Value[], JSX.Element | false] {
  const [count, setCount] = useRemembered(`first ${name}`, step);
  const more = count < all.length && (
    <button type="button" class="more" onClick={() => setCount(count + 2 * step)}>
      Show more ({(all.length - count).toLocaleString("en")} left)
    </button>
  );
  return [all.slice(0, count), more];
}

/** A wide table scrolls, by keyboard too, and its first column stays. */
export function WideTable({ label, columns, children }: Parent & { label: string; columns?: number }): JSX.Element {
  return (
    // biome-ignore lint/a11y: a box that scrolls needs the focus, and a name that says what it holds
    <div class="scroll" role="group" aria-label={label} tabIndex={0}>
      <table style={{ "--columns": columns }}>{children}</table>
    </div>
  );
}

export function Notice({ children }: Parent): JSX.Element {
  return (
    <p class="notice" role="alert">
      {children}
    </p>
  );
}

export const Loading = (): JSX.Element => <p class="note loading">Loading…</p>;
