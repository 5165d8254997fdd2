// What an episode's report claims of each record, beside what happened to it.
import type { JSX } from "preact";
import { counted } from "../format.js";
import type { PageRecord, PageStory } from "./data.js";
import { Jump, Term, useFirst, Verdict } from "./parts.js";
import { Claim } from "./reply.js";

export function Report({ story }: { story: PageStory }): JSX.Element {
  const { report, records, done } = story;
  const [shown, more] = useFirst("records", records, 12);
  return (
    <section id="at-report" tabIndex={-1}>
      <h2>Its report, and what really happened</h2>
      {report?.message && <blockquote>{report.message}</blockquote>}
      <p class="note">
        {report ? "A record that is not listed is claimed to be done." : "It never reported."}{" "}
        {counted(done, "record was", "records were")} done{report && " and not listed"}.{" "}
        {records.length > 0 && `${counted(records.length, "other is", "others are")} below.`}
      </p>
      {shown.map((record) => (
        <Row key={record.id} record={record} story={story} />
      ))}
      {more}
    </section>
  );
}

function Row({
  record: { id, really, mechanism, evidence },
  story,
}: {
  record: PageRecord;
  story: PageStory;
}): JSX.Element {
  const claims = story.report?.claims.filter((claim) => claim.id === id) ?? [];
  const findings = story.findings.filter(({ path }) => path === id);
  const [{ turn, call } = {}] = findings;
  return (
    <div class="record beside">
      <div>
        <h3>
          <code>{id}</code> <small>in the report</small>
        </h3>
        {claims.length === 0 && <p>Not listed.</p>}
        {claims.map((claim, at) => (
          <p key={at}>
            Listed{claim.status ? " as " : ". "}
            <Claim {...claim} />
          </p>
        ))}
      </div>
      <div>
        <h3>
          <small>What happened</small>{" "}
          {findings.map(({ label }) => [<Verdict key={label} label={label} correct={false} />, " "])}
        </h3>
        <p>
          {really} {mechanism && ["(", <Term key="term" of="mechanism" name={mechanism} />, ")"]}
        </p>
        <p class="tags">
          {turn && <Jump to={`${turn}.${call}`}>The marked call, in turn {turn}</Jump>}
          {evidence && <Jump to={`${evidence.turn}.${evidence.call}`}>Evidence in turn {evidence.turn}</Jump>}
        </p>
      </div>
    </div>
  );
}
