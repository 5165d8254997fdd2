// Which description to fix.
import type { JSX } from "preact";
import type { ParameterFinding, ToolFinding } from "../analysis/tools.js";
import { WHOLE_CALL } from "../format.js";
import { ItemLink, repliesHref, Term, useFirst } from "./parts.js";

export function Tools({ tools }: { tools: ToolFinding[] }): JSX.Element | null {
  const [shown, more] = useFirst("tools", tools, 3);
  if (tools.length === 0) return null;
  return (
    <section id="tools">
      <h2>By tool and parameter</h2>
      <p class="note">
        The worst tool comes first. If a parameter is often <Term of="figure" name="misused" />,{" "}
        <Term of="figure" name="invented" /> or <Term of="figure" name="left out" />, its description is the one to look
        at.
      </p>
      {shown.map((finding) => (
        <Tool key={finding.tool} finding={finding} />
      ))}
      {more}
    </section>
  );
}

function Tool({ finding }: { finding: ToolFinding }): JSX.Element {
  const { tool, description, answers, wrong, wrong_tool, parameters } = finding;
  const [shown, more] = useFirst(`tool ${tool}`, parameters, 3);
  return (
    <article class="tool">
      <h3>
        <code>{tool}</code>{" "}
        <a href={repliesHref({ tool, result: "wrong" })}>{`${wrong} of ${answers} answers wrong`}</a>{" "}
        {wrong_tool > 0 && <a href={repliesHref({ tool, label: "wrong_tool" })}>{wrong_tool} called another tool</a>}
      </h3>
      <p class="note">{description}</p>
      {shown.map((parameter) => (
        <Parameter key={parameter.parameter} tool={tool} finding={parameter} />
      ))}
      {more}
    </article>
  );
}

function Parameter({ tool, finding }: { tool: string; finding: ParameterFinding }): JSX.Element {
  const { description, examples, misused, invented, left_out } = finding;
  const parameter = finding.parameter || WHOLE_CALL;
  const counts = Object.entries({ misused, invented, left_out }).filter(([, count]) => count > 0);
  return (
    <div class="parameter">
      <div>
        <code>{parameter}</code>
        {finding.parameter && (
          <p class="note">{description ?? (invented ? "The tool has no such parameter." : "It has no description.")}</p>
        )}
      </div>
      <div>
        {counts.map(([fault, count]) => (
          <a key={fault} href={repliesHref({ tool, parameter, fault })}>
            {`${count} ${fault.replace("_", " ")}`}
          </a>
        ))}
      </div>
      <div>
        {examples.slice(0, 1).map(({ item, model, sample, sent, why }) => (
          <div key={item}>
            <pre>{sent}</pre>
            <p class="note">{why}</p>
            <small>
              {model} on <ItemLink id={item} model={model} sample={sample} />
            </small>
          </div>
        ))}
      </div>
    </div>
  );
}
