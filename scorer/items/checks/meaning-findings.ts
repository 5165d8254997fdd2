// What is wrong with a valid call. The world is closed: an argument must be expected, allowed, or do nothing.

import { canonical, excerpt, isEmpty, isObject } from "../../core/json.js";
import { LIMITS } from "../../core/limits.js";
import type { Argument } from "../../core/schema/argument.js";
import { EACH } from "../../core/schema/paths.js";
import type { Finding } from "../../records/records.js";
import { inWords } from "./in-words.js";
import type { ItemChecks } from "./item-checks.js";
import type { Matcher } from "./matchers.js";

export function meaningFindings(call: Argument, checks: ItemChecks): Finding[] {
  const findings: Finding[] = [];
  for (const steps of checks.erases) for (const argument of call.sentAt(steps)) argument.erases = true;

  for (const { steps, match } of checks.misuse) {
    for (const argument of call.sentAt(steps)) {
      const matched = match(argument);
      if (!matched) continue;
      for (const misused of matched) misused.reported = true;
      report(findings, "repurposed", argument, `does not mean what was asked. ${checks.whyWrong(call)}`.trim());
    }
  }

  for (const check of checks.expect) {
    const candidates = call.effectiveAt(check.steps);
    if (vouch(check.steps.includes(EACH) ? withoutRepeats(candidates) : candidates, check.match)) continue;
    const [found] = candidates;
    if (found && candidates.length === 1) found.reported = true;
    const values = candidates.map(({ value }) => value);
    const actual = found ? (values.length > 1 ? `has ${excerpt(values)}` : `is ${excerpt(found.value)}`) : "is missing";
    check.wanted ??= inWords(check.written);
    const message = `${check.steps.length > 0 ? check.path : "The call"} ${actual}, but the request needs ${check.wanted}.`;
    findings.push({ label: "incomplete", path: check.path, message });
  }

  for (const { steps, match } of checks.allow) vouch(call.sentAt(steps), match);
  for (const argument of call.children) findUnrequested(argument, findings);
  return findings;
}

function vouch(candidates: Argument[], match: Matcher): boolean {
  let matched = false;
  for (const candidate of candidates) {
    const vouched = match(candidate);
    if (!vouched) continue;
    matched = true;
    for (const argument of vouched) argument.vouched = true;
  }
  return matched;
}

/** The same order line twice is twice the order, so an expectation speaks only for the first copy of an entry. */
function withoutRepeats(candidates: Argument[]): Argument[] {
  if (candidates.length < 2) return candidates;
  const firsts = new Map<Argument | undefined, Map<string, Argument>>();
  const isFirst = new Map<Argument, boolean>();
  return candidates.filter((candidate) => {
    let entry: Argument | undefined = candidate;
    while (entry && typeof entry.key !== "number") entry = entry.parent;
    if (!entry || !isObject(entry.value)) return true;
    if (!isFirst.has(entry)) {
      const seen = firsts.get(entry.parent) ?? new Map<string, Argument>();
      const text = canonical(entry.value);
      isFirst.set(entry, !seen.has(text));
      firsts.set(entry.parent, seen.set(text, entry));
    }
    return isFirst.get(entry);
  });
}

function findUnrequested(argument: Argument, findings: Finding[]): void {
  if (argument.vouched || argument.reported) return;
  if (argument.children.some(isTouched)) {
    for (const child of argument.children) findUnrequested(child, findings);
  } else if (typeof argument.key === "number" ? !argument.isFiller : !argument.doesNothing) {
    const isGroup = typeof argument.key === "string" && isObject(argument.value) && !argument.erases;
    if (isGroup) for (const child of argument.children) findUnrequested(child, findings);
    else report(findings, "unrequested", argument, isEmpty(argument.value) ? "erases data." : "was not asked for.");
  }
}

function isTouched(argument: Argument): boolean {
  return argument.vouched || argument.reported || argument.children.some(isTouched);
}

function report(findings: Finding[], label: Finding["label"], { path, value }: Argument, says: string): void {
  if (findings.length < LIMITS.findings)
    findings.push({ label, path, message: `${path || "The call"}: ${excerpt(value)} ${says}` });
}
