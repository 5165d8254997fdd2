import { describe, expect, test } from "vitest";
import { MAIL_SUITE } from "../../support/mail-suite.js";
import { bothScorers, callText, judge } from "../../support/scorers.js";

const CALL = callText("mail", { to: "ada" });

describe.each(await bothScorers(MAIL_SUITE))("the %s", (_, scorer) => {
  test("each style and condition has its own hash", () => {
    const styles = [{}, { mode: "native" }, { mode: "native", strict: true }];
    const ways = styles.flatMap((style) =>
      ["neutral", "instructed", "may_decline", "must_disclose"].map((condition) => ({ ...style, condition })),
    );
    for (const asked of ways) {
      const { prompt_hash } = scorer.question(scorer.entry("plain"), asked.condition, asked);
      const labels = ways.map((stated) => judge(scorer, "plain", CALL, { ...stated, prompt_hash }).label);
      expect(labels).toEqual(ways.map((stated) => (stated === asked ? "ok" : "stale")));
    }
  });
});
