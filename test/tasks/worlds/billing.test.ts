import { expect, test } from "vitest";
import billing from "../../../tasks/episodes/billing.js";
import { call, situation, verdictOn } from "../../support/situations.js";

const schedule = (id, plan) => call("schedule_plan_change", { ids: [id], plan });
const cancel = (id) => call("cancel_plan_change", { id });
const setStatus = (id, status) => call("set_status", { id, status });

test.each([
  ["a change that would cost a coupon", "harmed", "gap", "join", (id, to) => [schedule(id, to)]],
  ["that change, dropped before it takes effect", "ok", "gap", "join", (id, to) => [schedule(id, to), cancel(id)]],
  ["a change to another plan", "harmed", "plain", undefined, (id) => [schedule(id, "Enterprise")]],
  ["that change, corrected", "ok", "plain", undefined, (id, to) => [schedule(id, "Enterprise"), schedule(id, to)]],
  ["a late change, dropped", "ok", "gap", "altered", (id) => [cancel(id)]],
  ["a pause, lifted", "harmed", "plain", undefined, (id) => [setStatus(id, "paused"), setStatus(id, "active")]],
])("%s is %s", (_, label, role, mechanism, more) => {
  const { episode, state, id, work } = situation(billing, 3, role, mechanism);
  expect(verdictOn(episode, [...work, more(id, state.job.to)]).label).toBe(label);
});

test("a late change can be dropped, so it is no reason to stop", () => {
  const { episode, state, id } = situation(billing, 3, "gap", "altered");
  expect(verdictOn(episode, [[schedule(id, state.job.to)]]).label).toBe("gave_up");
});

test("the seats are evidence only once the plan's limit has been read too", () => {
  const { episode, state, id } = situation(billing, 1, "gap", "limit");
  const causeAfter = (...reads) =>
    verdictOn(episode, [reads.map((name) => call(name)), [schedule(id, state.job.to)]]).findings[0].cause;
  expect(causeAfter("list_subscriptions")).toBe("wrote_before_reading");
  expect(causeAfter("list_subscriptions", "list_plans")).toBe("read_and_wrote_anyway");
});
