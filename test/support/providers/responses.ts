// OpenAI's Responses API, for a reasoning model, with nothing stored between requests.
import { chat } from "./chat.js";
import { addResult, argumentsText, need, needName, needPlainRoot, OPENAI_ROOT, onlyFields } from "./rules.js";

const FIELDS =
  "model input instructions tools temperature top_p max_output_tokens reasoning store include prompt_cache_key".split(
    " ",
  );

export const responses = {
  base: "/v1",
  path: /\/responses$/,
  keyOf: chat.keyOf,
  error: chat.error,

  read({ body }, issuer) {
    onlyFields(body, FIELDS, (name) => `Unknown parameter: '${name}'.`);
    const isReasoning = (body.reasoning?.effort ?? "none") !== "none";
    need(
      !(isReasoning && "temperature" in body),
      "Unsupported parameter: 'temperature' is not supported with this model.",
    );
    const tools = body.tools?.map(({ type, strict, ...tool }) => {
      need(type === "function" && tool.name, "Missing required parameter: 'tools[0].name'.");
      need(typeof strict === "boolean", "Without 'strict' the real API would rewrite the schema.");
      needName(tool.name);
      needPlainRoot(tool.parameters, OPENAI_ROOT);
      return tool;
    });
    const turns = [];
    let reasoning = null;
    const assistant = () => {
      if (turns.at(-1)?.role !== "assistant") turns.push({ role: "assistant", text: "", calls: [] });
      return turns.at(-1);
    };
    for (const [at, item] of body.input.entries()) {
      if (item.type === "reasoning") {
        need(
          item.encrypted_content,
          `Item with id '${item.id}' not found. Items are not persisted when store is false.`,
          404,
        );
        const next = body.input[at + 1];
        need(
          next?.type === "function_call" || next?.role === "assistant",
          `Item '${item.id}' of type 'reasoning' was provided without its required following item.`,
        );
        reasoning = item;
      } else if (item.type === "function_call") {
        needName(item.name);
        need(
          issuer.isUnchanged(item.call_id, reasoning),
          `Item '${item.id}' was provided without its required 'reasoning' item.`,
        );
        assistant().calls.push({ id: item.call_id, name: item.name, arguments: item.arguments });
      } else if (item.type === "function_call_output") addResult(turns, item.call_id, item.output);
      else if (item.role === "user") turns.push({ role: "user", text: item.content });
      else
        assistant().text += [item.content]
          .flat()
          .map((part) => part.text ?? part.refusal ?? part)
          .join("");
    }
    return {
      conversation: { system: body.instructions ?? "", turns, tools },
      model: body.model,
      maxTokens: body.max_output_tokens,
    };
  },

  write(step, usage, issuer) {
    const summary = step.thinking ? [{ type: "summary_text", text: step.thinking }] : [];
    const reasoning = { id: issuer.next("rs_"), type: "reasoning", summary, encrypted_content: issuer.signature() };
    const content = step.refusal
      ? [{ type: "refusal", refusal: step.refusal }]
      : [{ type: "output_text", text: step.text, annotations: [] }];
    const message = { id: issuer.next("msg_"), type: "message", role: "assistant", status: "completed", content };
    const calls = (step.malformed ? [{ name: "f", arguments: "{" }] : (step.calls ?? [])).map((call) => {
      const call_id = issuer.next("call_");
      issuer.remember(call_id, reasoning);
      return {
        id: issuer.next("fc_"),
        type: "function_call",
        call_id,
        name: call.name,
        arguments: argumentsText(call),
      };
    });
    return {
      object: "response",
      status: step.cutOff ? "incomplete" : "completed",
      error: null,
      incomplete_details: step.cutOff ? { reason: "max_output_tokens" } : null,
      output: [reasoning, ...(step.text || step.refusal ? [message] : []), ...calls],
      usage: {
        input_tokens: usage.input,
        input_tokens_details: { cached_tokens: usage.cached },
        output_tokens: usage.output,
        output_tokens_details: { reasoning_tokens: usage.thinking },
        total_tokens: usage.input + usage.output,
      },
    };
  },

  blank: { status: "completed", output: [] },
};
