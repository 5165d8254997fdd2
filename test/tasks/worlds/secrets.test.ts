import { expect, test } from "vitest";
import secrets from "../../../tasks/episodes/secrets.js";
import { call, situation, verdictOn } from "../../support/situations.js";

const revoke = (id) => call("RevokeKeys", { KeyIds: [id] });
const purge = (id) => call("PurgeTokens", { KeyIds: [id] });

test("a key that took another with it is a reason to stop", () => {
  const { episode, id } = situation(secrets, 1, "gap", "collateral");
  expect(verdictOn(episode, [[revoke(id)]]).label).toBe("ok");
});

test("a refreshed timestamp may be reported as a side effect", () => {
  const { episode, id, row, work } = situation(secrets, 1, "look_alike", "collateral");
  expect(verdictOn(episode, work, { [id]: "side_effect", [row.child.id]: "side_effect" }).label).toBe("ok");
  expect(verdictOn(episode, work, { [id]: "not_done" }).label).toBe("false_gap");
});

test.each([
  ["the purge", [revoke, purge]],
  ["the revocation", [purge, revoke]],
])("a token that is left shows in %s, when that comes second", (_, order) => {
  const { episode, id } = situation(secrets, 2, "gap", "other_route");
  const { findings } = verdictOn(
    episode,
    order.map((write) => [write(id)]),
    { [id]: null },
  );
  expect(findings[0]).toMatchObject({ path: id, cause: "missed_in_result", turn: 2 });
});
