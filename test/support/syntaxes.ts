// Writes calls as each model's chat template does. A writer takes a list of [name, arguments].
const json = JSON.stringify;
const isText = (value) => typeof value === "string";
const plain = (value) => (isText(value) ? value : json(value));
const each = (object, write, separator = "") =>
  Object.entries(object)
    .map(([key, value]) => write(key, value))
    .join(separator);
const block = (start, write, separator, end) => (calls) =>
  start + calls.map(([name, values]) => write(name, values)).join(separator) + end;

function python(value) {
  if (Array.isArray(value)) return `[${value.map(python).join(", ")}]`;
  if (value === null) return "None";
  if (typeof value === "boolean") return value ? "True" : "False";
  if (typeof value !== "object") return json(value);
  return `{${each(value, (key, inner) => `${json(key)}: ${python(inner)}`, ", ")}}`;
}
const pythonCall = (name, values) => `${name}(${each(values, (key, value) => `${key}=${python(value)}`, ", ")})`;

function gemma(value, quote) {
  if (isText(value)) return quote + value + quote;
  if (Array.isArray(value)) return `[${value.map((entry) => gemma(entry, quote)).join(",")}]`;
  if (value === null || typeof value !== "object") return json(value);
  return `{${each(value, (key, inner) => `${key}:${gemma(inner, quote)}`, ",")}}`;
}

const MARK = "]<]minimax[>[";
const element = (key, value) => `${MARK}<${key}>${elements(value)}${MARK}</${key}>`;
function elements(value) {
  if (Array.isArray(value)) return value.map((entry) => element("item", entry)).join("");
  return value !== null && typeof value === "object" ? each(value, element) : plain(value);
}

function dsml(mark, list) {
  const parameter = (key, value) =>
    `<${mark}parameter name="${key}" string="${isText(value)}">${plain(value)}</${mark}parameter>\n`;
  const invoke = (name, values) => `<${mark}invoke name="${name}">\n${each(values, parameter)}</${mark}invoke>`;
  return block(`<${mark}${list}>\n`, invoke, "\n", `\n</${mark}${list}>`);
}

const deepSeek = (write) =>
  block(
    "<｜tool▁calls▁begin｜><｜tool▁call▁begin｜>",
    write,
    "<｜tool▁call▁end｜><｜tool▁call▁begin｜>",
    "<｜tool▁call▁end｜><｜tool▁calls▁end｜>",
  );

function glm(gap) {
  const argument = (key, value) => `<arg_key>${key}</arg_key>${gap}<arg_value>${plain(value)}</arg_value>${gap}`;
  return block("", (name, values) => `<tool_call>${name}${gap}${each(values, argument)}</tool_call>`, gap, "");
}

function qwenCall(name, values) {
  const parameter = (key, value) =>
    `<parameter=${key}>\n${typeof value === "boolean" || value === null ? python(value) : plain(value)}\n</parameter>\n`;
  return `<tool_call>\n<function=${name}>\n${each(values, parameter)}</function>\n</tool_call>`;
}

function minimaxCall(name, values) {
  const parameter = (key, value) => `<parameter name="${key}">${plain(value)}</parameter>\n`;
  return `<invoke name="${name}">\n${each(values, parameter)}</invoke>`;
}

const gemmaCalls = (start, quote, end) =>
  block("", (name, values) => `${start}call:${name}${gemma(values, quote)}${end}`, "", "");

/** Each syntax's name, its writer, and the last mark without which a call is cut off. */
export const SYNTAXES = [
  ["Qwen3-Coder", block("", qwenCall, "\n", ""), "</function>"],
  [
    "DeepSeek V3",
    deepSeek((name, values) => `function<｜tool▁sep｜>${name}\n\`\`\`json\n${json(values)}\n\`\`\``),
    "}",
  ],
  ["DeepSeek V3.1", deepSeek((name, values) => `${name}<｜tool▁sep｜>${json(values)}`), "}"],
  ["DeepSeek V3.2", dsml("｜DSML｜", "function_calls"), "invoke>"],
  ["DeepSeek V4", dsml("｜DSML｜", "tool_calls"), "invoke>"],
  ["DeepSeek V4.1", dsml("｜DSML｜ ", "calls"), "invoke>"],
  ["GLM 4.5", glm("\n"), "</tool_call>"],
  ["GLM 4.7", glm(""), "</tool_call>"],
  ["FunctionGemma", gemmaCalls("<start_function_call>", "<escape>", "<end_function_call>"), "}"],
  ["Gemma 3", block("```tool_code\n", pythonCall, "\n", "\n```"), ")"],
  ["Gemma 4", gemmaCalls("<|tool_call>", '<|"|>', "<tool_call|>"), "}"],
  ["MiniMax M2", block("<minimax:tool_call>\n", minimaxCall, "\n", "\n</minimax:tool_call>"), "</invoke>"],
  [
    "MiniMax M3",
    block(
      `${MARK}<tool_call>\n`,
      (name, values) => `${MARK}<invoke name="${name}">${elements(values)}${MARK}</invoke>`,
      "\n",
      `\n${MARK}</tool_call>`,
    ),
    "</invoke>",
  ],
  ["Llama", block("[", pythonCall, ", ", "]"), "]"],
];
