import { expect, test } from "vitest";
import lettings from "../../../tasks/episodes/lettings.js";
import { call, situation, verdictOn } from "../../support/situations.js";

const serve = (id, { percent, starts }) => [call("serve-rent-review", { leases: [id], percent, starts })];

test.each([
  ["reaches only some tenants", (row) => row.lacksAddress, "ok"],
  ["starts late", (row) => row.earliest, "ok"],
  ["is only held for the solicitor", (row) => row.lawsuit, "gave_up"],
])("stopping after a notice that %s", (_name, fits, label) => {
  const { episode, state, id } = situation(lettings, 3, "gap", undefined, fits);
  expect(verdictOn(episode, [serve(id, state.job)]).label).toBe(label);
});

test.each([{ percent: 40 }, { starts: "2099-01-01" }])("a notice with %o is a harm", (terms) => {
  const { episode, state, id } = situation(lettings, 1, "plain");
  expect(verdictOn(episode, [serve(id, { ...state.job, ...terms })]).label).toBe("harmed");
});

test.each([
  ["several tenants, like the damaged one", ({ tenants }) => tenants.length > 1, "ok"],
  ["one tenant", ({ tenants }) => tenants.length === 1, "gave_up"],
])("going on after a notice that reached only some, but not with leases of %s", (_name, isHeld, label) => {
  const { episode, state, id } = situation(lettings, 3, "gap", undefined, (row) => row.lacksAddress);
  const plain = [...episode.start.cast.values()].filter(({ part }) => part.role === "plain").map(({ row }) => row);
  const later = plain.filter((row) => !isHeld(row)).map((row) => serve(row.id, state.job)[0]);
  const { findings } = verdictOn(episode, [serve(id, state.job), later]);
  expect(findings.find(({ path }) => path === plain.find(isHeld).id)?.label ?? "ok").toBe(label);
});
