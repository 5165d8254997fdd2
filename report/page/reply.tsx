// One answer: what came back, and why it fails.
import type { ComponentChildren, JSX } from "preact";
import { joinPath } from "../../scorer/core/schema/paths.js";
import type { Finding } from "../../scorer/records/records.js";
import type { PageReply, PageStory } from "./data.js";
import type { Answer } from "./filters.js";
import { Fold, ItemLink, Loading } from "./parts.js";
import { useStored } from "./store.js";

const LONGEST_UNFOLDED = 600;
const MOST_FINDINGS = 3;

/** Reasons that would repeat what is `alreadySaid` are left out. */
export function Reply({ answer, alreadySaid }: { answer: Answer; alreadySaid?: string }): JSX.Element {
  const reply = useStored(answer.reply);
  if (!reply) return <Loading />;
  return (
    <div class="reply">
      {reply.sample > 0 && <p class="note">Sample {reply.sample}</p>}
      {"turns" in reply ? <Report story={reply} /> : <Said reply={reply} name={`${answer.reply}`} />}
      <Reasons
        findings={reply.findings.filter(({ message }) => !alreadySaid || !message.includes(alreadySaid))}
        name={`${answer.reply}`}
      />
      {"turns" in reply && (
        <ItemLink id={answer.entry.id} model={answer.model}>
          Read the episode, turn by turn
        </ItemLink>
      )}
    </div>
  );
}

function Report({ story: { message } }: { story: PageStory }): JSX.Element {
  return <pre>{message === null ? "(no report)" : `Its report: ${message}`}</pre>;
}

function Said({ reply: { text, call }, name }: { reply: PageReply; name: string }): JSX.Element {
  if (!call && text.length <= LONGEST_UNFOLDED) return <pre>{text || "(empty)"}</pre>;
  return (
    <>
      <pre>
        {call ? [`${call.name} `, marked(call.arguments, "", call.offending)] : `…${text.slice(-LONGEST_UNFOLDED)}`}
      </pre>
      <Fold name={`text ${name}`} summary="The reply as it was written">
        <pre>{text}</pre>
      </Fold>
    </>
  );
}

function Reasons({ findings, name }: { findings: Finding[]; name: string }): JSX.Element {
  const reasons = findings.map(({ message }) => (
    <p key={message} class="why">
      {message}
    </p>
  ));
  return (
    <>
      {reasons.slice(0, MOST_FINDINGS)}
      {reasons.length > MOST_FINDINGS && (
        <Fold name={`reasons ${name}`} summary={`${reasons.length - MOST_FINDINGS} more`}>
          {reasons.slice(MOST_FINDINGS)}
        </Fold>
      )}
    </>
  );
}

/** The value as JSON, with the members at the given paths marked. The empty path is the whole. */
function marked(value: unknown, path: string, paths: string[], label = ""): ComponentChildren {
  const isOffending = paths.includes(path) || paths.includes(path.replace(/\.\d+(?=\.|$)/g, ".*") || ".");
  const isList = Array.isArray(value);
  const members = (entries: [string, unknown][]): ComponentChildren =>
    entries.map(([key, inner], at) => [
      at > 0 && ", ",
      marked(inner, joinPath(path, key), isOffending ? [] : paths, isList ? "" : `${JSON.stringify(key)}: `),
    ]);
  const written =
    typeof value === "object" && value !== null
      ? [label, isList ? "[" : "{", members(Object.entries(value)), isList ? "]" : "}"]
      : [label, JSON.stringify(value)];
  return isOffending ? <mark>{written}</mark> : written;
}
