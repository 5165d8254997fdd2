// The page's frame: which view, of which board.
import { type JSX, render } from "preact";
import type { Standing } from "../analysis/leaderboard.js";
import { define } from "../glossary.js";
import type { PageBoard, PageData } from "./data.js";
import { FILTERS } from "./filters.js";
import { Loading, Notice, Term } from "./parts.js";
import { Question } from "./question.js";
import { Ranking } from "./ranking.js";
import { Glossary, Tables } from "./reference.js";
import { Replies } from "./replies.js";
import { choose, follow, href, type Route } from "./route.js";
import { data, entriesById, useStored } from "./store.js";
import { Summary } from "./summary.js";

interface View {
  tab?: string;
  /** The parts of the route that it reads, besides the view and the board. */
  reads: string[];
  isOfBoard: boolean;
  Draw(props: { board: PageBoard; route: Route }): JSX.Element;
}

type Board = PageData["boards"][number];

const VIEWS = new Map<string, View>([
  ["summary", { tab: "Summary", reads: [], isOfBoard: false, Draw: Summary }],
  ["ranking", { tab: "Ranking", reads: ["by"], isOfBoard: true, Draw: Ranking }],
  ["replies", { tab: "Replies", reads: [...Object.keys(FILTERS), "search"], isOfBoard: true, Draw: Replies }],
  ["item", { reads: ["item", "model", "sample", "at"], isOfBoard: true, Draw: Question }],
  ["tables", { tab: "Tables", reads: [], isOfBoard: false, Draw: Tables }],
  ["glossary", { tab: "Glossary", reads: [], isOfBoard: false, Draw: Glossary }],
]);

function App({ route }: { route: Route }): JSX.Element {
  const usual = route.board || route.by || data.opening ? "ranking" : "summary";
  const view = VIEWS.get(route.view ?? "") ?? (VIEWS.get(usual) as View);
  // An item can be shown only on the boards of its own suite.
  const entry = entriesById.get(route.item ?? "");
  const boards = data.boards.filter(({ suite }) => suite === (entry?.suite ?? suite));
  const named = (name?: string) => boards.find((board) => board.name === name);
  const chosen = (named(route.board) ?? data.boards[entry?.board ?? -1] ?? named(data.opening) ?? boards[0]) as Board;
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
              <label for="pick-board">Board</label>
              <select
                id="pick-board"
                value={chosen.name}
                onChange={({ currentTarget }) => choose({ board: currentTarget.value, by: "", at: "" })}
              >
                {boards.map(({ name, title, setting }) => (
                  <option key={name} value={name}>
                    {title}: {setting}
                  </option>
                ))}
              </select>
            </div>
            {board && view.Draw === Ranking && <Setting {...board.first} />}
          </div>
        )}
        {board ? <view.Draw board={board} route={route} /> : <Loading />}
      </main>
      <footer class="note">Every verdict comes from fixed checks; no model grades anything.</footer>
    </>
  );
}

/** What the board's name means. */
function Setting({ board, suite, condition, episodes }: Standing): JSX.Element {
  return (
    <p class="note">
      This <Term of="basics" name="board" /> is <b>{board}</b>. {define("suite", suite) ?? "The suite is your own."}{" "}
      {!episodes && define("condition", condition)}
    </p>
  );
}

const root = document.createElement("div");
root.className = "page";
document.body.prepend(root);
follow((route) => render(<App route={route} />, root));
