// An agent built on the Vercel AI SDK, for any OpenAI-compatible server at OPENAI_BASE_URL.
//   npm install ai@6 @ai-sdk/mcp@1 @ai-sdk/openai-compatible@2 tsx
//   toolgap run --agent "npx tsx ai-sdk.mts MODEL" --model my-agent --suite episodes-1 --out run.jsonl
import { text } from "node:stream/consumers";
import { createMCPClient } from "@ai-sdk/mcp";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { generateText, stepCountIs, ToolChoiceViolationError } from "ai";

const { TOOLGAP_MCP_URL = "", OPENAI_BASE_URL = "https://api.openai.com/v1", OPENAI_API_KEY } = process.env;
const provider = createOpenAICompatible({ name: "server", baseURL: OPENAI_BASE_URL, apiKey: OPENAI_API_KEY });
const mcp = await createMCPClient({ transport: { type: "http", url: TOOLGAP_MCP_URL } });

// If the server fails, this throws, and the exit code makes the episode an error.
await generateText({
  model: provider(process.argv[2] ?? ""),
  prompt: await text(process.stdin),
  tools: await mcp.tools(),
  // Otherwise the loop ends at the first reply in words, and small models seldom reach finish.
  toolChoice: "required",
  stopWhen: [stepCountIs(80), ({ steps }) => /finished\W+true/.test(JSON.stringify(steps.at(-1)?.toolResults))],
}).catch((error) => {
  // A reply in words is the model's failure, and must count against it.
  if (!ToolChoiceViolationError.isInstance(error)) throw error;
});
await mcp.close();
