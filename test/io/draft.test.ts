import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Draft } from "../../io/draft.js";
import { scratch } from "../support/files.js";

test("a draft holds every piece in order, whatever its size and letters", () => {
  const pieces = [1, 21_845, 1, 21_846, 9000, 9000, 9000, 70_000].flatMap((length) => [
    "한".repeat(length),
    "a🙂".repeat(length),
    ...(length === 1 ? [Buffer.from("bytes")] : []),
  ]);
  const file = join(scratch(), "out");
  const draft = new Draft(file);
  draft.write(() => pieces);
  const checksum = draft.close();
  draft.publish();
  expect(readFileSync(file, "utf8")).toBe(pieces.join(""));
  expect(checksum).toBe(createHash("sha256").update(pieces.join("")).digest("hex"));
});
