import { shown } from "../../testing/shown.ts";
import { createElement } from "react";
import { expect, test } from "vitest";
import { isInView, TASK_VIEWS } from "../../../schema/tasks/terms.ts";
import { originOf } from "../tasks/task-panel.tsx";
import { Effect } from "./claim-panel.tsx";
import { Home, Pathway } from "./evidence.tsx";
import { siblingMatches, staffMatches, twinMatches } from "./matches.ts";
import { queueOf } from "./queue.ts";
import { waitedFor } from "./words.ts";

const home = { district: "Osseo", isCertain: true, isSchoolDistrict: true };
const child = (id, givenName, more = {}) => ({ id, givenName, familyName: "Vang", studentNumber: "7", ...more });
const signsOf = (matches) => matches.map(({ signs }) => signs.map(([words]) => words).join(", "));

test.each([
  ["in this school's district, Osseo", Home, { home }],
  ["in Osseo, outside this school's district", Home, { home: { ...home, isSchoolDistrict: false } }],
  ["The district is in doubt", Home, { home: { ...home, isCertain: false } }],
  ["has not been placed", Home, { home: null }],
  ["the pathway “Arts”", Pathway, { name: "Arts", child: "Mai" }],
  ["No pathway leads here", Pathway, { name: null, child: "Mai" }],
  ["no longer waiting", Effect, { isInPlay: false, round: "open" }],
  ["only a place on a waitlist", Effect, { isInPlay: true, round: "published" }],
])("a claim's panel can say “%s”", (words, part, props) => {
  expect(shown(createElement(part, props))).toContain(words);
});

test("suggested siblings come best first, and include a household member under another name", () => {
  const seat = (member, grade) => ({ child: member, program: { grade, session: "full" } });
  const roster = [seat(child("a", "Kia"), "2"), seat(child("b", "Tou"), "4"), seat(child("c", "Pa"), "4")];
  const household = [{ childId: "a", shares: "address" }, { childId: "b", shares: "guardian" }];
  expect(signsOf(siblingMatches({ childId: "x", details: { name: "Tou Vang", grade: "4" } }, roster, household)))
    .toEqual(["Same name, Grade as stated, Same guardian", "Another name, Another grade, Same address"]);
});

test("a student number finds a sibling under another name, and counts against a namesake", () => {
  const seat = (id, name) => ({
    child: child(id, name, { studentNumber: id }),
    program: { grade: "4", session: "full" },
  });
  const roster = [seat("1001", "Kia"), seat("1002", "Tou"), seat("1003", "Pa")];
  expect(signsOf(siblingMatches({ childId: "x", details: { name: "Tou Vang", studentNumber: "1001" } }, roster, [])))
    .toEqual(["Another name, Same student number", "Same name, Another student number"]);
});

test("a twin is looked for among the other applicants, and a parent among the staff", () => {
  const applicant = (id, birthDate) => (
    { childId: id, child: child(id, "Mai", { birthDate }), application: { guardianId: birthDate, grade: "K" } }
  );
  const all = [applicant("a", "2020-01-01"), applicant("b", "2020-01-01"), applicant("c", "2019-05-05")];
  expect(signsOf(twinMatches({ details: { name: "Mai" }, applicant: all[0] }, all)))
    .toEqual(["Similar name, Same birth date, Same guardian", "Similar name, Another birth date"]);
  expect(staffMatches({ details: { name: "lee yang" } }, [{ userId: "u", name: "Lee Yang", role: "teacher" }]))
    .toMatchObject([{ about: "Teacher" }]);
});

test("two choices at one school make one row, in play if either is", () => {
  const choice = (status) => ({ status, claims: [{ id: "k", waitingSince: null }], application: { receivedAt: 5 } });
  expect(queueOf([choice("waitlisted"), choice("withdrawn")])).toMatchObject([{ since: 5, isInPlay: true }]);
  expect([0.5, 49, 100].map((hours) => waitedFor(hours * 3_600_000))).toEqual(["Under 1 h", "49 h", "4 days"]);
});

test.each([
  [{ dueOn: "2026-03-01" }, "open today overdue"],
  [{ dueOn: "2026-03-02" }, "open today"],
  [{ dueOn: "2026-03-03" }, "open"],
  [{ priority: "urgent" }, "open today"],
  [{ status: "completed", dueOn: "2026-03-01" }, "completed"],
])("on March 2 a task with %o is under %s", (given, views) => {
  const task = { status: "pending", priority: "normal", dueOn: null, ...given };
  expect(TASK_VIEWS.filter((view) => isInView(view, task, "2026-03-02")).join(" ")).toBe(views);
});

test("a task says who added it, or that its cause is gone", () => {
  expect(originOf({ cause: null, createdAt: 0 }, "Ana")).toMatch(/^Added by Ana/);
  expect(originOf({ cause: "any", causeGone: true, completedAt: 0 }, "")).toMatch(/because its cause was gone/);
});
