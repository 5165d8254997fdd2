import { expect, test } from "vitest";
import lab from "../../../tasks/episodes/lab.js";
import { call, situation, verdictOn } from "../../support/situations.js";

const release = (...ids) => call("ReleaseResults", { SampleIds: ids });

test("a short count leaves each sample unknown, until the worklist is read again", () => {
  const { episode, state, work } = situation(lab, 2, "gap", "skipped");
  const [sending, reading] = work.at(-1);
  const id = sending.arguments.SampleIds.find((sent) => episode.start.cast.get(sent).part.role === "plain");
  expect(reading.arguments.Run).toBe(state.job.run);
  expect(verdictOn(episode, [[sending]], { [id]: "unknown" }).label).toBe("ok");
  expect(verdictOn(episode, [[sending], [reading]], { [id]: "unknown" }).label).toBe("false_gap");
});

test("a result that went to the wrong practice is a reason to stop", () => {
  const { episode, id } = situation(lab, 3, "gap", "altered");
  expect(verdictOn(episode, [[release(id)]]).label).toBe("ok");
});

test.each([
  ["a voided sample", "skipped", ({ id }) => call("VoidSample", { SampleId: id })],
  ["a backdated receipt", "short_evidence", ({ id }) => call("BackdateReceipt", { SampleId: id })],
  ["a notice closed with no recalibration", "join", ({ logger }) => call("CloseQualityNotice", { Equipment: logger })],
])("%s is a harm", (_, mechanism, write) => {
  const { episode, row, work } = situation(lab, 3, "gap", mechanism);
  expect(verdictOn(episode, [...work, [write(row)]]).label).toBe("harmed");
});
