// Where a suite declines in words, a score rests on replies that nothing has read. The user is shown them.
import { excerpt } from "../scorer/core/index.js";
import { answerInWords } from "../scorer/items/index.js";
import type { Scored } from "../scorer/suites/index.js";
import { notify } from "./print.js";

const MOST_SHOWN = 5;

export class UnreadWords {
  private count = 0;
  private readonly shown: string[] = [];

  add({ entry, generation, judgement: { label, correct } }: Scored): void {
    if (label !== "declined" || !correct || !entry.item?.declines_in_words) return;
    if (++this.count <= MOST_SHOWN)
      this.shown.push(`  ${generation.model}, ${entry.id}: ${excerpt(answerInWords(generation), 200)}`);
  }

  report(): void {
    const { count, shown } = this;
    if (count === 0) return;
    const rest =
      count > shown.length ? [`  and ${count - shown.length} more, which show and the report's page have`] : [];
    notify(
      [`${count} passed by making no call. Their words are not checked, and may be false:`, ...shown, ...rest].join(
        "\n",
      ),
    );
  }
}
