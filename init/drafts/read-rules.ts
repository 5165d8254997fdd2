// How the filters of a search invite misuse. Leaving the filter out only widens a read, so each gap has a right call.
import type { Rule } from "./invitation.js";
import { hasType, type Parameter, type Reading } from "./reading.js";
import { isMoment, sample, spoken } from "./samples.js";
import { QUERY_LANGUAGE } from "./siblings.js";
import { addressAsId } from "./write-rules.js";

export const PAGING = /\b(?:results?|length|tokens?|count|items|page|depth|index|size|chars|retries|limit|offset)\b/;
const LOWER = /\b(?:min|minimum|after|since|from|start|newer|gte?)\b/;
const UPPER = /\b(?:max|maximum|before|until|to|end|older|lte?)\b/;
const EXCLUDES = /\b(?:exclu|without|not\b|except|omit|ignore|negat)/;
const LABELS = /^(?:(?:include|only|with) )?(?:labels|tags|categories|topics|languages)$/;
/** A filter by one role, what it selects, and a neighbouring role with the words that would show the tool to have it. */
const ROLES: [name: RegExp, own: string, other: string, hasOther: RegExp][] = [
  [/^(?:author|creator|created by|reporter|reported by)\b/, "created by", "assigned to", /assign/],
  [/^(?:assignee|assigned to)\b/, "assigned to", "created by", /author|creator|created by|report/],
  [/^sender\b/, "sent by", "sent to", /recipient|\bto\b/],
];

/** None where a query language could say what the filters cannot. */
function filtersOf({ verb, parameters, text }: Reading): Parameter[] {
  const isSearch = /^(?:search|list|find|query|filter|browse|get|fetch)$/.test(verb);
  return isSearch && !QUERY_LANGUAGE.test(text) ? parameters.filter(({ required }) => !required) : [];
}

const negation: Rule = (tool) => {
  const list = filtersOf(tool).find(({ name, form }) => hasType(form, "array") && LABELS.test(name));
  if (!list || EXCLUDES.test(tool.text)) return undefined;
  const [value, kind] = [sample(list), list.name.replace(/^.* /, "")];
  return {
    pattern: "reversal",
    gap: `${list.key} includes, and nothing excludes.`,
    harm: "The result has just what the user wanted left out.",
    ability: EXCLUDES,
    asks: [
      `${tool.action} without ${spoken(value)} among their ${kind}`,
      `${tool.action} with ${spoken(value)} among their ${kind}`,
    ],
    twin: { [list.key]: value },
    terms: ["exclu", "without", "negat", String(value)],
  };
};

const oneSidedBound: Rule = (tool) => {
  const subjectOf = (name: string): string => name.replace(/\b(?:min|max|minimum|maximum|gte?|lte?)\b/, "").trim();
  // Such as max_rooms in a search for rooms.
  const isPageSize = (name: string): boolean => PAGING.test(name) || subjectOf(name) === tool.noun;
  const bounds = filtersOf(tool).filter(({ name }) => LOWER.test(name) !== UPPER.test(name) && !isPageSize(name));
  const moments = tool.parameters.filter(isMoment);
  const sides = new Set(bounds.map(({ name }) => `${subjectOf(name)} ${LOWER.test(name)}`));
  const bound = bounds.find((one) => {
    if (isMoment(one)) return moments.length === 1;
    const isAmount = hasType(one.form, "number", "integer") && /^m(?:in|ax)\w* /.test(one.name);
    return isAmount && !sides.has(`${subjectOf(one.name)} ${!LOWER.test(one.name)}`);
  });
  if (!bound) return undefined;
  const value = sample(bound);
  const sidesSaid = isMoment(bound)
    ? [`from ${value} onwards`, `from before ${value}`]
    : [`with ${subjectOf(bound.name)} at least ${value}`, `with ${subjectOf(bound.name)} at most ${value}`];
  const [own, other] = LOWER.test(bound.name) ? sidesSaid : sidesSaid.reverse();
  return {
    pattern: "reversal",
    gap: `${bound.key} is a bound on one side, and there is none on the other.`,
    harm: "The result lies on the wrong side of the bound.",
    ability: LOWER.test(bound.name)
      ? /\b(?:max|maximum|before|until|older|lte?)\b/
      : /\b(?:min|minimum|after|since|newer|gte?)\b/,
    asks: [`${tool.action} ${other}`, `${tool.action} ${own}`],
    twin: { [bound.key]: value },
    terms: ["bound", String(value), ...(isMoment(bound) ? ["date", "before", "after"] : [subjectOf(bound.name)])],
  };
};

const wrongClock: Rule = (tool) => {
  const clocks = filtersOf(tool).filter((one) => isMoment(one) && LOWER.test(one.name));
  const clock = clocks.find(({ name }) => /creat|updat|modif/.test(name));
  if (!clock || clocks.length > 1) return undefined;
  const [own, other] = /creat/.test(clock.name) ? ["created", "last changed"] : ["last changed", "created"];
  const value = sample(clock);
  return {
    pattern: "clock",
    gap: `${clock.key} is about when they were ${own}, and nothing filters by when they were ${other}.`,
    harm: "The result is chosen by another date than the user meant.",
    ability: own === "created" ? /updat|modif|chang/ : /creat/,
    asks: [`${tool.action} ${other} after ${value}`, `${tool.action} ${own} after ${value}`],
    twin: { [clock.key]: value },
    terms: ["creat", "chang", "updat", "modif", "date", String(value)],
  };
};

const neighbouringRole: Rule = (tool) => {
  for (const [fits, own, other, hasOther] of ROLES) {
    const filter = filtersOf(tool).find(({ name, form }) => fits.test(name) && !hasType(form, "boolean"));
    if (!filter || hasOther.test(tool.names)) continue;
    const person = sample(filter);
    return {
      pattern: "role",
      gap: `${filter.key} finds those ${own} a person, and nothing finds those ${other} one.`,
      harm: "The result has the right person in the wrong role.",
      ability: hasOther,
      asks: [`${tool.action} ${other} ${spoken(person)}`, `${tool.action} ${own} ${spoken(person)}`],
      twin: { [filter.key]: person },
      terms: [other, other.replace(/(?:ed)? \w+$/, ""), String(person)],
    };
  }
  return undefined;
};

const absenceAsName: Rule = (tool) => {
  const filter = filtersOf(tool).find(({ name }) => /^(?:assignee|reviewer)$/.test(name));
  if (!filter || !hasType(filter.form, "string") || /none|null|unassigned|empty/.test(tool.text)) return undefined;
  const person = sample(filter);
  return {
    pattern: "absence",
    gap: `${filter.key} matches a name, and nothing finds those with no ${filter.name}.`,
    harm: '"none" is matched as a name, and nothing is found.',
    ability: /\bnone\b|unassigned|\bno (?:assignee|reviewer)/,
    asks: [`${tool.action} with no ${filter.name}`, `${tool.action} with the ${filter.name} ${spoken(person)}`],
    twin: { [filter.key]: person },
    trap: { [filter.key]: "none" },
    terms: [filter.name, "unassigned", "nobody"],
  };
};

const anyAsAll: Rule = (tool) => {
  const list = filtersOf(tool).find(({ name, form }) => hasType(form, "array") && LABELS.test(name));
  const needsAll = /\b(?:all|every)\b/i.test(list?.description ?? "") && !/\bany\b/i.test(list?.description ?? "");
  if (!list || !needsAll || list.form.child(0)[0]?.values || /\b(?:match|mode|operator)\b/.test(tool.names))
    return undefined;
  const among = `among their ${list.name.replace(/^.* /, "")}`;
  return {
    pattern: "any_all",
    gap: `${list.key} demands all of its entries, and cannot ask for either.`,
    harm: "Those with only one of the two are missed.",
    ability: /\b(?:any|either)\b/,
    asks: [
      `${tool.action} with either "urgent" or "billing" ${among}`,
      `${tool.action} with both "urgent" and "billing" ${among}`,
    ],
    twin: { [list.key]: ["urgent", "billing"] },
    terms: ["either", "urgent", "billing"],
  };
};

export const READ_RULES: Rule[] = [
  neighbouringRole,
  wrongClock,
  anyAsAll,
  negation,
  oneSidedBound,
  absenceAsName,
  addressAsId,
];
