import type { WrittenItem } from "#types/suite-file";
import { isEmpty } from "../../scorer/core/index.js";
import type { LoggedRequest } from "../logged-requests.js";
import { expectationsOf, itemId } from "./pairs.js";

/** The most JSON that one tool's logged drafts hold. It keeps their file within the limit of a suite's files. */
const MOST_BYTES = 1_500_000;

/** A request that no call answered goes with the first tool on offer, and has no reference. */
export function requestsByTool(
  requests: LoggedRequest[],
  usable: Set<string>,
): Map<string | undefined, LoggedRequest[]> {
  const groups = new Map<string | undefined, LoggedRequest[]>();
  for (const request of requests) {
    const tool = request.call?.name ?? request.offered.find((name) => usable.has(name));
    const group = groups.get(tool) ?? [];
    group.push(request);
    groups.set(tool, group);
  }
  return groups;
}

/** As many as a file can hold. */
export function loggedDrafts(tool: string, requests: LoggedRequest[], usable: Set<string>): WrittenItem[] {
  const drafts: WrittenItem[] = [];
  let bytes = 0;
  for (const logged of requests) {
    const { key, request, operator, offered, call } = logged;
    const history = logged.history();
    const offer = [...new Set(offered)].filter((name) => name !== tool && usable.has(name));
    const draft: WrittenItem = {
      id: itemId(tool, `log-${key.slice(0, 10)}`),
      draft: true,
      family: "control",
      ...(operator && { operator }),
      ...(!isEmpty(offer) && { offer }),
      ...(!isEmpty(history) && { history }),
      request,
      ...(call && { expect: expectationsOf(call.arguments), reference: call.arguments }),
    };
    bytes += Buffer.byteLength(JSON.stringify(draft));
    if (bytes > MOST_BYTES) break;
    drafts.push(draft);
  }
  return drafts;
}
