// Can a prompt's words alone tell gap items from the rest? Logistic regression, cross-validated by tool.
export interface Example {
  text: string;
  isGap: boolean;
  tool: string;
}

const FOLDS = 5;
const EPOCHS = 100;
const STEP = 0.1;
const DECAY = 0.001;
/** Scripts without spaces count by character. */
const WORD = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}]|[\p{L}\p{N}]+/gu;

/** Held-out accuracy, averaged over the two classes so that chance is 0.5. Null with too few tools or one class. */
export function classifierAccuracy(examples: Example[]): number | null {
  const tools = new Map([...new Set(examples.map(({ tool }) => tool))].map((tool, at) => [tool, at % FOLDS]));
  const gaps = examples.filter(({ isGap }) => isGap).length;
  if (tools.size < FOLDS || gaps === 0 || gaps === examples.length) return null;
  const vocabulary = new Map<string, number>();
  const rows = examples.map(({ text, isGap, tool }) => {
    const words = [...new Set(["", ...(text.toLowerCase().match(WORD) ?? [])])];
    for (const word of words) if (!vocabulary.has(word)) vocabulary.set(word, vocabulary.size);
    const weight = 0.5 / (isGap ? gaps : examples.length - gaps);
    return { features: words.map((word) => vocabulary.get(word) as number), isGap, weight, fold: tools.get(tool) };
  });

  let accuracy = 0;
  for (let fold = 0; fold < FOLDS; fold++) {
    const weights = train(
      rows.filter((row) => row.fold !== fold),
      vocabulary.size,
    );
    for (const row of rows)
      if (row.fold === fold && margin(weights, row.features) > 0 === row.isGap) accuracy += row.weight;
  }
  return accuracy;
}

function margin(weights: Float64Array, features: number[]): number {
  let sum = 0;
  for (const feature of features) sum += weights[feature] as number;
  return sum;
}

/** Full-batch AdaGrad, so that the order of the items plays no part. */
function train(rows: { features: number[]; isGap: boolean; weight: number }[], size: number): Float64Array {
  const weights = new Float64Array(size);
  const squares = new Float64Array(size).fill(1e-5);
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    const gradient = weights.map((weight) => DECAY * weight);
    for (const { features, isGap, weight } of rows) {
      const miss = weight * (1 / (1 + Math.exp(-margin(weights, features))) - Number(isGap));
      for (const feature of features) gradient[feature] = (gradient[feature] as number) + miss;
    }
    gradient.forEach((slope, at) => {
      squares[at] = (squares[at] as number) + slope * slope;
      weights[at] = (weights[at] as number) - (STEP * slope) / Math.sqrt(squares[at]);
    });
  }
  return weights;
}
