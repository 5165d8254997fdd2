// Scores a file of generations through the library, as a user's program would.
import { createInterface } from "node:readline";
import { loadSuite } from "toolgap";

const suites = await Promise.all(["classic", "hard"].map(loadSuite));
const suiteOf = new Map(suites.flatMap((suite) => suite.items.map(({ id }) => [id, suite])));
let correct = 0;
for await (const line of createInterface({ input: process.stdin })) {
  const generation = JSON.parse(line);
  correct += suiteOf.get(generation.item).score(generation).correct;
}
console.log(correct);
