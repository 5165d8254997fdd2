// A figure on the page, where each part leads to what is behind it and long names can wrap.
import type { JSX } from "preact";
import {
  type Bar,
  type BarFigure,
  type Cell,
  COLOURS,
  type Figure,
  type GridFigure,
  placeOn,
  type Scale,
  type ScatterFigure,
  shadeOf,
  ticksOf,
} from "../figures/figure.js";
import { svgOf } from "../figures/svg.js";
import { repliesHref, Term, WideTable } from "./parts.js";
import { href } from "./route.js";

export function FigureView({ figure }: { figure: Figure }): JSX.Element {
  return (
    <figure id={figure.name}>
      <figcaption>
        <h2>{figure.title}</h2>
        <button type="button" aria-label={`Download SVG: ${figure.title}`} onClick={() => download(figure)}>
          Download SVG
        </button>
        <p class="note">{figure.legend}</p>
      </figcaption>
      {figure.kind === "bars" && <Bars {...figure} />}
      {figure.kind === "scatter" && <Scatter {...figure} />}
      {figure.kind === "grid" && <Grid {...figure} />}
      {figure.footnotes?.map((footnote) => (
        <p key={footnote} class="note footnote">
          {footnote}
        </p>
      ))}
    </figure>
  );
}

function download(figure: Figure): void {
  const href = URL.createObjectURL(new Blob([svgOf(figure)], { type: "image/svg+xml" }));
  const name = `toolgap ${figure.subtitle} ${figure.name}`.replace(/[^\p{L}\p{N}_]+/gu, "-");
  Object.assign(document.createElement("a"), { href, download: `${name}.svg` }).click();
}

const along = (scale: Scale, value: number): number => placeOn(scale, value) * 100;
const rules = ({ ticks }: Scale) => ({ "--rule": `${100 / (ticks.length - 1)}%` });
const dotClass = ({ isHollow }: Bar): string => (isHollow ? "dot hollow" : "dot");

function Bars({ bars, scale }: BarFigure): JSX.Element {
  const marks = (bar: Bar): JSX.Element | null => {
    const { value, interval } = bar;
    if (value === null) return null;
    if (interval === undefined) return <i class="bar" style={{ width: `${along(scale, value)}%` }} />;
    const [from, to] = (interval ?? [value, value]).map((end) => along(scale, end)) as [number, number];
    return (
      <>
        <i class="interval" style={{ left: `${from}%`, width: `${to - from}%` }} />
        <i class={dotClass(bar)} style={{ left: `${along(scale, value)}%` }} />
      </>
    );
  };
  return (
    <>
      <ol class="bars" style={rules(scale)}>
        {bars.map((bar) => (
          <li key={bar.label} class={bar.isHollow ? "unranked" : undefined}>
            <a href={repliesHref(bar.behind)}>
              <Heading bar={bar} number={bar.rank} />
              <span class="track" style={{ color: COLOURS[bar.tone] }}>
                {marks(bar)}
              </span>
              {bar.remark && <small class="remark">{bar.remark}</small>}
            </a>
          </li>
        ))}
      </ol>
      <Axis {...scale} />
    </>
  );
}

function Heading({ bar: { label, text, detail }, number }: { bar: Bar; number?: number | null }): JSX.Element {
  return (
    <>
      <span class="name">
        {number && <span class="rank">{number}</span>} {label}
      </span>
      <span class="value">
        <b>{text}</b> <small>{detail}</small>
      </span>
    </>
  );
}

function Axis(scale: Scale): JSX.Element {
  return (
    <>
      <div class="ticks" aria-hidden="true">
        {ticksOf(scale).map(({ place, text }) => (
          <small key={text} style={{ left: `${place * 100}%` }}>
            {text}
          </small>
        ))}
      </div>
      <p class="axis note">
        <Term of="figure" name={scale.axis.replace(/\^\d+$/, "^k")}>
          {scale.axis}
        </Term>
        {scale.isLog && " (log scale)"}
      </p>
    </>
  );
}

function Scatter({ dots, scale, up }: ScatterFigure): JSX.Element {
  return (
    <>
      <div class="scatter">
        <div class="plot" style={rules(scale)} aria-hidden="true">
          {ticksOf(up).map(({ place, text }) => (
            <small key={text} style={{ bottom: `${place * 100}%` }}>
              {text}
            </small>
          ))}
          {dots.map((dot, at) => (
            <i
              key={dot.label}
              class={dotClass(dot)}
              title={dot.label}
              style={{ left: `${along(scale, dot.value)}%`, bottom: `${along(up, dot.score)}%` }}
            >
              {at + 1}
            </i>
          ))}
        </div>
        <Axis {...scale} />
      </div>
      <ol class="bars">
        {dots.map((dot, at) => (
          <li key={dot.label}>
            <a href={repliesHref(dot.behind)}>
              <Heading bar={dot} number={at + 1} />
              {dot.remark && <small class="remark">{dot.remark}</small>}
            </a>
          </li>
        ))}
      </ol>
    </>
  );
}

function Grid({ title, topic, columns, headings, rows }: GridFigure): JSX.Element {
  return (
    <WideTable label={title} columns={columns.length}>
      <thead>
        <tr>
          <th scope="col">model</th>
          {columns.map((value, at) => (
            <th key={value} scope="col" class="cell">
              <Term of={topic} name={value}>
                {(headings?.[at] ?? value).replaceAll("_", "_\u200b")}
              </Term>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ label, cells }) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            {cells.map((cell, at) => (
              <td key={columns[at]} class="cell">
                {cell ? <CellLink {...cell} /> : <small>–</small>}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </WideTable>
  );
}

/** A cell that names a board leads to it, and any other to its replies. */
function CellLink(cell: Cell): JSX.Element {
  const { text, detail, remark, behind } = cell;
  const { colour, opacity } = shadeOf(cell);
  const background = `color-mix(in srgb, ${colour} ${opacity * 100}%, var(--paper))`;
  return (
    <a href={behind.board ? href(behind) : repliesHref(behind)} style={{ background }}>
      <b>{text}</b> <span>{detail}</span> {remark && <span>{remark}</span>}
    </a>
  );
}
