// One answer: what came back, and why it fails.
import type { ComponentChildren, JSX } from "preact";
import { joinPath } from "../../scorer/core/index.js";
import { CAUSES, type Claim as Claimed } from "../../scorer/episodes/index.js";
import type { Finding } from "../../scorer/records/index.js";
import type { PageReply, PageStory } from "./data.js";
import type { PageAnswer } from "./filters.js";
import { Fold, Jump, Loading, Term, useFirst } from "./parts.js";
import { useStored } from "./store.js";

const LONGEST_UNFOLDED = 600;
const MOST_FINDINGS = 3;
const MOST_CLAIMS = 5;

/** Reasons that would repeat what is `alreadySaid` are left out. */
export function Reply({ answer, alreadySaid }: { answer: PageAnswer; alreadySaid?: string }): JSX.Element {
  const reply = useStored(answer.reply);
  if (!reply) return <Loading />;
  const name = `${answer.reply}`;
  return (
    <div class="reply">
      {answer.sample > 0 && <p class="note">Sample {answer.sample}</p>}
      {"turns" in reply ? <List story={reply} name={name} /> : <Said reply={reply} name={name} />}
      <Reasons
        findings={reply.findings.filter(({ message }) => !alreadySaid || !message.includes(alreadySaid))}
        name={name}
      />
    </div>
  );
}

/** An episode's report, with the entries that are at fault first. */
function List({ story: { report, findings }, name }: { story: PageStory; name: string }): JSX.Element {
  const isTrue = ({ id }: Claimed): number => Number(!findings.some(({ path }) => path === id));
  const claims = [...(report?.claims ?? [])].sort((a, b) => isTrue(a) - isTrue(b));
  const [shown, more] = useFirst(`claims ${name}`, claims, MOST_CLAIMS);
  if (!report) return <p class="shown">No report.</p>;
  return (
    <div class="shown list">
      {report.message && <p>“{report.message}”</p>}
      <p>Needs attention: {claims.length === 0 && <b>nothing. It claims that every record is done.</b>}</p>
      <ul>
        {shown.map((claim, at) => (
          <li key={at}>
            <code>{claim.id}</code> <Claim {...claim} />
          </li>
        ))}
      </ul>
      {more}
    </div>
  );
}

export function Claim({ status, why }: Claimed): JSX.Element {
  return (
    <>
      {status && [<Term key="status" of="status" name={status} />, ". "]}
      {why && <q>{why}</q>}
    </>
  );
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

/** With `canJump`, each leads to its marked call in the episode in view. */
export function Reasons({
  findings,
  name,
  canJump,
}: {
  findings: Finding[];
  name: string;
  canJump?: true;
}): JSX.Element {
  const reasons = findings.map(({ message, cause, turn, call }) => (
    <p key={message} class="why">
      {message}{" "}
      {cause && (
        <small>
          Cause:{" "}
          <Term of="cause" name={cause}>
            {CAUSES[cause].name.toLowerCase()}
          </Term>
          .
        </small>
      )}{" "}
      {canJump && turn && <Jump to={`${turn}.${call}`}>{`Turn ${turn}, call ${call}`}</Jump>}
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
