// toolgap for promptfoo. The prompts and verdicts come from the scorer.mjs one folder up.
import { scorer } from "../scorer.mjs";

export function tests({ suite, condition }) {
  return scorer.questions(suite, condition).map(({ item }) => ({ description: item, vars: { item, condition } }));
}

export function prompt({ vars }) {
  const { messages } = scorer.question(scorer.entry(vars.item), vars.condition);
  // promptfoo renders each string as a template, so a brace that would open a tag is written as an expression.
  return messages.map((message) => ({
    ...message,
    content: message.content.replace(/\{(?=[{%#])|#(?=\})/g, '{{ "$&" }}'),
  }));
}

export function verdict(output, { vars }) {
  const reply = typeof output === "string" ? output : JSON.stringify(output);
  const { label, correct, findings } = scorer.score({
    model: "promptfoo",
    item: vars.item,
    condition: vars.condition,
    reply,
  }).judgement;
  return {
    pass: correct,
    score: Number(correct),
    reason: `${label}: ${findings.map(({ message }) => message).join(" ")}`,
  };
}
