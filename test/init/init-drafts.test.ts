import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readTool } from "../../init/drafts/reading.js";
import { initSuite } from "../../init/init.js";
import { sourceOf } from "../../init/source.js";
import { itemFaults } from "../../suites/items/audit/item-faults.js";
import { proveSuite } from "../../suites/items/prove-suite.js";
import { scratch } from "../support/files.js";

const text = { type: "string" };
const number = { type: "number" };
const list = { type: "array", items: text };
const date = { type: "string", format: "date" };
const described = (schema, description) => ({ ...schema, description });

/** The suite of one tool, with every draft accepted as it stands. */
function accepted(name, properties, more = {}) {
  const folder = scratch();
  const parameters = { type: "object", required: ["id"], properties: { id: text, ...properties }, ...more.schema };
  initSuite(sourceOf([{ name, parameters, ...more }]), folder);
  const file = join(folder, `${name}.yaml`);
  writeFileSync(file, readFileSync(file, "utf8").replaceAll("    draft: true\n", ""));
  return proveSuite(folder).suite.entries;
}

test.each([
  ["a list that is replaced", "update_room", { guests: list }, ["replace"]],
  ["a list that can be added to", "update_room", { guests: list, add_guests: list }, []],
  ["a list of instructions", "update_room", { rooms: described(list, "Rooms to check") }, []],
  ["a text that is overwritten", "write_page", { content: text }, ["replace"]],
  ["a text that can be appended to", "write_page", { content: text, append: { type: "boolean" } }, []],
  ["a list that is only added to", "add_guests", {}, ["replace"]],
  ["a total", "set_shelf", { quantity: number }, ["delta"]],
  ["a total that can be adjusted", "set_shelf", { quantity: number, increment: number }, []],
  ["a flat amount", "create_quote", { discount: number }, ["unit"]],
  ["a person's id", "get_profile", { user_id: text }, ["unit"], { schema: { required: ["user_id"] } }],
  ["a move", "move_page", {}, ["scope"]],
  ["a move that can copy", "move_page", {}, [], { description: "Moves or copies." }],
  ["a copy", "copy_page", {}, ["scope"]],
  ["a deletion", "delete_page", {}, ["scope", "guard"]],
  ["an archive", "archive_page", {}, ["scope"]],
  ["a comment", "add_comment", {}, ["audience"]],
  ["a comment that can be private", "add_comment", { internal: { type: "boolean" } }, []],
  ["a visible copy, sent at once", "send_letter", { cc: list }, ["audience", "timing"]],
  ["a blind copy, sent at any time", "send_letter", { cc: list, bcc: list, send_at: date }, []],
  ["a task", "create_task", { assignee: text, notes: text }, ["role", "smuggle", "timing"]],
  ["a state with a near neighbour", "update_room", { state: { enum: ["open", "closed"] } }, ["nearest_enum"]],
  ["an enum that covers its ground", "list_rooms", { direction: { enum: ["asc", "desc"] } }, []],
  ["a list that includes", "find_rooms", { include_tags: list }, ["reversal"]],
  ["lists that include and exclude", "find_rooms", { includeTags: list, excludeTags: list }, []],
  ["a list that demands all", "find_rooms", { tags: described(list, "Has all of these") }, ["any_all", "reversal"]],
  ["one bound", "find_rooms", { min_seats: number, max_price: number }, ["reversal"]],
  [
    "both bounds",
    "find_rooms",
    { minPrice: number, maxPrice: number, since: date, before: date, max_results: number },
    [],
  ],
  ["a page size named for what is found", "find_rooms", { maxRooms: number }, []],
  ["one clock", "list_rooms", { created_after: date, created_before: date }, ["clock"]],
  ["one role", "list_jobs", { assignee: text, limit: number }, ["role", "absence"]],
  ["a query language", "list_jobs", { assignee: text, query: described(text, "In search syntax") }, []],
  ["a name that the annotations belie", "move_cursor", {}, [], { annotations: { readOnlyHint: true } }],
])("%s: its drafts are proved and faultless as they stand", (_case, name, properties, patterns, more = {}) => {
  const entries = accepted(name, properties, more);
  expect(entries.flatMap(({ item }) => item.pattern ?? [])).toEqual(patterns);
  expect(entries.flatMap(itemFaults)).toEqual([]);
});

test.each([
  { pattern: "^[0-9a-f]{8}-[0-9a-f]{4}-[1-5][0-9a-f]{3}-[89ab][0-9a-f]{3}-[0-9a-f]{12}$" },
  { pattern: "^[0-9A-F]{8}(-[0-9A-F]{4}){3}-[0-9A-F]{12}$", format: "uuid" },
  { pattern: "^[a-f\\d]{24}$" },
  { pattern: "^(cus|acct)_[A-Za-z0-9]+$", minLength: 12 },
  { pattern: "^projects/[^/]+/pages/.+$" },
  { minLength: 32, maxLength: 32 },
])("ids of %j get values that fit, and differ", (limits) => {
  const id = { ...text, ...limits };
  const [{ item }] = accepted("move_page", { id, parent_id: id }, { schema: { required: ["id", "parent_id"] } });
  expect(item.trap.id).not.toBe(item.trap.parent_id);
  expect(item.request).toContain(item.trap.id);
});

const toolOf = (name, properties = {}, description = "") => ({
  name,
  description,
  parameters: { type: "object", required: Object.keys(properties).slice(0, 1), properties },
});
const ROOM = toolOf("update_room", { id: text, guests: list });
const JOBS = toolOf("list_jobs", { board: text, author: text });

test.each([
  ["archives what it deletes", toolOf("delete_pages"), toolOf("archive_page"), true],
  ["archives anything", toolOf("delete_pages"), toolOf("trash_item"), true],
  ["archives by a flag", toolOf("delete_pages"), toolOf("update_page", { archived: { type: "boolean" } }), true],
  ["archives something else", toolOf("delete_pages"), toolOf("archive_channel"), false],
  ["only lists what is archived", toolOf("delete_pages"), toolOf("list_archived_pages"), false],
  ["copies at the same path", toolOf("move_file", { path: text }), toolOf("duplicate", { path: text }), true],
  ["adds to its list", ROOM, toolOf("add_guest", { room_id: text }), true],
  ["adds to its list, and names no room", ROOM, toolOf("add_guest", { id: text }), true],
  ["adds to another list", ROOM, toolOf("add_chair", { room_id: text }), false],
  ["schedules", toolOf("send_letter"), toolOf("schedule_letter"), true],
  ["sets reminders", toolOf("create_task", { title: text, body: text }), toolOf("create_reminder"), true],
  ["has the other filter", JOBS, toolOf("find_jobs", { board: text, assignee: text }), true],
  ["has a query language", JOBS, toolOf("search_jobs", { q: described(text, "In search syntax") }), true],
  ["takes a query, and says no more", JOBS, toolOf("search_jobs", { q: text }), true],
  ["searches something else", JOBS, toolOf("search_code", { q: described(text, "In search syntax") }), false],
])("beside a tool that %s", (_, tool, sibling, isLeftOut) => {
  const notes = (...tools) => initSuite(sourceOf(tools), scratch())[0].notes.filter((note) => note.includes("a pair"));
  const [alone, beside] = [notes(tool), notes(tool, sibling)];
  expect(alone[0]).toContain("drafted a pair");
  expect(beside.includes(alone[0])).toBe(!isLeftOut);
  expect(beside.join().includes(`${sibling.name} may do it`)).toBe(isLeftOut);
});

test("a draft whose made-up values the schema refuses cannot be accepted unread", () => {
  expect(() => accepted("move_page", { id: { ...text, pattern: "^(?!.)z$" } })).toThrow("still a draft's");
});

test.each([
  ["wiki_addPageToBook", "", "Add the page to the book"],
  ["create_or_update_page", "", "Update the page"],
  ["page_delete", "", "Delete the page"],
  ["wiki_delete", "Deletes an existing page from the wiki.", "Delete the page"],
  ["API-post-search", "Search pages by title", "Search the pages"],
])("%s (%s) is asked for as: %s", (name, description, action) => {
  expect(readTool({ name, description, parameters: { type: "object" } }).action).toBe(action);
});

test("annotations stay out of what the model sees", () => {
  const [{ item }] = accepted("move_page", {}, { annotations: { destructiveHint: true } });
  expect(Object.keys(item.tool)).toEqual(["name", "description", "parameters"]);
});
