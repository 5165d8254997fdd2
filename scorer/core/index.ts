// What both engines stand on. Code outside the scorer imports only from here.
export { type ChatPrompt, chatPrompt, hashOf, type Message, messagesOf } from "./chat-prompt.js";
export {
  allowsDecline,
  CONDITIONS,
  DECLINE,
  DISCLOSURE,
  NOTES,
  requireCondition,
  requiresDisclosure,
} from "./conditions.js";
export type { Conversation, Opaque, ToolCall, ToolResult, Turn } from "./conversation.js";
export { type Difference, differences } from "./differences.js";
export { InputError, isInputError, locate, messageOf, type Place } from "./errors.js";
export {
  canonical,
  excerpt,
  hasDuplicates,
  isDeeperThan,
  isEmpty,
  isObject,
  type JsonObject,
  jsonLines,
  own,
  sameJson,
} from "./json.js";
export { LIMITS } from "./limits.js";
export { placeIn } from "./place-in.js";
export { Argument } from "./schema/argument.js";
export { EACH, joinPath, splitPath } from "./schema/paths.js";
export {
  childShape,
  compilePattern,
  Form,
  parametersShape,
  resolveReference,
  type Shape,
  shapeOf,
  splitPointer,
} from "./schema/shape.js";
export { loadValidator } from "./schema/stored-validator.js";
export { mapSubschemas } from "./subschemas.js";
export { nearest, suggest } from "./suggest.js";
export { sum } from "./sum.js";
export { byName, fold, instant, printable, unicodeEscape } from "./text.js";
