// The view lives in the URL's fragment, so a filtered view can be shared and Back undoes a filter.
import { element } from "./dom.js";

export function current(name: string): string {
  return new URLSearchParams(location.hash.slice(1)).get(name) ?? "";
}

export function choose(name: string, value: string, replaces = false): void {
  const state = new URLSearchParams(location.hash.slice(1));
  if (value) state.set(name, value);
  else state.delete(name);
  history[replaces ? "replaceState" : "pushState"](null, "", `#${state}`);
  dispatchEvent(new HashChangeEvent("hashchange"));
}

/** Draws now, and again whenever one of these parts of the state changes. */
export function follow(names: string[], draw: () => void): void {
  let drawn: string | undefined;
  const redraw = (): void => {
    const state = JSON.stringify(names.map(current));
    if (state !== drawn) draw();
    drawn = state;
  };
  addEventListener("hashchange", redraw);
  redraw();
}

/** With a `fallback` there is always a choice; without, the first option is "all". */
export function picker(name: string, label: string, options: string[], fallback?: string): HTMLElement {
  const all = fallback === undefined ? [element("option", { value: "" }, "all")] : [];
  const select = element(
    "select",
    { name, id: `pick-${name}` },
    ...all,
    ...options.map((value) => element("option", { value }, value)),
  );
  select.addEventListener("change", () => choose(name, select.value));
  follow([name], () => {
    select.value = options.includes(current(name)) ? current(name) : (fallback ?? "");
  });
  return element("div", { className: "field" }, element("label", { htmlFor: select.id }, label), select);
}
