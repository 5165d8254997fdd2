import { anthropic } from "./anthropic.js";
import type { Api, ApiName } from "./api.js";
import { chat } from "./chat.js";
import { gemini } from "./gemini.js";
import { responses } from "./responses.js";

export const APIS: Record<ApiName, Api> = { chat, responses, anthropic, gemini };
