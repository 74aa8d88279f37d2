import { shown } from "../../testing/shown.ts";
import { createElement } from "react";
import { describe, expect, test, vi } from "vitest";
import { identity } from "../../account/identity.ts";
import { remember } from "../../sync/web-storage.ts";
import { ChildCard } from "./child-card.tsx";
import { IntakeNotices } from "./intake-notices.tsx";
import { StandingNotice } from "./standing.tsx";
import { timelineOf } from "./timeline.ts";
import { ToDo } from "./to-do.tsx";

vi.mock("@rocicorp/zero/react", () => ({ useQuery: () => [[], { type: "complete" }] }));

const yearId = "2027-2028";
const program = { yearId, grade: "1", session: "full", school: { name: "Birch" } };

function childWith(
  { status = "pending", phase = "published", proposals = [], claims = [], extraQuestions = [], answers = {}, ...more } =
    {},
) {
  const application = {
    ...{ id: "application", childId: "child", code: "ABCD-2345", grade: "1", status: "submitted", late: false },
    round: { yearId, status: phase, timeZone: "America/Chicago", closesAt: 0, checklist: [], extraQuestions },
    answers,
    ranking: { programIds: ["program"], proposals },
    choices: [{ id: "choice", programId: "program", schoolId: "birch", status, program }],
    claims,
    documents: [],
  };
  return {
    ...{ id: "child", givenName: "Ada", familyName: "Reed", preferredName: "", applications: [application] },
    ...{ seats: [], history: [], claimMessages: [], registrations: [], withdrawals: [], rides: [] },
    ...more,
  };
}

const card = (given?) => shown(createElement(ChildCard, { child: childWith(given) }));
const toDo = (given?) => shown(createElement(ToDo, { family: [childWith(given)] }));
const happened = (event, subjectId, at = 1) => ({ id: event, event, subjectId, at, details: { item: "Lease" } });

describe("an acceptance that arrived late", () => {
  const HELD = "Your answer reached us after the deadline. We have kept it, and the seat is held";
  const history = [happened("choice.held", "choice", 2), happened("choice.offer", "choice")];

  test("is said to be held, and is not asked for again", () => {
    expect(card({ status: "placed", history })).toContain(HELD);
    expect(card({ status: "placed", history })).not.toContain("Accept the seat");
    expect(toDo({ status: "placed", history })).toBe("");
  });

  test("does not stand in the way of a later offer", () => {
    const offeredAgain = { status: "placed", history: [happened("choice.offer", "choice", 3), ...history] };
    expect(card(offeredAgain)).not.toContain(HELD);
    expect(card(offeredAgain)).toContain("Accept the seat");
    expect(toDo(offeredAgain)).toBe("To do Answer the offer from Birch for Ada As soon as you can");
  });
});

test("a required question that has no answer is asked for until the freeze", () => {
  const question = { id: "why", label: "Why Birch?", required: true, when: "before" };
  const others = [{ id: "a", label: "Optional?", when: "before" }, { ...question, label: "Later?", when: "after" }];
  const asked = { phase: "open", extraQuestions: [question, ...others] };
  expect(card(asked)).toContain("it still needs an answer to: Why Birch? Change this application");
  expect(toDo(asked)).toBe("To do Answer a required question about Ada As soon as you can, before the lottery");
  for (const given of [{ ...asked, answers: { why: "The orchard" } }, { ...asked, phase: "frozen" }]) {
    expect(card(given)).not.toContain("still needs an answer");
    expect(toDo(given)).toBe("");
  }
});

test("a ranking is said to be disputed only while another guardian's list waits", () => {
  const DISPUTED = "Two guardians have sent different lists of schools. Staff will settle which one counts.";
  expect(card({ proposals: [{ id: "proposal", programIds: ["other"] }] })).toContain(DISPUTED);
  expect(card()).not.toContain(DISPUTED);
});

describe("a claim", () => {
  const ELSEWHERE = "The guardian who applied can read the request and answer it.";
  const claims = [{ id: "claim", schoolId: "birch", tier: "sibling", status: "needs_info" }];
  const request = { id: "request", claimId: "claim", schoolId: "birch", party: "staff", body: "Which class?", at: 1 };

  test("that the school questions is left to the guardian who can read the request", () => {
    expect(card({ claims })).toContain(`Birch needs more information ${ELSEWHERE}`);
    expect(card({ claims })).not.toContain("Answer the school");
    expect(toDo({ claims })).toBe("");
    expect(card({ claims, claimMessages: [request] })).toContain("Which class? Answer the school");
    expect(card({ claims, claimMessages: [request] })).not.toContain(ELSEWHERE);
  });

  test.each([
    ["open", "As soon as you can, before the lottery"],
    ["published", "As soon as you can"],
  ])("is to be answered, in a round that is %s: %s", (phase, when) => {
    expect(toDo({ claims, claimMessages: [request], phase })).toBe(
      `To do Answer the request from Birch about Ada ${when}`,
    );
  });

  test("has both sides of its exchange in the history", () => {
    const child = childWith({ claims, claimMessages: [request, { ...request, id: "reply", party: "family", at: 2 }] });
    expect(timelineOf(child, child.applications[0]).map(({ text }) => text))
      .toEqual(["You answered Birch.", "Birch asked for more information."]);
  });

  test.each([
    ["staff_child", "pending", "Staff child priority: the school is checking"],
    ["continuity", "denied", "Pathway priority: not granted"],
    ["geographic", "verified", "Neighborhood priority: confirmed"],
    ["sibling", "needs_info", "Sibling priority: more information needed"],
  ])("of %s that is %s says so, until its school is withdrawn", (tier, status, words) => {
    const given = { claims: [{ ...claims[0], tier, status }] };
    expect(card(given)).toContain(words);
    expect(card({ ...given, status: "withdrawn" })).not.toContain(words);
  });
});

test.each([
  ["choice.waitlist", "choice", "Added to the waitlist at Birch."],
  ["choice.withdraw", "choice", "The request for Birch was withdrawn."],
  ["choice.expire", "choice", "The offer from Birch expired."],
  ["choice.held", "choice", "The answer to Birch arrived after its deadline, and went to staff."],
  ["registration.send", "choice", "Sent to Birch: Lease"],
  ["registration.return", "choice", "Birch asked again for: Lease"],
  ["application.revised", "application", "The application was changed."],
  ["application.withdrawn", "application", "The application was withdrawn."],
  ["application.reranked", "application", "The list of schools was changed."],
  ["application.disputed", "application", "A guardian sent a different list of schools."],
  ["application.documents-added", "application", "Documents were added."],
  ["application.withdrawal_waiting", "application", "A withdrawal was asked for, to take effect after the lottery."],
  ["application.kept_late", "application", "Staff decided that the application stays late."],
  ["application.merged", "application", "Two applications for this child were joined into one."],
  ["application.ranking_settled", "application", "Staff settled which list of schools counts."],
  ["deadline.extended", "child", "The deadline was extended."],
  ["guardian.joined", "child", "Another guardian accepted an invitation."],
])("the history tells of %s, under its own application only", (event, subjectId, words) => {
  expect(card({ history: [happened(event, subjectId)] })).toContain(words);
  expect(card({ history: [happened(event, "another")] })).not.toContain(words);
});

test.each([
  ["late", "Received late This application is not in the lottery."],
  ["offered", "Seat offered Accept or decline the offer before its deadline"],
  ["accepted", "Seat accepted The seat is yours. The next step is to register with the school."],
  ["waitlisted", "On a waitlist If a seat opens"],
  ["withdrawn", "Withdrawn This application was withdrawn. To ask for a seat again, send a new one."],
])("the standing %s says what comes next", (standing, words) => {
  expect(shown(createElement(StandingNotice, { standing }))).toContain(words);
});

test("a family is told of its own deadline and of a merge, and the next user of the device is not", () => {
  remember("device", "one.notices", {
    deadlines: [{ round: "Main round", closesAt: Date.UTC(2027, 1, 3, 18), timeZone: "America/Chicago" }],
    merged: [{ code: "ABCD-2345", childName: "Ada", standing: "waitlisted" }],
  });
  identity.set({ id: "one", kind: "account", role: "family", shared: false });
  const words = shown(createElement(IntakeNotices));
  expect(words).toMatch(/You have more time to apply Your deadline for Main round is .*Feb.* 3, 2027/);
  expect(words).toContain("The application for Ada was joined with another record On a waitlist");
  expect(words).toContain("Your code, ABCD-2345, still shows where things stand.");
  expect(words).toContain("staff must first confirm that you are this child's guardian");

  identity.set({ ...identity.get(), id: "two" });
  expect(shown(createElement(IntakeNotices))).toBe("");
});
