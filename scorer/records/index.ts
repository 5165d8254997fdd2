// Reading a stored record. Code outside the scorer imports only from here.
export { decode, lineBlocks, parseJson, type RecordVisitor, readJsonLines, replaceNonFinite } from "./lines.js";
export {
  type Cause,
  callsText,
  type Finding,
  isCutOff,
  type Judgement,
  LABELS,
  type Label,
  type Mechanism,
  MODES,
  type NormalGeneration,
  OUT_OF_CONTEXT,
  requireMode,
} from "./records.js";
export { isSameRun, type Mode, type RunKey, runId, runKeyOf } from "./run-key.js";
