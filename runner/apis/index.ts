import type { Api, ApiName } from "./api.js";
import { chat } from "./chat.js";

export const APIS = { chat } as Record<ApiName, Api>;
