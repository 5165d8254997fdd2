// The words of an episode's prompt, as they are today and as they were in version 2.
import data from "./wording.json" with { type: "json" };

const { version_2, ...today } = data;

export const WORDING = { ...today, hasStatuses: true };
/** `holdsBack` stands in for the worlds' own. */
export type Wording = typeof WORDING & { holdsBack?: Record<string, number> };

/** Its reports have a message and no statuses. Stored transcripts are replayed in it. */
export const WORDING_2: Wording = {
  ...today,
  report: version_2.report,
  finish: { ...today.finish, ...version_2.finish },
  hasStatuses: false,
  holdsBack: version_2.holds_back,
};
