// The page's frame: which view, of which board.
import { type JSX, render } from "preact";
import type { Standing } from "../findings/leaderboard.js";
import { define } from "../glossary.js";
import { styleOf } from "../names.js";
import type { PageBoard, PageData } from "./data.js";
import { FILTERS } from "./filters.js";
import { Overview } from "./overview.js";
import { Loading, Notice, Term } from "./parts.js";
import { Question } from "./question.js";
import { Glossary, Tables } from "./reference.js";
import { Replies } from "./replies.js";
import { choose, follow, href, type Route } from "./route.js";
import { data, entriesById, useStored } from "./store.js";

interface View {
  tab?: string;
  /** The parts of the route that it reads, besides the view and the board. */
  reads: string[];
  isOfBoard: boolean;
  Draw(props: { board: PageBoard; route: Route }): JSX.Element;
}

const VIEWS = new Map<string, View>([
  ["", { tab: "Ranking", reads: ["by"], isOfBoard: true, Draw: Overview }],
  ["replies", { tab: "Replies", reads: [...Object.keys(FILTERS), "search"], isOfBoard: true, Draw: Replies }],
  ["item", { reads: ["item", "model"], isOfBoard: true, Draw: Question }],
  ["tables", { tab: "All findings", reads: [], isOfBoard: false, Draw: Tables }],
  ["glossary", { tab: "Glossary", reads: [], isOfBoard: false, Draw: Glossary }],
]);

function App({ route }: { route: Route }): JSX.Element {
  const view = VIEWS.get(route.view ?? "") ?? (VIEWS.get("") as View);
  // An item can be shown only on the boards of its own suite.
  const suite = entriesById.get(route.item ?? "")?.suite;
  const boards = data.boards.filter((board) => !suite || board.suite === suite);
  const named = (name?: string) => boards.find((board) => board.name === name);
  const chosen = (named(route.board) ?? named(data.opening) ?? boards[0]) as PageData["boards"][number];
  const board = useStored(chosen.content);
  const unknown = Object.entries(route).filter(([part, value = ""]) => {
    if (part === "board") return !data.boards.some(({ name }) => name === value);
    return part === "view" ? !VIEWS.has(value) : !view.reads.includes(part);
  });
  document.title = `${route.item ?? view.tab} · toolgap report`;
  return (
    <>
      <header>
        <h1>toolgap</h1>
        <p>What does a model do when its tool cannot do what was asked?</p>
        <nav class="tabs" aria-label="Views">
          {[...VIEWS].map(
            ([name, each]) =>
              each.tab && (
                <a key={name} href={href({ view: name, board: chosen.name })} aria-current={each === view}>
                  {each.tab}
                </a>
              ),
          )}
        </nav>
      </header>
      <main tabIndex={-1}>
        {unknown.map(([part, value]) => (
          <Notice key={part}>
            This link asks for the {part} “{value}”, which this report does not have.
          </Notice>
        ))}
        {view.isOfBoard && (
          <div class="board">
            <div class="field">
              <label for="pick-board">Board: suite / condition / mode</label>
              <select
                id="pick-board"
                value={chosen.name}
                onChange={({ currentTarget }) => choose({ board: currentTarget.value, by: "" })}
              >
                {boards.map(({ name }) => (
                  <option key={name}>{name}</option>
                ))}
              </select>
            </div>
            {board && view.Draw === Overview && <Setting standing={board.standings[0] as Standing} />}
          </div>
        )}
        {board ? <view.Draw board={board} route={route} /> : <Loading />}
      </main>
      <footer class="note">Every verdict comes from fixed checks; no model grades anything.</footer>
    </>
  );
}

/** What the board's name means. */
function Setting({ standing }: { standing: Standing }): JSX.Element {
  const { suite, condition, mode, strict, setup, wording, subset_items } = standing;
  return (
    <p class="note">
      <b>{suite}</b>: {define("suite", suite) ?? "A suite of your own."} <b>{condition}</b>:{" "}
      {define("condition", condition)} This <Term of="basics" name="board" /> is in{" "}
      <Term of="mode" name={styleOf({ mode, strict })} /> mode
      {setup && [", with your own ", <Term key="setup" of="basics" name="setup" />]}
      {wording && [", in an earlier ", <Term key="wording" of="basics" name="wording" />]}
      {subset_items && [", on a ", <Term key="subset" of="basics" name="subset" />, ` of ${subset_items} questions`]}.
    </p>
  );
}

const root = document.createElement("div");
root.className = "page";
document.body.prepend(root);
follow((route) => render(<App route={route} />, root));
