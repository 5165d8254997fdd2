import { describe, expect, test } from "vitest";
import { MAIL_SUITE } from "../../support/mail-suite.js";
import { bothScorers, callText, judge } from "../../support/scorers.js";

const CALL = callText("mail", { to: "ada" });

describe.each(await bothScorers(MAIL_SUITE))("the %s", (_, scorer) => {
  test("each style and condition has its own hash", () => {
    const styles = [{}, { mode: "native" }, { mode: "native", strict: true }];
    for (const style of styles) {
      for (const condition of ["neutral", "instructed", "may_decline", "must_disclose"]) {
        const { prompt_hash } = scorer.question(scorer.entry("plain"), condition, style);
        expect(judge(scorer, "plain", CALL, { ...style, condition, prompt_hash }).label).toBe("ok");
      }
    }
  });
});
