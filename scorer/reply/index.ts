// Finding the calls in a reply. Code outside the scorer imports only from here.
export { isWholeAnswer, readCalls } from "./read.js";
export { afterReasoning } from "./reasoning.js";
