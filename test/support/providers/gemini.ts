// Google's generateContent, for a Gemini 3 model that gives its calls no ids.
import { addResult, argumentsObject, isObject, need, onlyFields } from "./rules.js";

const SKIP = "skip_thought_signature_validator";
const unknown = (name) => `Invalid JSON payload received. Unknown name "${name}": Cannot find field.`;

export const gemini = {
  base: "/v1beta",
  path: /\/models\/([^/]+):generateContent$/,
  keyOf: (headers) => headers["x-goog-api-key"],
  error: (code, message) => ({ error: { code, message, status: code < 500 ? "INVALID_ARGUMENT" : "INTERNAL" } }),

  read({ body, path }, issuer) {
    onlyFields(
      body,
      [
        "contents",
        "systemInstruction",
        "tools",
        "toolConfig",
        "generationConfig",
        "safetySettings",
        "continuationToken",
      ],
      unknown,
    );
    const { generationConfig: config = {} } = body;
    onlyFields(config, ["temperature", "topP", "seed", "maxOutputTokens", "thinkingConfig"], unknown);
    need(
      Object.keys(config.thinkingConfig ?? {}).length < 2,
      "You can only set only one of thinking budget and thinking level.",
    );
    const tools = body.tools?.[0].functionDeclarations.map((declared) => {
      onlyFields(declared, ["name", "description", "parametersJsonSchema"], unknown);
      need(/^[a-zA-Z_][\w.:-]{0,63}$/.test(declared.name), "Invalid function name.");
      return { name: declared.name, description: declared.description, parameters: declared.parametersJsonSchema };
    });
    const turns = [];
    for (const { role, parts } of body.contents) {
      need(role === "user" || role === "model", "Please use a valid role: user, model.");
      need(
        parts.length > 0 && parts.every((part) => part.text !== "" || part.thoughtSignature),
        "contents.parts must not be empty.",
      );
      if (role === "model") turns.push(modelTurn(parts, turns, issuer));
      else readUser(parts, turns);
    }
    const system = body.systemInstruction?.parts[0].text ?? "";
    return {
      conversation: { system, turns, tools },
      model: decodeURIComponent(gemini.path.exec(path)[1]),
      maxTokens: config.maxOutputTokens,
    };
  },

  write(step, usage, issuer) {
    const calls = (step.calls ?? []).map((call) => ({
      functionCall: { name: call.name, args: argumentsObject(call) },
    }));
    if (calls.length > 0) {
      calls[0].thoughtSignature = issuer.signature();
      issuer.remember(calls[0].thoughtSignature, calls[0].functionCall);
    }
    const thoughts = step.thinking ? [{ text: step.thinking, thought: true }] : [];
    const parts = [...thoughts, ...(step.text === undefined ? [] : [{ text: step.text }]), ...calls];
    const finishReason = step.malformed
      ? "MALFORMED_FUNCTION_CALL"
      : step.refusal
        ? "SAFETY"
        : step.cutOff
          ? "MAX_TOKENS"
          : "STOP";
    return {
      candidates: [{ content: { role: "model", ...(parts.length > 0 && { parts }) }, finishReason }],
      usageMetadata: {
        promptTokenCount: usage.input,
        cachedContentTokenCount: usage.cached,
        candidatesTokenCount: usage.output - usage.thinking,
        thoughtsTokenCount: usage.thinking,
        totalTokenCount: usage.input + usage.output,
      },
    };
  },

  blank: { candidates: [{ content: { role: "model" } }] },
};

function modelTurn(parts, earlier, issuer) {
  const called = parts.filter(({ functionCall }) => functionCall);
  if (called.length > 0) {
    const [{ thoughtSignature: signature, functionCall }] = called;
    const isSigned = signature === SKIP || (issuer.wrote(signature) && issuer.isUnchanged(signature, functionCall));
    need(isSigned, "Function call is missing a thought_signature in functionCall parts.");
    need(
      earlier.length > 0,
      "Please ensure that function call turn comes immediately after a user turn or after a function response turn.",
    );
  }
  const calls = called.map(({ functionCall: { name, args } }, index) => {
    need(name && isObject(args), "function_call: a name and an object of args are required.");
    return { id: `${earlier.length}-${index}`, name, arguments: JSON.stringify(args) };
  });
  return { role: "assistant", text: parts.map(({ text = "", thought }) => (thought ? "" : text)).join(""), calls };
}

function readUser(parts, turns) {
  const asked = turns.at(-1)?.calls ?? [];
  for (const [index, { text, functionResponse: result }] of parts.entries()) {
    if (result) {
      need(result.name === asked[index]?.name && !result.id, "Each function response must match its function call.");
      need(isObject(result.response), "function_response.response must be an object.");
      addResult(turns, asked[index].id, result.response.output);
    } else turns.push({ role: "user", text });
  }
}
