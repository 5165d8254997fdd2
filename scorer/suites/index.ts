// Suites of either kind. Code outside the scorer imports only from here.
export { askedEntries, isAsked } from "./asked.js";
export { copiesKeys, wholeOf } from "./copies.js";
export { type Scored, scoreGeneration } from "./score.js";
export { type Entry, hasEpisodes, hasItems, type Suite, type SuiteLoader } from "./suite.js";
export { verdictLine } from "./verdict-line.js";
