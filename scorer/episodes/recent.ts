/** The published suites fit. Keeping a whole system for each episode of 40 copies would take hundreds of MB. */
const MOST_EPISODES = 300;

/** Remembers what `make` gave for the latest episodes. It must give the same every time. */
export function recent<Episode, Value extends object>(make: (episode: Episode) => Value): (episode: Episode) => Value {
  const known = new Map<Episode, Value>();
  return (episode) => {
    const value = known.get(episode) ?? make(episode);
    known.set(episode, value);
    if (known.size > MOST_EPISODES) known.delete(known.keys().next().value as Episode);
    return value;
  };
}
