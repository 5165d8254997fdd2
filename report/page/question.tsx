// The view of one item or episode, with the tags that it has.
import type { JSX } from "preact";
import type { PageBoard } from "./data.js";
import { Episode } from "./episode.js";
import { Item } from "./item.js";
import { Notice, Term } from "./parts.js";
import type { Route } from "./route.js";
import { entriesById } from "./store.js";

export function Question({ board, route }: { board: PageBoard; route: Route }): JSX.Element {
  const { item = "", model } = route;
  const entry = entriesById.get(item);
  if (!entry) return <Notice>This report has no item or episode “{item}”.</Notice>;
  const tags = Object.entries(entry.tags).filter(([, values]) => values.length > 0);
  return (
    <section id="question">
      <h2>{entry.id}</h2>
      <ul class="tags note">
        {tags.map(([tag, values]) => (
          <li key={tag}>
            {tag}: {values.map((value, at) => [at > 0 && ", ", <Term key={value} of={tag} name={value} />])}
          </li>
        ))}
      </ul>
      {entry.tags.tool && model && !board.runs.some((run) => run.model === model) && (
        <Notice>This board has no model “{model}”.</Notice>
      )}
      {entry.tags.tool ? (
        <Item entry={entry} board={board} route={route} />
      ) : (
        <Episode entry={entry} board={board} route={route} />
      )}
    </section>
  );
}
