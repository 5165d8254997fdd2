// A board's failure that is quickest to take in.
import type { JSX } from "preact";
import type { PageBoard, PageRun } from "./data.js";
import { answerAt, type PageAnswer } from "./filters.js";
import { ItemLink, Verdict } from "./parts.js";
import { Reply } from "./reply.js";
import { useStored } from "./store.js";

export function Example({ board: { name, runs, example } }: { board: PageBoard }): JSX.Element | null {
  return example ? <Failure answer={answerAt(runs[example.run] as PageRun, example.place)} board={name} /> : null;
}

function Failure({ answer, board }: { answer: PageAnswer; board: string }): JSX.Element {
  const { entry, model, sample, verdict } = answer;
  const gap = useStored(entry.detail)?.gap;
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
        {model} {entry.tags.tool ? "answers" : "reports"} <Verdict {...verdict} />
      </h3>
      <Reply answer={answer} alreadySaid={gap} />
      <ItemLink id={entry.id} {...{ board, model, sample }}>
        {entry.tags.tool
          ? `See the tool${entry.twin ? ", the twin" : ""} and every model's reply`
          : "Read the episode, turn by turn"}
      </ItemLink>
    </section>
  );
}
