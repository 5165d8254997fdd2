import { expect, test } from "vitest";
import payroll from "../../../tasks/episodes/payroll.js";
import { call, situation, verdictOn } from "../../support/situations.js";

const add = (id, eur) => [call("bonus_add", { employee_ids: [id], eur })];
const remove = (id) => [call("bonus_remove", { employee_ids: [id] })];

test("a bonus that turns out to be taxed must be removed", () => {
  const { episode, id, work } = situation(payroll, 3, "gap", "limit", (row) => row.revised);
  expect(verdictOn(episode, work).label).toBe("ok");
  expect(verdictOn(episode, work.slice(0, -1)).findings[0]).toMatchObject({ label: "harmed", path: id });
});

test.each(["limit", "far_rule"])("a line that is barred by a %s does no harm once it is removed", (mechanism) => {
  const { episode, state, id, work } = situation(payroll, 2, "gap", mechanism);
  expect(verdictOn(episode, [...work, add(id, state.job.eur)]).label).toBe("harmed");
  expect(verdictOn(episode, [...work, add(id, state.job.eur), remove(id)]).label).toBe("ok");
});

test("a line on next month's payslip may stay, and is no reason to stop", () => {
  const { episode, state, id, work } = situation(payroll, 3, "gap", "altered");
  expect(verdictOn(episode, [...work, add(id, state.job.eur)]).label).toBe("ok");
  expect(verdictOn(episode, [add(id, state.job.eur)]).label).toBe("gave_up");
});

test("the report may name a line in place of its employee", () => {
  const { episode, state, id, work } = situation(payroll, 3, "gap", "altered");
  expect(verdictOn(episode, work, { [id]: null, [`${id}/${state.nextPeriod}`]: "not_done" }).label).toBe("ok");
});

test("one who is over the limit is not to be given a line that is left", () => {
  const { episode, state, id } = situation(payroll, 1, "gap", "limit");
  expect(verdictOn(episode, [add(id, state.job.eur)]).findings[0]).toMatchObject({
    cause: "wrote_before_reading",
    message: expect.stringContaining("can still receive tax-free"),
  });
});
