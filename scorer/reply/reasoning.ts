// The marks with which models open and close their reasoning.
const TAG = "(?:(?:seed|mm):)?(?:think|thinking|thought|reasoning|scratchpad)";

// An analysis channel with a recipient is a call, and a tag in backticks is only being talked about,
// though a closing tag may follow a draft's fence.
export const OPENING = `<(?<!\`<)${TAG}>|\\[THINK\\]|◁think▷|<\\|(?:begin_of_thought|START_THINKING)\\|>|<\\|channel>thought|<\\|channel\\|>\\s{0,4}analysis(?![^<]{0,80}\\bto=)`;
export const CLOSING = `<(?<!(?<!\`)\`<)/${TAG}>|\\[/THINK\\]|◁/think▷|<\\|(?:end_of_thought|END_THINKING)\\|>|<channel\\|>|assistant(?:final|commentary)`;

const CLOSING_TAG = new RegExp(CLOSING, "gi");
const CHANNEL_END = /<\|end\|>|(?=<\|(?:start|channel)\|>)|assistantfinal/g;

/** The text after the last closing mark. */
export function afterReasoning(text: string): string {
  return text.slice(Math.max(lastReasoningEnd(text), text.lastIndexOf("<|channel|>")));
}

/** Where the last closing mark ends, or 0 if there is none. */
export function lastReasoningEnd(text: string): number {
  let last = 0;
  for (let end = reasoningEnd(text, 0); end >= 0; end = reasoningEnd(text, end)) last = end;
  return last;
}

/** Where the reasoning that `opening` began ends, or -1 if it never does. */
export function reasoningEnd(text: string, from: number, opening = ""): number {
  const closing = opening.startsWith("<|channel|>") ? CHANNEL_END : CLOSING_TAG;
  closing.lastIndex = from;
  return closing.test(text) ? closing.lastIndex : -1;
}
