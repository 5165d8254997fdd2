import type { Option } from "commander";

/** How a command is called. */
export interface Usage {
  name: string;
  description: string;
  example: string;
  /** In order, each with its description. */
  operands?: Record<string, string>;
  options: Option[];
  /** A command's code loads only when it runs. */
  load(): Promise<{ run: (...values: never[]) => Promise<void> }>;
}

export const FILES = "JSONL, JSON, CSV, gzip or Batch output; a Kaggle download; - for stdin";
