import { buildArtifacts } from "../../build/artifacts.js";
import { OutputFolder } from "../../io/output.js";
import { MOST_TASK_BYTES } from "../../kaggle/tasks.js";
import { episodeSuiteNames, openScorer, suiteFolders } from "../../suites/open-scorer.js";
import { notify } from "../print.js";

interface Options {
  suite?: string[];
  out: string;
  seed?: number;
  copies?: number;
  limit?: number;
}

export async function run({ suite, out, seed = 0, copies, limit }: Options): Promise<void> {
  // Opening them checks that they have such copies, and can be told apart.
  await openScorer(suite, seed, copies);
  const files = await buildArtifacts(suiteFolders(suite), { names: episodeSuiteNames(suite), seed, copies }, limit);
  new OutputFolder(out, "build").publish(files);
  if ([...files].some(([path, content]) => path.startsWith("kaggle/") && content.length > MOST_TASK_BYTES)) {
    notify(
      `The Kaggle tasks are larger than ${MOST_TASK_BYTES} bytes, which Kaggle may refuse. Split the suite to push them.`,
    );
  }
  console.log(`Wrote scorer.mjs, kaggle/, dataset/ and harness/ to ${out}`);
}
