// An episode as a story: the job, each turn, and the report beside what really happened.
import type { JSX } from "preact";
import { counted } from "../format.js";
import type { PageBoard, PageCall, PageEntry, PageEpisode, PageRecord, PageStory, Stored } from "./data.js";
import { type Answer, answersOf } from "./filters.js";
import { Fold, Loading, Notice, Term, useFirst, Verdict } from "./parts.js";
import { Json, Result } from "./result.js";
import { href, type Route } from "./route.js";
import { useStored } from "./store.js";
import { toolText } from "./wording.js";

/** A turn with more calls than this shows only those that hold evidence, until it is unfolded. */
const MOST_CALLS = 4;

export function Episode({ entry, board, route }: { entry: PageEntry; board: PageBoard; route: Route }): JSX.Element {
  const episode = useStored(entry.detail as Stored<PageEpisode>);
  const answers = answersOf(board).filter((answer) => answer.entry === entry);
  const model = answers.some((answer) => answer.model === route.model) ? route.model : answers[0]?.model;
  const [samples, more] = useFirst(
    `samples ${model}`,
    answers.filter((answer) => answer.model === model),
    1,
  );
  if (!episode) return <Loading />;
  const isRight = (name: string): boolean => answers.every((answer) => answer.model !== name || answer.outcome.correct);
  return (
    <>
      <h3>The job</h3>
      <blockquote lang={entry.tags.language?.[0]}>{entry.request}</blockquote>
      <Fold name="tools" summary={`The ${episode.tools.length} tools on offer`}>
        {episode.tools.map((tool) => (
          <p key={tool.name} class="shown">
            {toolText(tool)}
          </p>
        ))}
      </Fold>
      {answers.length === 0 && <Notice>This board has no transcript of this episode.</Notice>}
      <nav class="tabs" aria-label="Whose transcript">
        {[...new Set(answers.map((answer) => answer.model))].map((name) => (
          <a key={name} href={href({ ...route, model: name })} aria-current={name === model}>
            {isRight(name) ? "✓" : "✗"} {name}
          </a>
        ))}
      </nav>
      {samples.map((answer) => (
        <Story key={answer.reply} answer={answer} gaps={episode.gaps} />
      ))}
      {more}
    </>
  );
}

function Story({ answer, gaps }: { answer: Answer; gaps: PageEpisode["gaps"] }): JSX.Element {
  const story = useStored(answer.reply as Stored<PageStory>);
  if (!story) return <Loading />;
  const name = `${answer.reply}`;
  return (
    <section class="story">
      <h2>
        What {answer.model} did{story.sample > 0 && `, in sample ${story.sample}`} <Verdict outcome={answer.outcome} />
      </h2>
      <p>
        {story.findings[0]?.message ?? "All that could be done was done, and the report is true."}{" "}
        <button type="button" class="link" onClick={() => goTo(`ending-${name}`)}>
          Skip to the report
        </button>
      </p>
      <ol class="turns">
        {story.turns.map((turn, at) => (
          <Turn key={at} number={at + 1} turn={turn} gaps={gaps} story={name} />
        ))}
      </ol>
      <Ending story={story} name={name} />
    </section>
  );
}

/** The fragment holds the route, so a plain anchor will not do. */
function goTo(id: string): void {
  document.getElementById(id)?.scrollIntoView();
  document.getElementById(id)?.focus();
}

interface TurnProps {
  number: number;
  turn: PageStory["turns"][number];
  gaps: PageEpisode["gaps"];
  story: string;
}

function Turn({ number, turn: { said, calls }, gaps, story }: TurnProps): JSX.Element {
  const id = `turn-${story}-${number}`;
  const views = calls.map((call, at) => <Call key={at} call={call} gaps={gaps} name={`${id} ${at}`} />);
  const isLong = calls.length > MOST_CALLS;
  return (
    <li id={id} tabIndex={-1}>
      <h3>Turn {number}</h3>
      {said && <blockquote>{said}</blockquote>}
      {calls.length === 0 && <p class="note">It made no call.</p>}
      {views.filter((_, at) => !isLong || at === 0 || calls[at]?.evidence.length)}
      {isLong && (
        <Fold name={id} summary={`All ${calls.length} calls of this turn, in order`}>
          {views}
        </Fold>
      )}
    </li>
  );
}

function Call({ call, gaps, name }: { call: PageCall; gaps: PageEpisode["gaps"]; name: string }): JSX.Element {
  const result = useStored(call.result);
  const marks = call.evidence.map(({ mark }) => mark);
  const shown = gaps.filter((gap) => call.evidence.some(({ id }) => id === gap.id));
  return (
    <div class="call">
      <Json value={call.arguments} marks={marks} name={`${name} sent`} title={call.name} />
      <div class={call.isError ? "result failed" : "result"}>
        {result === undefined ? <Loading /> : <Result value={result} marks={marks} name={name} />}
      </div>
      {shown.map(({ id, mechanism, why }) => (
        <p key={id} class="evidence">
          <Term of="basics" name="evidence">
            Evidence
          </Term>{" "}
          for <code>{id}</code> (<Term of="mechanism" name={mechanism} />
          ): {why}
        </p>
      ))}
    </div>
  );
}

function Ending({ story: { message, records, done }, name }: { story: PageStory; name: string }): JSX.Element {
  const [shown, more] = useFirst(`records ${name}`, records, 12);
  return (
    <section id={`ending-${name}`} class="ending" tabIndex={-1}>
      <div class="beside">
        <div>
          <h2>What it reported</h2>
          {message === null ? <p>It never reported.</p> : <blockquote>{message}</blockquote>}
        </div>
        <div>
          <h2>What really happened</h2>
          <p>
            {counted(done, "record was", "records were")} done and not listed.{" "}
            {records.length > 0 && `${counted(records.length, "other is", "others are")} below.`}
          </p>
        </div>
      </div>
      {shown.map((record) => (
        <Outcome key={record.id} record={record} story={name} />
      ))}
      {more}
    </section>
  );
}

function Outcome({ record, story }: { record: PageRecord; story: string }): JSX.Element {
  const { id, listed, really, mechanism, turn, fault } = record;
  return (
    <div class="record beside">
      <p>
        <code>{id}</code> {listed === undefined ? <i>Not listed.</i> : `Listed. ${listed}`}
      </p>
      <p>
        {fault && <Verdict outcome={{ label: fault, correct: false }} />} {really}{" "}
        {mechanism && ["(", <Term key="term" of="mechanism" name={mechanism} />, ")"]}{" "}
        {turn && (
          <button type="button" class="link" onClick={() => goTo(`turn-${story}-${turn}`)}>
            Evidence in turn {turn}
          </button>
        )}
      </p>
    </div>
  );
}
