// Anthropic's Messages API, version 2026-10-21.
import { addResult, argumentsObject, isObject, need, needName, needPlainRoot, onlyFields } from "./rules.js";

const FIELDS = "model max_tokens messages system tools thinking output_config cache_control metadata".split(" ");

export const anthropic = {
  base: "/v1",
  path: /\/messages$/,
  keyOf: (headers) => headers["x-api-key"] ?? headers.authorization?.replace("Bearer ", ""),
  error: (status, message) => ({
    type: "error",
    error: { type: status < 500 ? "invalid_request_error" : "api_error", message },
  }),

  read({ body, headers }, issuer) {
    need(headers["anthropic-version"], "anthropic-version: header is required");
    onlyFields(body, FIELDS, (name) => `${name}: Extra inputs are not permitted`);
    need(body.max_tokens > 0, "max_tokens: Field required");
    if (body.thinking?.type === "enabled") {
      need(body.thinking.budget_tokens >= 1024, "thinking.enabled.budget_tokens: Input should be at least 1024");
      need(
        body.max_tokens > body.thinking.budget_tokens,
        "`max_tokens` must be greater than `thinking.budget_tokens`.",
      );
    }
    need(
      JSON.stringify(body).split('"cache_control"').length <= 5,
      "A maximum of 4 blocks with cache_control may be provided.",
    );
    const tools = body.tools?.map(({ name, description, input_schema }) => {
      needName(name);
      needPlainRoot(
        input_schema,
        "tools.0.input_schema: input_schema does not support oneOf, allOf, or anyOf at the top level",
      );
      return { name, description, parameters: input_schema };
    });
    need(body.messages.at(-1).role === "user", "This model does not support assistant message prefill.");
    const turns = [];
    for (const { role, content } of body.messages) {
      need(content.length > 0, "messages: all messages must have non-empty content");
      const blocks = blocksOf(content);
      if (role === "assistant") turns.push(assistantTurn(blocks, issuer));
      else {
        for (const block of blocks) {
          if (block.type === "tool_result") addResult(turns, block.tool_use_id, block.content);
          else turns.push({ role: "user", text: block.text });
        }
      }
    }
    return {
      conversation: { system: textIn(blocksOf(body.system ?? [])), turns, tools },
      model: body.model,
      maxTokens: body.max_tokens,
    };
  },

  write(step, usage, issuer) {
    const thinking = [{ type: "thinking", thinking: step.thinking ?? "", signature: issuer.signature() }];
    const calls = (step.calls ?? []).map((call) => {
      const id = issuer.next("toolu_");
      issuer.remember(id, thinking);
      return { type: "tool_use", id, name: call.name, input: argumentsObject(call) };
    });
    // Claude's calls always arrive as objects, so a broken one can only be in its text.
    const text = step.malformed ? '{"name": "f", "arguments": {' : step.text;
    return {
      type: "message",
      role: "assistant",
      content: [...thinking, ...(text === undefined ? [] : [{ type: "text", text }]), ...calls],
      stop_reason: step.refusal ? "refusal" : step.cutOff ? "max_tokens" : calls.length > 0 ? "tool_use" : "end_turn",
      stop_details: step.refusal ? { type: "refusal", explanation: step.refusal } : null,
      usage: {
        input_tokens: usage.input - usage.cached,
        cache_read_input_tokens: usage.cached,
        cache_creation_input_tokens: 0,
        output_tokens: usage.output,
        output_tokens_details: { thinking_tokens: usage.thinking },
      },
    };
  },

  blank: { type: "message", role: "assistant", content: [], stop_reason: null },
};

function blocksOf(content) {
  const blocks = typeof content === "string" ? [{ type: "text", text: content }] : content;
  need(
    blocks.every(({ type, text }) => type !== "text" || text.trim()),
    "messages: text content blocks must contain non-whitespace text",
  );
  return blocks;
}

const textIn = (blocks) => blocks.map(({ text = "" }) => text).join("");

function assistantTurn(blocks, issuer) {
  const thinking = blocks.filter(({ type }) => type === "thinking");
  need(blocks.at(-1).type !== "thinking", "messages: The final block in an assistant message cannot be `thinking`.");
  const calls = blocks
    .filter(({ type }) => type === "tool_use")
    .map(({ id, name, input }) => {
      needName(name);
      need(/^[\w-]+$/.test(id), "tool_use.id: String should match pattern '^[a-zA-Z0-9_-]+$'");
      need(isObject(input), "tool_use.input: Input should be a valid dictionary");
      need(issuer.isUnchanged(id, thinking), "`thinking` blocks in the latest assistant message cannot be modified.");
      return { id, name, arguments: JSON.stringify(input) };
    });
  return { role: "assistant", text: textIn(blocks), calls };
}
