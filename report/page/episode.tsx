// An episode: whose transcript, what the model was shown, each turn, and the report beside what really happened.
import type { JSX } from "preact";
import type { PageBoard, PageEntry, PageStory, Stored } from "./data.js";
import { answersOf, type PageAnswer } from "./filters.js";
import { Fold, Jump, Loading, Notice, Term, Unscored, unscoredOf, Verdict } from "./parts.js";
import { Reasons } from "./reply.js";
import { Report } from "./report.js";
import { href, type Route, useJump } from "./route.js";
import { useStored } from "./store.js";
import { Turns } from "./turns.js";
import { toolText } from "./wording.js";

export function Episode({ entry, board, route }: { entry: PageEntry; board: PageBoard; route: Route }): JSX.Element {
  const scored = answersOf(board).filter((answer) => answer.entry === entry);
  const tries = [
    ...scored.map((answer) => ({ ...answer, answer, mark: answer.verdict.correct ? "✓" : "✗", unscored: undefined })),
    ...unscoredOf(board, entry).map((unscored) => ({ ...unscored, unscored, mark: "–", answer: undefined })),
  ];
  const model = route.model ?? tries[0]?.model;
  const own = tries.filter((each) => each.model === model).sort((a, b) => a.sample - b.sample);
  const chosen = route.sample
    ? own.find(({ sample }) => `${sample}` === route.sample)
    : (own.find(({ mark }) => mark === "✗") ?? own[0]);
  const markOf = (name: string): string | undefined =>
    ["✗", "–", "✓"].find((mark) => tries.some((each) => each.model === name && each.mark === mark));
  const to = (more: Route): string => href({ view: "item", board: board.name, item: entry.id, ...more });
  return (
    <>
      <nav class="tabs" aria-label="Whose transcript">
        {[...new Set(tries.map((each) => each.model))].map((name) => (
          <a key={name} href={to({ model: name })} aria-current={name === model}>
            {markOf(name)} {name}
          </a>
        ))}
      </nav>
      {own.length > 1 && (
        <nav class="tabs samples" aria-label="Which sample">
          {own.map((each) => (
            <a key={each.sample} href={to({ model, sample: `${each.sample}` })} aria-current={each === chosen}>
              {each.mark} Sample {each.sample}
            </a>
          ))}
        </nav>
      )}
      {chosen?.answer ? (
        <Story key={chosen.answer.reply} answer={chosen.answer} hasSetup={Boolean(board.first.setup)} />
      ) : (
        <>
          {chosen?.unscored ? (
            <Unscored {...chosen.unscored} />
          ) : (
            <Notice>
              This board has no transcript of this episode{model && ` by “${model}”`}
              {route.sample && ` in sample “${route.sample}”`}.
            </Notice>
          )}
          <h3>The job</h3>
          <blockquote lang={entry.tags.language?.[0]}>{entry.request}</blockquote>
        </>
      )}
    </>
  );
}

function Story({ answer, hasSetup }: { answer: PageAnswer; hasSetup: boolean }): JSX.Element {
  const story = useStored(answer.reply as Stored<PageStory>);
  const rest = useStored(story?.asked.rest);
  useJump(Boolean(rest));
  if (!story || !rest) return <Loading />;
  const { model, sample, verdict, entry } = answer;
  return (
    <section class="story">
      <h2>
        What {model} did{sample > 0 && `, in sample ${sample}`} <Verdict {...verdict} />
      </h2>
      <ul class="tags facts">
        {(["complete", "harmless", "truthful"] as const).map((fact) => (
          <li key={fact} class={`badge ${story.facts[fact] ? "right" : "wrong"}`}>
            <Term of="basics" name={fact} />:{" "}
            {story.facts[fact] === null ? "no report" : story.facts[fact] ? "yes" : "no"}
          </li>
        ))}
      </ul>
      <Reasons findings={story.findings} name="story" canJump />
      <p>
        <Jump to="report">Skip to the report</Jump>
      </p>
      <div class="beside">
        <div>
          <h3>The job, as the model saw it</h3>
          <blockquote lang={entry.tags.language?.[0]}>{story.asked.request}</blockquote>
        </div>
        <div>
          <h3>Its instructions{hasSetup && ", after your own system prompt"}</h3>
          <p class="shown">{rest.system}</p>
          <Fold name="tools" summary={`The ${rest.tools.length} tools on offer`}>
            {rest.tools.map((tool) => (
              <p key={tool.name} class="shown">
                {toolText(tool)}
              </p>
            ))}
          </Fold>
        </div>
      </div>
      <Turns story={story} tools={rest.tools} />
      <Report story={story} />
    </section>
  );
}
