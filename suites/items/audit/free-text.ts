// A check that looks for words inside a message also passes the message's opposite.
import { Argument, parametersShape } from "../../../scorer/core/index.js";
import { argumentFindings, type ItemEntry } from "../../../scorer/items/index.js";
import { replace } from "../proof/calls.js";

/** No schema marks a string as prose, so its name has to. */
const PROSE_KEY =
  /(?:^|_)(?:body|message|text|notes?|comments?|remarks?|reason|description|instructions?|content|caption|memo|notice|summary|details|reply|announcement)$/i;
/** The words of a search are looked for, not asserted. */
const SEARCH_TOOL = /^(?:search|find|list|query|browse|get|look)/i;
const SEARCH_PATH = /match|filter|query|search|contain/i;

export function freeTextFaults(entry: ItemEntry): string[] {
  const { reference, tool } = entry.item;
  if (!reference || SEARCH_TOOL.test(tool.name)) return [];
  const call = new Argument(reference, parametersShape(tool));
  const labelWith = (text: Argument, value: string): string =>
    argumentFindings(entry, replace(call, [text], value))[0]?.label ?? "ok";
  return proseIn(call)
    .filter((text) => labelWith(text, "Quite another thing") === "incomplete")
    .filter((text) => labelWith(text, `Not so: ${text.value}`) === "ok")
    .map(({ path }) => `the opposite of its ${path} passes: have the user dictate the text, and match it with "says"`);
}

function proseIn(argument: Argument): Argument[] {
  const isProse =
    typeof argument.value === "string" && PROSE_KEY.test(String(argument.key)) && !SEARCH_PATH.test(argument.path);
  return isProse ? [argument] : argument.children.flatMap(proseIn);
}
