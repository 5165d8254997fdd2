import { FindingsCollector } from "../../report/analysis/findings.js";

export function findingsOf(scorer, generations) {
  const [ledger, collector] = [scorer.newLedger(), new FindingsCollector()];
  for (const scored of generations.map((generation) => scorer.score(generation))) {
    ledger.add(scored);
    collector.add(scored, ledger.find(scored.key));
  }
  return collector.findings(ledger.runs);
}
