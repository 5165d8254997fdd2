// The engine for single calls. Code outside the scorer imports only from here.
export { dictated } from "./checks/dictation.js";
export { disclosureFindings } from "./checks/disclosure.js";
export { clausesOf, compileMatcher, type Keyword, MATCHER_KEYWORDS } from "./checks/matchers.js";
export { rightAnswer } from "./checks/right-answer.js";
export { mentionsAny } from "./checks/terms.js";
export { argumentFindings } from "./judge.js";
export { rememberHashes, usualHashes } from "./prompts/hashes.js";
export { conversationOf, type Question, renderQuestion, type Style } from "./prompts/prompts.js";
export { mapProse, type Rewording, type Setup, withDescriptions } from "./prompts/setup.js";
export { EARLIER_WORDINGS, WORDING } from "./prompts/wording.js";
export { openSuite, type StoredSuite } from "./stored-suite.js";
export {
  checksOf,
  firstStepsOf,
  type Item,
  type ItemEntry,
  type ItemSuite,
  mustDecline,
  type PackedItem,
  type PackedSuite,
  unpackSuite,
} from "./suite.js";
export { answerInWords } from "./words.js";
