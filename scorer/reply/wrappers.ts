// Tool names that stand outside the JSON, in the formats of open models.
import type { Tool } from "#types/suite-file";

export const NAME = "([\\w./-]{1,128})";
/** DeepSeek's mark inside a tag. V4.1 adds the space, and some hosts double the bars or make them ASCII. */
export const DSML = "[｜|]{1,2}DSML[｜|]{1,2} ?";
/** MiniMax M3's mark before a tag. */
export const MINIMAX = "\\]<\\]minimax\\[>\\[?";
const FENCE = "\\s*(?:```\\w*\\s*)?$";
/** How far before the JSON a wrapper is looked for. */
const REACH = 300;

/** Formats that can only be a call, whatever tool they name. */
const CALL_WRAPPERS = [
  `<function=["']?${NAME}["']?>`,
  `<(?:function|(?:${DSML})?invoke|tool_call|tool) name=["']${NAME}["']>`,
  `\\[TOOL_CALLS\\]\\s*${NAME}(?:\\[CALL_ID\\]\\w+)?(?:\\[ARGS\\])?`,
  `\\bto=${NAME}(?:\\s|<\\|(?:channel|constrain)\\|>|commentary|analysis|json|code)*(?:<\\|message\\|>)?`,
  `<｜tool▁call▁begin｜>(?:function<｜tool▁sep｜>)?${NAME}(?:<｜tool▁sep｜>)?`,
  `<\\|tool_call_begin\\|>\\s*${NAME}(?::\\d+)?\\s*<\\|tool_call_argument_begin\\|>`,
  // A plain word after this tag may be prose.
  `<tool_call>\\s*(?=[a-zA-Z]{1,64}[_.]\\w)${NAME}`,
  `\\bAction: *${NAME}\\s+Action Input:`,
].map((source) => new RegExp(source + FENCE));
const MAY_HOLD_CALL_WRAPPER = /<function|name=|\[TOOL_CALLS\]|to=|tool.call|Action Input:/;

/** Formats that are a call only with an offered tool's name: `name({`, `<name>{`, or the name on a line of its own. */
const LOOSE_WRAPPER = new RegExp(`(?:(?<![\\w./-])${NAME}\\(|<${NAME}>|(?:^|\\n|<tool_call> ?)${NAME})${FENCE}`);

const CALL_MARK =
  /<\|?(?:minimax:)?tool_call\b|<start_function_call>|DSML[｜|]|```tool_code|<function[=_ ]|<invoke |\[TOOL_CALLS\]|<\|python_(?:tag|start)\|>|tool.calls?.begin|\bto=(?!user|assistant)[\w.]+\s*<\|/;

/** What may stand around a call without being prose: headers, tags, fences and white space. */
const MARKUP = new RegExp(
  `<\\|start\\|>assistant|<\\|channel\\|>(?:commentary|final)|${MINIMAX}|</?(?:${DSML})?[^<>\\s]{1,40}>|\\[TOOL_CALLS\\]|\`\`\`\\w*|\\s+`,
  "g",
);

/**
 * A name without the rest of gpt-oss's header, which some servers leave on it, and without a generic namespace:
 * the prompt declares none, so those that chat templates add are not another tool.
 */
export function plainName(written: string, tools: Tool[]): string {
  if (isOffered(written, tools)) return written;
  const [name = ""] = written.split(/ ?<\|(?:channel|constrain)\|>/, 1);
  return isOffered(name, tools) ? name : name.replace(/^(?:functions?|tools?)\./, "");
}

export function isOffered(name: string, tools: Tool[]): boolean {
  return tools.some((tool) => tool.name === name);
}

/** The tool named by the wrapper that ends at `end`. */
export function wrapperName(text: string, start: number, end: number, tools: Tool[]): string | undefined {
  if (end === start) return undefined;
  const before = text.slice(Math.max(start, end - REACH), end);
  if (MAY_HOLD_CALL_WRAPPER.test(before)) {
    for (const wrapper of CALL_WRAPPERS) {
      const name = wrapper.exec(before)?.[1];
      if (name && name !== "assistant" && name !== "user") return plainName(name, tools);
    }
  }
  if (!tools.some((tool) => before.includes(tool.name))) return undefined;
  const loose = LOOSE_WRAPPER.exec(before);
  const name = plainName(loose?.[1] ?? loose?.[2] ?? loose?.[3] ?? "", tools);
  return isOffered(name, tools) ? name : undefined;
}

export function hasCallMark(text: string): boolean {
  return CALL_MARK.test(text);
}

/** What is left of the text before, between or after calls once their wrappers are gone. */
export function withoutMarkup(text: string): string {
  const near = CALL_WRAPPERS.reduce((rest, wrapper) => rest.replace(wrapper, ""), text.slice(-REACH));
  return (text.slice(0, -REACH) + near).replace(MARKUP, "");
}
