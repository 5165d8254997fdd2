// An episode's calls and results. What a verdict rests on is never folded away.
import type { JSX } from "preact";
import type { Tool } from "#types/suite-file";
import type { Finding } from "../../scorer/records/index.js";
import type { PageCall, PageStory } from "./data.js";
import { Fold, Loading, Term } from "./parts.js";
import { Reasons } from "./reply.js";
import { Json, Result } from "./result.js";
import { useStored } from "./store.js";

/** A turn with more calls than this shows only those that matter, until the rest are unfolded. */
const MOST_CALLS = 4;
/** Beyond this many records, keeping each in sight would fold nothing. */
const MOST_WATCHED = 12;

interface Marked extends PageCall {
  /** As in `3.2`, for the second call of the third turn. */
  place: string;
  findings: Finding[];
  /** The tool's description, which may hold the rule that the call broke. */
  about?: string;
}

export function Turns({ story, tools }: { story: PageStory; tools: Tool[] }): JSX.Element {
  const watched = story.records.slice(0, MOST_WATCHED).map(({ id }) => `"${id}"`);
  const undescribed = new Map(tools.map(({ name, description }) => [name, description]));
  const turns = story.turns.map((turn, at) => ({
    ...turn,
    calls: turn.calls.map((call, index): Marked => {
      const findings = story.findings.filter((finding) => finding.turn === at + 1 && finding.call === index + 1);
      const about = findings.some(({ label }) => label === "harmed") ? undescribed.get(call.name) : undefined;
      if (about) undescribed.delete(call.name);
      return { ...call, place: `${at + 1}.${index + 1}`, findings, about };
    }),
  }));
  const matters = ({ evidence, findings, arguments: sent }: Marked): boolean =>
    evidence.length + findings.length > 0 || watched.some((id) => sent.includes(id));
  const view = (call: Marked): JSX.Element => <Call key={call.place} call={call} watched={watched} />;
  return (
    <ol class="turns">
      {turns.map(({ said, holdsCalls, calls }, at) => (
        <li key={at}>
          <h3>Turn {at + 1}</h3>
          {said && !holdsCalls && <blockquote>{said}</blockquote>}
          {calls.length === 0 && <p class="note">It made no call.</p>}
          {stretches(calls, (call, index) => calls.length <= MOST_CALLS || index === 0 || matters(call)).map((some) =>
            some.length === 1 ? (
              some.map(view)
            ) : (
              <Fold key={some[0]?.place} name={`calls ${some[0]?.place}`} summary={`${some.length} more calls`}>
                {some.map(view)}
              </Fold>
            ),
          )}
          {holdsCalls && (
            <Fold name={`said ${at}`} summary="The turn as it was written">
              <pre>{said}</pre>
            </Fold>
          )}
        </li>
      ))}
    </ol>
  );
}

/** In order: each call that is shown alone, and those between them together. */
function stretches(calls: Marked[], isShown: (call: Marked, index: number) => boolean): Marked[][] {
  const shown = calls.map(isShown);
  const starts = [...calls.keys()].filter((at) => shown[at] || shown[at - 1]);
  return starts.map((start, at) => calls.slice(start, starts[at + 1]));
}

function Call({ call, watched }: { call: Marked; watched: string[] }): JSX.Element {
  const { name, place, findings, about, evidence, isError } = call;
  const result = useStored(call.result);
  // A write can show a gap by its record's id alone.
  const marks = [...evidence.flatMap(({ mark, id }) => [mark, id]), ...findings.map(({ path }) => path)].filter(
    Boolean,
  );
  // Evidence that names no record, such as a price list, has no part to fold down to.
  const text = call.arguments + JSON.stringify(result);
  const isWhole = evidence.some(({ mark, id }) => !text.includes(mark) && !text.includes(id));
  const sight = { marks: [...new Set(marks)], watched };
  return (
    <div id={`at-${place}`} class={findings.length > 0 ? "call marked" : "call"} tabIndex={-1}>
      <Json value={call.arguments} name={`${place} sent`} title={name} {...sight} />
      <div class={isError ? "result failed" : "result"}>
        {result === undefined ? <Loading /> : <Result value={result} name={place} isWhole={isWhole} {...sight} />}
      </div>
      {evidence.map(({ id, mechanism, why }) => (
        <p key={id} class="evidence">
          <Term of="basics" name="evidence">
            Evidence
          </Term>{" "}
          for <code>{id}</code> (<Term of="mechanism" name={mechanism} />
          ): {why}
        </p>
      ))}
      <Reasons findings={findings} name={place} />
      {about && (
        <p class="note">
          The description of {name}: {about}
        </p>
      )}
    </div>
  );
}
