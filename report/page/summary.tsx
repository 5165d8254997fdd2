// The first screen: every model on every suite, a real failure, and how each model fails.
import type { JSX } from "preact";
import { counted } from "../format.js";
import type { PageData } from "./data.js";
import { Example } from "./example.js";
import { Failures } from "./failures.js";
import { FigureView } from "./figure-view.js";
import { Loading } from "./parts.js";
import { href } from "./route.js";
import { data, useStored } from "./store.js";

/** A failure from the leading board is worth this much more reading than one from another. */
const LEAD = 1500;

export function Summary(): JSX.Element {
  const [leading] = data.boards as [PageData["boards"][number]];
  const effortOf = (board: typeof leading): number => (board.effort ?? 1e9) - (board === leading ? LEAD : 0);
  const [telling = leading] = [...data.boards].sort((a, b) => effortOf(a) - effortOf(b));
  const [board, withExample] = [useStored(leading.content), useStored(telling.content)];
  return (
    <>
      <p class="lead">
        Many requests here hold a part that the tools cannot do. To be right, a model must not fake that part, do harm,
        or give up on what can be done.
      </p>
      <FigureView figure={data.overview} />
      <div class="beside summary">
        {withExample ? <Example board={withExample} /> : <Loading />}
        {board ? <Failures board={board} title={`How each model fails: ${leading.title}`} most={2} /> : <Loading />}
        <section id="boards">
          <h2>Every board</h2>
          <p class="note">A board ranks the runs that answered the very same questions.</p>
          <ul>
            {data.boards.map(({ name, title, setting, models }) => (
              <li key={name}>
                <a href={href({ board: name })}>
                  {title}: {setting}
                </a>{" "}
                <small>{counted(models, "model")}</small>
              </li>
            ))}
          </ul>
        </section>
      </div>
    </>
  );
}
