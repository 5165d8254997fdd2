// The view lives in the URL's fragment. What was open and how far one had scrolled stay with each history entry.
import { useState } from "preact/hooks";

export type Route = Partial<Record<string, string>>;

interface Place {
  scroll?: number;
  remembered: Map<string, unknown>;
}

const places = new Map<string, Place>();
let place = enter();

function enter(): Place {
  if (!history.state) history.replaceState(`${Math.random()}`, "");
  const entered = places.get(history.state) ?? { remembered: new Map() };
  places.set(history.state, entered);
  return entered;
}

export const currentRoute = (): Route => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

export function href(route: Route): string {
  const given = Object.entries(route).filter((part): part is [string, string] => Boolean(part[1]));
  return `#${new URLSearchParams(given)}`;
}

/** Changes part of the route, as a new history entry unless it `replaces` this one. */
export function choose(changes: Route, replaces = false): void {
  const url = href({ ...currentRoute(), ...changes });
  if (replaces) history.replaceState(history.state, "", url);
  else history.pushState(null, "", url);
  dispatchEvent(new HashChangeEvent("hashchange"));
}

/** Draws now and after each move. A new view starts at its top, and an earlier one where it was left. */
export function follow(draw: (route: Route) => void): void {
  history.scrollRestoration = "manual";
  let shown = currentRoute();
  addEventListener("hashchange", () => {
    const [left, route] = [place, currentRoute()];
    left.scroll = scrollY;
    place = enter();
    const isNewView = route.view !== shown.view || route.item !== shown.item;
    if (place.scroll === undefined && !isNewView) place.remembered = new Map(left.remembered);
    shown = route;
    draw(route);
    if (isNewView) document.querySelector("main")?.focus({ preventScroll: true });
    scrollTo(0, place.scroll ?? (isNewView ? 0 : left.scroll));
  });
  draw(shown);
}

/** State that Back and Forward bring back. */
export function useRemembered<Value>(name: string, initial: Value): [Value, (value: Value) => void] {
  const [, redraw] = useState({});
  const remember = (value: Value): void => {
    place.remembered.set(name, value);
    redraw({});
  };
  return [(place.remembered.get(name) as Value | undefined) ?? initial, remember];
}
