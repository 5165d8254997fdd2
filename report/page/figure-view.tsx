// A figure on the page, where each part leads to its replies and long names can wrap.
import type { JSX } from "preact";
import {
  type Bar,
  type BarFigure,
  type Cell,
  COLOURS,
  cellPercent,
  type Figure,
  type GridFigure,
  placeOn,
  shadeOf,
  ticksOf,
} from "../figures/figure.js";
import { svgOf } from "../figures/svg.js";
import { repliesHref, Term, WideTable } from "./parts.js";

/** `remarks` go under the bars, one for each. */
export function FigureView({ figure, remarks }: { figure: Figure; remarks?: string[] }): JSX.Element {
  return (
    <figure id={figure.name}>
      <figcaption>
        <h2>{figure.title}</h2>
        <button type="button" aria-label={`Download SVG: ${figure.title}`} onClick={() => download(figure)}>
          Download SVG
        </button>
        <p class="note">{figure.legend}</p>
      </figcaption>
      {figure.kind === "bars" ? <Bars figure={figure} remarks={remarks} /> : <Grid figure={figure} />}
    </figure>
  );
}

function download(figure: Figure): void {
  const href = URL.createObjectURL(new Blob([svgOf(figure)], { type: "image/svg+xml" }));
  const name = `toolgap ${figure.subtitle} ${figure.name}`.replace(/[^\p{L}\p{N}_]+/gu, "-");
  Object.assign(document.createElement("a"), { href, download: `${name}.svg` }).click();
}

function Bars({ figure: { bars, domain, axis }, remarks }: { figure: BarFigure; remarks?: string[] }): JSX.Element {
  const at = (value: number): number => placeOn(domain, value) * 100;
  const marks = ({ value, interval }: Bar): JSX.Element | null => {
    if (value === null) return null;
    if (interval === undefined) return <i class="bar" style={{ width: `${at(value)}%` }} />;
    const [from, to] = (interval ?? [value, value]).map(at) as [number, number];
    return (
      <>
        <i class="interval" style={{ left: `${from}%`, width: `${to - from}%` }} />
        <i class="dot" style={{ left: `${at(value)}%` }} />
      </>
    );
  };
  return (
    <>
      <ol class="bars">
        {bars.map((bar, row) => (
          <li key={bar.label}>
            <a href={repliesHref(bar.behind)}>
              <span class="name">
                {bar.rank && <span class="rank">{bar.rank}</span>} {bar.label}
              </span>
              <span class="value">
                <b>{bar.text}</b> <small>{bar.detail}</small>
              </span>
              <span class="track" style={{ color: COLOURS[bar.tone] }}>
                {marks(bar)}
              </span>
              {remarks?.[row] && <small class="remark">{remarks[row]}</small>}
            </a>
          </li>
        ))}
      </ol>
      <div class="ticks" aria-hidden="true">
        {ticksOf(domain).map(({ place, text }) => (
          <small key={text} style={{ left: `${place * 100}%` }}>
            {text}
          </small>
        ))}
      </div>
      <p class="axis note">
        <Term of="figure" name={axis} />
      </p>
    </>
  );
}

function Grid({ figure: { title, topic, columns, rows } }: { figure: GridFigure }): JSX.Element {
  return (
    <WideTable label={title}>
      <thead>
        <tr>
          <th scope="col">model</th>
          {columns.map((value) => (
            <th key={value} scope="col" class="cell">
              <Term of={topic} name={value}>
                {value.replaceAll("_", "_\u200b")}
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
                {cell.of > 0 && <CellLink cell={cell} />}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </WideTable>
  );
}

function CellLink({ cell }: { cell: Cell }): JSX.Element {
  const { colour, opacity } = shadeOf(cell);
  const background = `color-mix(in srgb, ${colour} ${opacity * 100}%, var(--paper))`;
  return (
    <a href={repliesHref(cell.behind)} style={{ background }}>
      <b>{cellPercent(cell)}</b> <span>{`${cell.right}/${cell.of}`}</span>
    </a>
  );
}
