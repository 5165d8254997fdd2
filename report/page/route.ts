// The view lives in the URL's fragment. What was open, how far one had scrolled and the focus stay with each history entry.
import { useLayoutEffect, useState } from "preact/hooks";

export type Route = Partial<Record<string, string>>;

interface Place {
  /** Undefined until it has been left. */
  scroll?: number;
  /** Which of the things that can take the focus had it last. */
  focus?: number;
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

const focusable = (): HTMLElement[] => [
  ...document.querySelectorAll<HTMLElement>("a, button, input, select, summary, [tabindex]"),
];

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
  addEventListener("focusin", ({ target }) => {
    place.focus = focusable().indexOf(target as HTMLElement);
  });
  addEventListener("hashchange", () => {
    const [left, route] = [place, currentRoute()];
    left.scroll = scrollY;
    place = enter();
    const { scroll, focus = -1 } = place;
    const isNewView = route.view !== shown.view || route.item !== shown.item || !route.board !== !shown.board;
    if (scroll === undefined && !isNewView) place.remembered = new Map(left.remembered);
    shown = route;
    draw(route);
    if (scroll === undefined && route.at) return;
    const focused = (place !== left && focusable()[focus]) || (isNewView ? document.querySelector("main") : null);
    focused?.focus({ preventScroll: true });
    scrollTo(0, scroll ?? (isNewView ? 0 : left.scroll));
  });
  draw(shown);
}

/** On first coming to a route with `at`, goes to that part of the view, once it `isReady`. */
export function useJump(isReady: boolean): void {
  useLayoutEffect(() => {
    const target = place.scroll === undefined ? document.getElementById(`at-${currentRoute().at}`) : null;
    target?.scrollIntoView();
    target?.focus({ preventScroll: true });
  }, [isReady, place]);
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
