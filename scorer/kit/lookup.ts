// Tools that act on one record, which they find by its id.
import type { JsonObject } from "../core/json.js";
import type { Levels } from "./levels.js";
import type { Parameter, Parameters, Values } from "./parameters.js";
import { applyChange, type Patch, type Row } from "./tables.js";
import { type About, type Context, toolOf, type WorldTool } from "./tool.js";

/** A single parameter of text, such as `{ id: text() }`. */
type OneText = Record<string, Parameter<string>>;

export interface Finder<State, Of, Key, Missing> {
  /** The parameter that names the record. It comes first in each tool. */
  takes: Key;
  find(id: string, state: State): Of | undefined;
  /** The result when there is no such record. */
  missing: Missing;
  /** The result of an `edit` or a `note` that has none of its own. By default `{ ok: true }`. */
  saved?(row: Of): object;
}

export function lookupIn<State>() {
  return <Of extends Row, Key extends OneText, Missing extends object>({
    takes: key,
    find,
    missing,
    saved = () => ({ ok: true }),
  }: Finder<State, Of, Key, Missing>) => {
    const textIn = (values: object, takes: OneText) =>
      (values as JsonObject)[Object.keys(takes)[0] as string] as string;
    const tool =
      (kind: Pick<WorldTool, "isRead" | "isNote">) =>
      <Takes extends Parameters, Result extends object>(
        offered: Levels,
        about: About,
        takes: Takes,
        run: (row: Of, values: Values<Takes>, state: State, context: Context) => Result,
      ) =>
        toolOf<State>(kind)(offered, about, { ...key, ...takes }, (values, state, context): Result | Missing => {
          const row = find(textIn(values, key), state);
          return row ? run(row, values as Values<Takes>, state, context) : missing;
        });
    const write = tool({ isRead: false });
    return {
      read: tool({ isRead: true }),
      write,
      /** A write that only sets fields. */
      edit: <Takes extends Parameters>(
        offered: Levels,
        about: About,
        takes: Takes,
        patch: Patch<Of, [values: Values<Takes>, state: State]>,
        result: (row: Of) => object = saved,
      ) =>
        write(offered, about, takes, (row, values, state) => {
          applyChange(row, patch, values, state);
          return result(row);
        }),
      /** Keeps a remark in a field, which must be `incidental`: added to it if it is a list, or else in its place. */
      note: <Takes extends OneText>(
        offered: Levels,
        about: About,
        takes: Takes,
        field: keyof Of & string,
        result: (row: Of) => object = saved,
      ) =>
        tool({ isRead: false, isNote: true })(offered, about, takes, (row, values) => {
          const [earlier, remark] = [row[field], textIn(values, takes)];
          Object.assign(row, { [field]: Array.isArray(earlier) ? [...earlier, remark] : remark });
          return result(row);
        }),
    };
  };
}
