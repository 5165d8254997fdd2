// Chat Completions. `flavour` picks the server: openai, gemini, kaggle (Gemini behind its proxy), deepseek or ollama.
import {
  addResult,
  argumentsObject,
  argumentsText,
  isObject,
  need,
  needName,
  needPlainRoot,
  OPENAI_ROOT,
  onlyFields,
  Refusal,
} from "./rules.js";

const FIELDS =
  "model messages tools temperature max_tokens max_completion_tokens reasoning_effort seed top_p cache_control".split(
    " ",
  );
const SKIP = "skip_thought_signature_validator";
const OLLAMA_KEEPS = ["type", "description", "enum", "items", "anyOf"];

export const chat = {
  base: "/v1",
  path: /\/chat\/completions$/,
  keyOf: (headers) => headers.authorization?.replace("Bearer ", ""),
  error: (status, message) => ({ error: { message, type: status < 500 ? "invalid_request_error" : "server_error" } }),

  read({ body }, issuer, { flavour = "openai" }) {
    onlyFields(body, FIELDS, (name) => `Unrecognized request argument supplied: ${name}`);
    const tools = body.tools?.map((tool) => tool.function);
    for (const tool of tools ?? []) {
      needName(tool.name);
      if (flavour === "openai") needPlainRoot(tool.parameters, OPENAI_ROOT);
    }
    const turns = [];
    for (const message of body.messages.filter(({ role }) => role !== "system")) {
      if (message.role === "user") turns.push({ role: "user", text: message.content });
      else if (message.role === "tool") addResult(turns, message.tool_call_id, message.content);
      else turns.push(assistantTurn(message, issuer, flavour));
    }
    const system = body.messages.find(({ role }) => role === "system")?.content ?? "";
    return {
      conversation: { system, turns, tools: flavour === "ollama" ? tools?.map(asOllamaShows) : tools },
      model: body.model,
      maxTokens: body.max_tokens ?? body.max_completion_tokens,
    };
  },

  write(step, usage, issuer, { flavour = "openai" }) {
    if (step.malformed && flavour === "ollama")
      throw new Refusal("error parsing tool call: raw='{', err=unexpected end", 500);
    const calls = (step.calls ?? []).map((call, index) => signedCall(call, index, step, issuer, flavour));
    const message = {
      role: "assistant",
      content: step.text ?? null,
      refusal: step.refusal ?? null,
      tool_calls:
        step.malformed && flavour === "openai" ? [signedCall({ name: "f", arguments: "{" }, 0, step, issuer)] : calls,
      reasoning_content: flavour === "deepseek" ? (step.thinking ?? "") : step.thinking,
    };
    const isGemini = flavour === "gemini" || flavour === "kaggle";
    const ending = step.cutOff ? "length" : calls.length > 0 ? "tool_calls" : "stop";
    const finish_reason = step.malformed && isGemini ? "function_call_filter: MALFORMED_FUNCTION_CALL" : ending;
    return {
      system_fingerprint: flavour === "ollama" ? "fp_ollama" : null,
      choices: [{ index: 0, message, finish_reason }],
      usage: {
        prompt_tokens: usage.input,
        completion_tokens: isGemini ? usage.output - usage.thinking : usage.output,
        total_tokens: usage.input + usage.output,
        prompt_tokens_details: { cached_tokens: usage.cached },
        completion_tokens_details: isGemini ? undefined : { reasoning_tokens: usage.thinking },
      },
    };
  },

  blank: { choices: [{ index: 0, message: { role: "assistant", content: null } }] },
};

function signedCall(call, index, step, issuer, flavour) {
  const id = issuer.next("call_");
  const signature = index === 0 ? issuer.signature() : undefined;
  issuer.remember(id, flavour === "deepseek" ? (step.thinking ?? "") : signature);
  const written = flavour === "kaggle" ? JSON.stringify({ ...argumentsObject(call), signature }) : argumentsText(call);
  const extra_content = flavour === "gemini" && signature ? { google: { thought_signature: signature } } : undefined;
  return { id, type: "function", function: { name: call.name, arguments: written }, extra_content };
}

function assistantTurn(message, issuer, flavour) {
  need(message.tool_calls?.length !== 0, "Invalid 'messages.tool_calls': empty array.");
  need(
    !(message.tool_calls?.length > 128),
    `Invalid 'messages[2].tool_calls': array too long. Expected an array with maximum length 128, but got an array with length ${message.tool_calls?.length} instead.`,
  );
  need(message.content || message.tool_calls, "Assistant message must have either content or tool_calls.");
  const calls = (message.tool_calls ?? []).map(({ id, function: { name, arguments: written } }) => {
    needName(name);
    need(isObject(parsed(written)), "Invalid tool call arguments: they must be a JSON object.");
    return { id, name, arguments: written };
  });
  const [first] = message.tool_calls ?? [];
  if (first && flavour === "deepseek") {
    const isBack = issuer.wrote(first.id)
      ? issuer.isUnchanged(first.id, message.reasoning_content)
      : message.reasoning_content;
    need(isBack, "The `reasoning_content` in the thinking mode must be passed back to the API.");
  } else if (first && (flavour === "gemini" || flavour === "kaggle")) {
    const signature =
      flavour === "gemini" ? first.extra_content?.google?.thought_signature : parsed(calls[0].arguments).signature;
    const isSigned = issuer.wrote(first.id)
      ? issuer.isUnchanged(first.id, signature)
      : [SKIP, btoa(SKIP)].includes(signature);
    need(isSigned, "Function call is missing a thought_signature in functionCall parts.");
  } else if (first)
    onlyFields(first, ["id", "type", "function"], (name) => `Unknown parameter: 'tool_calls[0].${name}'.`);
  return { role: "assistant", text: message.content ?? "", calls };
}

function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function asOllamaShows({ parameters: { type, required, properties = {} }, ...tool }) {
  const kept = Object.entries(properties).map(([name, schema]) => [
    name,
    Object.fromEntries(Object.entries(schema).filter(([keyword]) => OLLAMA_KEEPS.includes(keyword))),
  ]);
  return { ...tool, parameters: { type, required, properties: Object.fromEntries(kept) } };
}
