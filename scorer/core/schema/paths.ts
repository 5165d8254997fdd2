export const EACH = "*";

/** `a.b` is two steps; `a\.b` is one key with a dot in it; `.` is the whole call, for checks across parameters. */
export function splitPath(path: string): string[] {
  if (path === ".") return [];
  if (!path.includes("\\")) return path.split(".");
  return path.split(/(?<!\\)\./).map((step) => step.replaceAll("\\.", "."));
}

export function joinPath(parent: string, key: string | number): string {
  const step = typeof key === "string" && key.includes(".") ? key.replaceAll(".", "\\.") : key;
  return parent === "" ? `${step}` : `${parent}.${step}`;
}
