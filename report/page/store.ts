// The page's data, and the unpacking of its shelf.
import { useEffect, useState } from "preact/hooks";
import { BOX_SIZE, boxId, type PageData, type Stored } from "./data.js";

export const data: PageData = JSON.parse(document.getElementById("data")?.textContent ?? "");
export const entriesById = new Map(data.entries.map((entry) => [entry.id, entry]));

const unpacked = new Map<number, unknown[]>();
const unpacking = new Map<number, Promise<void>>();

async function unpack(box: number): Promise<void> {
  // The boxes come after the script, so that the page shows something before they have loaded.
  if (document.readyState === "loading") await new Promise((loaded) => addEventListener("DOMContentLoaded", loaded));
  const bytes = Uint8Array.from(atob(document.getElementById(boxId(box))?.textContent ?? ""), (mark) =>
    mark.charCodeAt(0),
  );
  unpacked.set(box, await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json());
}

/** Undefined without a place, and until its box is unpacked. After that it is there at once, so Back finds the page at its full height. */
export function useStored<Value>(place: Stored<Value> = -1): Value | undefined {
  const box = Math.floor(place / BOX_SIZE);
  const value = unpacked.get(box)?.[place % BOX_SIZE] as Value | undefined;
  const [, redraw] = useState({});
  useEffect(() => {
    if (value !== undefined || place < 0) return;
    const ready = unpacking.get(box) ?? unpack(box);
    unpacking.set(box, ready);
    ready.then(() => redraw({}));
  }, [place]);
  return value;
}
