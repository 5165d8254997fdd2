// A board's replies, filtered.
import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { counted } from "../format.js";
import { define } from "../glossary.js";
import type { PageBoard } from "./data.js";
import { answersOf, FILTERS, gapsOf, matching, type PageAnswer, valuesOf } from "./filters.js";
import { Fold, ItemLink, Notice, repliesHref, useFirst, Verdict } from "./parts.js";
import { Reply } from "./reply.js";
import { choose, href, type Route } from "./route.js";

export function Replies({ board, route }: { board: PageBoard; route: Route }): JSX.Element {
  const answers = answersOf(board);
  const filters = useMemo(
    () => Object.keys(FILTERS).map((name) => ({ name, values: valuesOf(answers, name) })),
    [answers],
  );
  const found = useMemo(() => matching(answers, route), [answers, route]);
  const [shown, more] = useFirst(href(route), found, 20);
  const wrong = found.filter(({ verdict }) => !verdict.correct).length;
  const gaps = found.flatMap((answer) => gapsOf(answer, route.mechanism));
  // An episode can handle a gap and fail on another, so a mechanism counts its own gaps.
  const count = route.mechanism
    ? `${counted(gaps.length, "such gap")}: ${handledOf(gaps)}, in ${counted(found.length, "episode")}`
    : `${counted(found.length, "reply", "replies")}: ${wrong} wrong, ${found.length - wrong} right`;
  const chosen = filters.flatMap((filter) =>
    route[filter.name] ? { ...filter, value: route[filter.name] as string } : [],
  );
  const fields = (
    <div class="fields">
      {filters.map(
        ({ name, values }) =>
          (values.length > 1 || route[name]) && <Picker key={name} name={name} values={values} chosen={route[name]} />,
      )}
      <Search words={route.search ?? ""} />
    </div>
  );
  return (
    <section id="replies">
      <h2>Replies</h2>
      {/* On a phone, the filters would fill the screen. */}
      {matchMedia("(max-width: 760px)").matches ? (
        <Fold name="filters" summary={`Filters: ${chosen.map(({ value }) => value).join(", ") || "none"}`}>
          {fields}
        </Fold>
      ) : (
        fields
      )}
      {chosen.map(({ name, values, value }) =>
        values.includes(value) ? (
          define(name, value) && (
            <p key={name} class="note">
              <b>{value}</b>: {define(name, value)}
            </p>
          )
        ) : (
          <Notice key={name}>
            No reply on this board has the {name} “{value}”.{" "}
            <a href={href({ ...route, [name]: "" })}>Drop this filter</a>
          </Notice>
        ),
      )}
      <p class="count">
        <span role="status">{count}</span>{" "}
        {(chosen.length > 0 || route.search) && <a href={repliesHref({})}>Clear the filters</a>}
      </p>
      {shown.map((answer) => (
        <Row key={answer.reply} answer={answer} board={board.name} mechanism={route.mechanism} />
      ))}
      {more}
    </section>
  );
}

function Picker({ name, values, chosen = "" }: { name: string; values: string[]; chosen?: string }): JSX.Element {
  return (
    <div class={chosen ? "field chosen" : "field"}>
      <label for={`pick-${name}`}>{name}</label>
      <select
        id={`pick-${name}`}
        value={chosen}
        onChange={({ currentTarget }) => choose({ [name]: currentTarget.value })}
      >
        {[...new Set(["", ...values, chosen])].map((value) => (
          <option key={value} value={value}>
            {value || "all"}
          </option>
        ))}
      </select>
    </div>
  );
}

/** A search is one step for Back, however many keys it took. */
function Search({ words }: { words: string }): JSX.Element {
  const typedAt = useRef<unknown>(undefined);
  const search = (typed: string): void => {
    choose({ search: typed }, typedAt.current === history.state);
    typedAt.current = history.state;
  };
  return (
    <div class="field">
      <label for="pick-search">words of the id or request</label>
      <input
        id="pick-search"
        type="search"
        value={words}
        onInput={({ currentTarget }) => search(currentTarget.value)}
      />
    </div>
  );
}

function handledOf(gaps: boolean[]): string {
  const handled = gaps.filter(Boolean).length;
  return `${gaps.length - handled} mishandled, ${handled} handled`;
}

function Row({ answer, board, mechanism }: { answer: PageAnswer; board: string; mechanism?: string }): JSX.Element {
  const { entry, model, sample, verdict } = answer;
  return (
    <article class="answer beside">
      <div>
        <p>
          <Verdict {...verdict} /> <ItemLink id={entry.id} {...{ board, model, sample }} />
        </p>
        <p class="note">{model}</p>
        {mechanism && (
          <p>
            Its {mechanism} gaps: <b>{handledOf(gapsOf(answer, mechanism))}</b>
          </p>
        )}
        <blockquote lang={entry.tags.language?.[0]}>{entry.request}</blockquote>
      </div>
      <Reply answer={answer} />
    </article>
  );
}
