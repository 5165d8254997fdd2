// A request is no gap if another tool of the same server can meet it.
import { words } from "../../suites/items/tool-names.js";
import type { Reading } from "./reading.js";

export const QUERY_LANGUAGE = /syntax|formula|operators|\b[a-z]?ql\b/;
const ANYTHING = /^(?:item|object|record|resource|entity|entities|entry|entries)s?$/;
/** A bare "id" or "name" may be of anything. */
const LOCATOR = /(?: id| key| number|\bpath)$/;

/** The last word, as its singular and its plural both begin. */
const stem = (phrase: string): string => phrase.replace(/^.* /, "").replace(/(?<=...)(?:ies|e?s|y)$/, "");

/** An ability that takes one of these verbs and this thing, as `add_watcher` and `addLabelIds` do. */
export function doing(verbs: string, thing: string): RegExp {
  return new RegExp(`\\b(?:${verbs})(?:e?s)?\\b[^]*\\b${stem(thing.replace(/ ids$/, ""))}`);
}

/** When in doubt it names one: a pair that is left out costs less than a wrong one. */
export function siblingThatCan(ability: RegExp, tool: Reading, tools: Reading[]): Reading | undefined {
  const locators = tool.parameters.filter(({ required, name }) => required && LOCATOR.test(name));
  return tools.find((other) => {
    const name = words(other.name);
    // A tool whose verb is not known may do either.
    if (other === tool || (other.verb && other.writes !== tool.writes)) return false;
    const says = `${name}\n${other.text}`;
    const takesQueries = !tool.writes && (QUERY_LANGUAGE.test(says) || /^(?:q|query)$/m.test(other.names));
    if (!ability.test(says) && !takesQueries) return false;
    const takesItsTarget =
      locators.length > 0 && locators.every(({ key }) => other.parameters.some((one) => one.key === key));
    // Such as create_reminder or add_watcher, which are about no other thing than the ability.
    const isOnlyThat =
      ANYTHING.test(other.noun) || (ability.test(name) && !ability.test(name.replace(stem(other.noun), "")));
    return says.includes(stem(tool.noun)) || takesItsTarget || isOnlyThat;
  });
}
