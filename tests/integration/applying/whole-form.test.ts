import { describe, expect, test } from "vitest";
import type { Json } from "../../../schema/core/json.ts";
import { transact } from "../../../server/db/work.ts";
import { reopenAddressClaims } from "../../../server/features/applications/claims.ts";
import { claimByAddress } from "../../../server/features/applications/stated-claims.ts";
import { messagesTo } from "../../support/inbox.ts";
import { expectSoundLedger, jobsDone, rowOf } from "../../support/inspect.ts";
import { form } from "../../support/scenes.ts";
import { startServer } from "../../support/server.ts";
import { PDF, upload } from "../../support/uploads.ts";

const server = await startServer();
const { sql, make, clock } = server;
const [elm, oak, ash] = [await make.school(), await make.school(), await make.school()];
const [atElm, atOak, atAsh] = [
  await server.staff("registrar", elm),
  await server.staff("registrar", oak),
  await server.staff("registrar", ash),
];
const sibling = (name = "Zeynab") => ({ tier: "sibling", schoolId: elm.id, details: { name, grade: "5" } });
const STAFF_CHILD = { tier: "staff_child", schoolId: oak.id, details: { name: "Hodan", job: "Librarian" } };

/** An application to Elm and then Oak, in a round that also has Ash. */
async function applied(answers: Parameters<typeof form>[1] = {}, family = undefined as typeof atElm | undefined) {
  const sender = family ?? await server.family();
  const round = await make.round({ questionsBefore: ["birthDate", "currentSchool"] });
  const question = { label: "Why?", kind: "text", options: [], required: false };
  const questions = [{ ...question, id: "why", when: "before" }, { ...question, id: "later", when: "after" }];
  await sql`update rounds set extra_questions = ${sql.json(questions)} where id = ${round.id}`;
  const programs = [];
  for (const school of [elm, oak, ash]) programs.push(await make.program(round, { school }));
  const args = form(programs.slice(0, 2), answers);
  await sender.must("application.submit", args);
  const id = args.applicationId;
  const { child_id: childId, guardian_id: guardianId } = await rowOf(sql, "applications", id);
  return {
    ...{ id, childId, guardianId, round, family: sender, programIds: programs.map(({ id }) => id) },
    revise: (changes: Record<string, Json>, by = sender) =>
      by.must("application.revise", { applicationId: id, ...changes }),
    seenAt: async (staff: typeof atElm, school: { id: string }) =>
      JSON.stringify(await staff.query("schoolChoices", { schoolId: school.id, roundId: round.id })),
    ranking: async () => (await sql`select * from rankings where application_id = ${id}`)[0]!,
    claims: async () =>
      Object.fromEntries(await sql`select tier, status from claims where application_id = ${id}`.values()),
    verifyAll: () => sql`update claims set status = 'verified' where application_id = ${id}`,
  };
}

async function jobsFor(...ids: string[]) {
  const jobs = await sql`select name from jobs.job where data::text like any(${
    ids.map((id) => `%${id}%`)
  }) order by name`;
  return jobs.map(({ name }) => name);
}

describe("receiving", () => {
  test("an application that lacks a required answer is kept, and its receipt asks for the answer", async () => {
    const round = await make.round();
    const question = { id: "why", label: "Why?", kind: "text", options: [], required: true, when: "before" };
    await sql`update rounds set extra_questions = ${sql.json([question])} where id = ${round.id}`;
    const program = await make.program(round);
    async function receiptFor(why: string) {
      const email = `${crypto.randomUUID()}@example.org`;
      await (await server.guest()).must(
        "application.submit",
        form([program], { guardian: { email }, answers: { why } }),
      );
      await jobsDone(sql);
      return (await messagesTo(sql, email))[0]!.body;
    }
    expect(await receiptFor(" ")).toContain("A required question has no answer yet.");
    expect(await receiptFor("The orchard")).not.toContain("required question");
  });

  test("every answer is stored, except one to a question that is not asked yet", async () => {
    const { id, childId, guardianId } = await applied({
      guardian: { language: "so", contactBy: "email", interpreter: "Af Maay" },
      wantsBus: true,
      answers: { why: " The orchard ", later: "Too soon", unknown: "x" },
    });
    expect(await rowOf(sql, "applications", id)).toMatchObject({ wants_bus: true, origin: "online", entered_by: null });
    expect((await rowOf(sql, "applications", id)).answers).toEqual({ why: "The orchard" });
    expect(await rowOf(sql, "guardians", guardianId)).toMatchObject({
      language: "so",
      contact_by: "email",
      interpreter: "Af Maay",
    });
    expect(await jobsFor(id, childId, guardianId))
      .toEqual(expect.arrayContaining(["application.receipt", "duplicates.find", "residency.check"]));
  });

  test.each(["O'Neil", "O’Neil", "Nguyễn", "", "N".repeat(100)])(
    "the last name %j reaches both sides as it is",
    async (familyName) => {
      const { family, seenAt } = await applied({ child: { familyName } });
      const stored = `"familyName":${JSON.stringify(familyName)}`;
      expect(JSON.stringify(await family.query("myFamily"))).toContain(stored);
      expect(await seenAt(atElm, elm)).toContain(stored);
    },
  );

  test("a claim reaches its own school and its own guardian, and no other", async () => {
    const { childId, family, seenAt } = await applied({ claims: [sibling(), STAFF_CHILD] });
    const other = await server.family();
    await make.guardian({ id: childId }, { user: other });
    const told = (text: string) => ["Zeynab", "Librarian"].filter((detail) => text.includes(detail));
    expect(told(await seenAt(atElm, elm))).toEqual(["Zeynab"]);
    expect(told(await seenAt(atOak, oak))).toEqual(["Librarian"]);
    expect(told(JSON.stringify(await family.query("myFamily")))).toEqual(["Zeynab", "Librarian"]);
    expect(JSON.stringify(await other.query("myFamily"))).not.toMatch(/Zeynab|Librarian|sibling|staff_child/);
  });

  test("an address makes one geographic claim, at the chosen schools of its district", async () => {
    const { id, guardianId } = await applied();
    const claim = () =>
      transact(server.services, (work) => claimByAddress(work, guardianId, [oak.districtId, ash.districtId]));
    await claim();
    await claim();
    expect([...await sql`select school_id, tier, status from claims where application_id = ${id}`])
      .toEqual([{ school_id: oak.id, tier: "geographic", status: "pending" }]);
  });

  test("a second guardian is invited, and not linked", async () => {
    const other = await make.account({ password: "three plain words" });
    const { childId } = await applied({ secondGuardian: other.email });
    expect((await messagesTo(sql, other.email))[0]!.body).toContain("/join#");
    expect(await sql`select from guardianships where child_id = ${childId}`).toHaveLength(1);
  });

  test("a child on record applies again as the same child, and only for their own family", async () => {
    const first = await applied();
    const again = await applied({
      knownChildId: first.childId,
      child: { givenName: "Other" },
      guardian: { phone: "763.555.0199" },
    }, first.family);
    expect(again).toMatchObject({ childId: first.childId, guardianId: first.guardianId });
    expect(await rowOf(sql, "children", first.childId)).toMatchObject({ given_name: "Amina" });
    expect(await rowOf(sql, "guardians", first.guardianId)).toMatchObject({ phone: "+17635550199" });

    const keyHolder = await server.family();
    const answers = { knownChildId: first.childId };
    const next = { ...form([await make.program(await make.round())], answers), guardian: null };
    expect(await keyHolder.attempt("application.submit", next)).toBe("notFound");
    await make.insert("guardian_keys", { userId: keyHolder.id, childId: first.childId, guardianId: first.guardianId });
    expect(await keyHolder.attempt("application.submit", next)).toBe("applied");
    expect(await sql`select from guardians where user_id = ${keyHolder.id}`).toHaveLength(0);
  });
});

test("documents follow the list of schools, and name none of them", async () => {
  const family = await server.family();
  const add = async (name: string) => ({ id: (await upload(family, { name, kind: "document", bytes: PDF })).id, name });
  const [lease, bill] = [await add("lease.pdf"), await add("bill.pdf")];
  const { id: applicationId, programIds, revise } = await applied({ documents: [lease] }, family);
  await family.must("application.add-documents", { applicationId, documents: [bill] });
  const mayOpen = () =>
    Promise.all(
      [atElm, atOak, atAsh].map(async ({ browser }) => (await browser.get(`/api/v1/files/${bill.id}`)).status),
    );

  const listed = await atOak.query("applicationDocuments", { applicationId });
  expect(listed).toHaveLength(2);
  expect(JSON.stringify(listed)).not.toContain(elm.id);
  expect(await mayOpen()).toEqual([200, 200, 404]);
  await revise({ programIds: programIds.slice(1) });
  expect(await mayOpen()).toEqual([404, 200, 200]);
  expect(await atElm.query("applicationDocuments", { applicationId })).toEqual([]);
});

test("a school that the family has left is given no later document, and hears of none", async () => {
  const { id: applicationId, childId, family } = await applied();
  await sql`update choices set status = 'withdrawn' where application_id = ${applicationId} and school_id = ${elm.id}`;
  await family.must("application.add-documents", {
    applicationId,
    documents: [{ id: crypto.randomUUID(), name: "order.pdf" }],
  });
  expect(await atElm.query("applicationDocuments", { applicationId })).toEqual([]);
  expect(await atOak.query("applicationDocuments", { applicationId })).toHaveLength(1);
  expect(JSON.stringify(await atElm.query("childHistory", { schoolId: elm.id, childId }))).not.toContain(
    "documents-added",
  );
});

test("applying again revives a withdrawn application with its draw id, judged late afresh, until the freeze", async () => {
  const { id, childId, round, family, programIds, ranking, claims } = await applied({ claims: [sibling()] });
  const [{ code }, { draw_id }] = [await rowOf(sql, "applications", id), await ranking()];
  const again = () => ({
    ...form([{ ...round, id: programIds[2]!, roundId: round.id, schoolId: ash.id }]),
    knownChildId: childId,
  });
  await family.must("application.withdraw", { applicationId: id, expected: "received" });
  await sql`update rounds set status = 'frozen' where id = ${round.id}`;
  expect(await family.attempt("application.submit", again())).toBe("editsClosed");
  await sql`update rounds set status = 'closed', closes_at = ${new Date(clock.now)} where id = ${round.id}`;

  await jobsDone(sql);
  clock.now += 1000;
  expect(await family.must("application.submit", again())).toEqual({ code, late: true });
  await jobsDone(sql);
  expect(await sql`select from private.receipt_messages where application_id = ${id}`).toHaveLength(2);
  expect(await rowOf(sql, "applications", id)).toMatchObject({ status: "submitted" });
  expect(await ranking()).toMatchObject({ draw_id, program_ids: [programIds[2]] });
  expect(await claims()).toEqual({});
  expect([...await sql`select school_id, status from choices where child_id = ${childId}`])
    .toEqual([{ school_id: ash.id, status: "pending" }]);
  await expectSoundLedger(sql);
});

describe("changing an application", () => {
  test("a geographic claim is reopened by its own guardian's move, on whoever's application it is", async () => {
    const { id, childId, guardianId, claims } = await applied();
    const other = await make.guardian({ id: childId });
    await sql`
      insert into claims (id, application_id, child_id, school_id, guardian_id, tier, status)
      values (${id}, ${id}, ${childId}, ${elm.id}, ${other.id}, 'geographic', 'verified')`;
    await reopenAddressClaims(server.services, { guardianId });
    expect(await claims()).toEqual({ geographic: "verified" });
    await reopenAddressClaims(server.services, { guardianId: other.id });
    expect(await claims()).toEqual({ geographic: "pending" });
  });

  test("a new list after the deadline keeps the draw id, the time received and the school that stays", async () => {
    const { id, round, childId, programIds: [, toOak, toAsh], revise, ranking, seenAt, claims, verifyAll } =
      await applied({
        claims: [sibling(), STAFF_CHILD],
      });
    await verifyAll();
    await sql`update rounds set status = 'closed' where id = ${round.id}`;
    const [before, drawn, oakSaw] = [await rowOf(sql, "applications", id), await ranking(), await seenAt(atOak, oak)];
    const oakHistory = () => atOak.query("childHistory", { schoolId: oak.id, childId });
    const oakKnew = await oakHistory();
    clock.now += 60_000;
    await revise({ programIds: [toAsh!, toOak!] });

    expect(await rowOf(sql, "applications", id)).toEqual(before);
    expect(await ranking()).toEqual({ ...drawn, program_ids: [toAsh, toOak] });
    expect(await claims()).toEqual({ staff_child: "verified" });
    expect(await seenAt(atElm, elm)).toBe("[]");
    expect(await seenAt(atAsh, ash)).toContain("Amina");
    expect(await seenAt(atOak, oak)).toBe(oakSaw);
    expect(await oakHistory()).toEqual(oakKnew);
    await expectSoundLedger(sql);
  });

  test("only what a priority rests on reopens it", async () => {
    const { revise, claims, verifyAll, childId } = await applied({ claims: [sibling(), STAFF_CHILD] });
    await verifyAll();
    await revise({
      claims: [sibling(), STAFF_CHILD],
      wantsBus: true,
      child: { preferredName: "Mina" },
      guardian: { interpreter: "Oromo" },
    });
    expect(await claims()).toEqual({ sibling: "verified", staff_child: "verified" });
    await revise({ claims: [sibling("Faduma"), STAFF_CHILD] });
    expect(await claims()).toEqual({ sibling: "pending", staff_child: "verified" });
    await revise({ child: { birthDate: "2018-04-04" } });
    expect(await claims()).toEqual({ sibling: "pending", staff_child: "pending" });
    expect((await jobsFor(childId)).filter((name) => name === "duplicates.find")).toHaveLength(2);
    await revise({ claims: [STAFF_CHILD] });
    expect(await claims()).toEqual({ staff_child: "pending" });
  });

  test("a move is checked again, and leaves a correction by staff to another field alone", async () => {
    const { revise, childId, guardianId } = await applied();
    await atElm.must("guardian.edit", { id: guardianId, field: "phone", value: "7635550111", seen: ["initial"] });
    const address = { street: "", city: "", zip: "", pin: { lat: 45.1, lon: -93.4 } };
    await revise({ guardian: { address } });
    expect(await rowOf(sql, "guardians", guardianId)).toMatchObject({ address, phone: "+17635550111" });
    const jobs = await jobsFor(childId, guardianId);
    expect(jobs).toEqual(expect.arrayContaining(["guardian.moved", "riders.review"]));
    expect(jobs.filter((name) => name === "residency.check")).toHaveLength(2);
  });

  test("a new grade needs a list for that grade", async () => {
    const { id, round, family, revise } = await applied();
    expect(await family.attempt("application.revise", { applicationId: id, grade: "4" })).toBe("programUnavailable");
    const fourth = await make.program(round, { school: elm, grade: "4" });
    await revise({ grade: "4", programIds: [fourth.id] });
    expect([
      ...await sql`select grade, program_id from choices join applications a on a.id = application_id where a.id = ${id}`,
    ])
      .toEqual([{ grade: "4", program_id: fourth.id }]);
  });

  test("a second guardian's different list is kept beside the first until they agree", async () => {
    const { childId, programIds, revise, ranking, seenAt } = await applied();
    const other = await server.family();
    const guardianId = (await make.guardian({ id: childId }, { user: other })).id;
    const theirs = programIds.slice(2);
    const twin = { tier: "twin", schoolId: ash.id, details: { name: "Ayaan" } };
    expect(await revise({ programIds: theirs, claims: [twin] }, other)).toEqual({ disputed: true });
    expect(await ranking()).toMatchObject({
      program_ids: programIds.slice(0, 2),
      proposals: [{ guardianId, programIds: theirs }],
    });
    expect(await seenAt(atAsh, ash)).toBe("[]");

    await revise({ programIds: programIds.slice(0, 1) });
    expect((await ranking()).proposals).toHaveLength(1);
    await revise({ programIds: theirs });
    expect(await ranking()).toMatchObject({ program_ids: theirs, proposals: [] });
  });
});

test("a draft is kept for its account alone, refuses a stale change, and ends when it is sent", async () => {
  const [family, guest] = [await server.family(), await server.guest()];
  const args = form([await make.program(await make.round())]);
  const [phone, laptop] = [crypto.randomUUID(), crypto.randomUUID()];
  async function keep(writer: string, seen: number, givenName: string) {
    const change = {
      id: args.applicationId,
      writer,
      seen,
      content: { answers: { givenName }, passed: [], rivals: [] },
    };
    const { data, error } = await family.browser.post("/api/v1/drafts", { userId: family.id, change });
    return error?.code ?? [data[0].revision, data[0].content?.answers.givenName ?? data[0].sent];
  }

  expect(await keep(phone, 0, "A\0\ud800")).toEqual([1, "A\0\ud800"]);
  expect(await keep(phone, 0, "Ami")).toEqual([2, "Ami"]);
  expect(await keep(laptop, 1, "Stale")).toEqual([2, "Ami"]);
  expect(await keep(laptop, 2, "Amina")).toEqual([3, "Amina"]);
  expect(await keep(laptop, 3, "x".repeat(70_000))).toBe("tooLarge");
  expect((await atElm.browser.post("/api/v1/drafts", { userId: atElm.id })).data).toEqual([]);
  expect((await guest.browser.post("/api/v1/drafts", { userId: guest.id })).status).toBe(401);
  await family.must("application.submit", args);
  expect(await keep(laptop, 4, "Too late")).toEqual([4, true]);
});

test("odds count those who still wanted a seat at the last published lottery, and need ten of them", async () => {
  const run = await make.run("published");
  const [last] = await sql`
    update rounds set opens_at = ${new Date(
    clock.now - 2000,
  )} where id = ${run.roundId} returning id, year_id as "yearId"`;
  const round = await make.round({ opensAt: new Date(clock.now - 1000) });
  const cases = [[3, 7, 3], [12, 0, 10], [29, 1, 9], [0, 10, 0], [4, 5, undefined]] as const;
  const expected: Record<string, number | undefined> = {};
  for (const [offered, waitlisted, odds] of cases) {
    const school = await make.school();
    const { id } = await make.program(last as typeof round, { school });
    await sql`
      insert into private.placements (run_id, draw_id, number, program_id, waitlists)
      select ${run.id}, gen_random_uuid(), '0', case when n <= ${offered} then ${id} end,
        case when n > ${offered} then ${sql.json([{ programId: id, position: 1 }])}::jsonb else '[]' end
      from generate_series(1, ${offered + waitlisted}::int) as n`;
    expected[(await make.program(round, { school })).id] = odds;
  }

  const { data } = await server.browser().get(`/api/v1/rounds/${round.id}`);
  const programs = data.schools.flatMap(({ programs }: { programs: object[] }) => programs);
  expect(Object.fromEntries(programs.map(({ id, odds }: { id: string; odds?: number }) => [id, odds]))).toEqual(
    expected,
  );
  expect(data.oddsYearId).toBe(last!.yearId);
  expect((await server.browser().get(`/api/v1/rounds/${(await make.round({ status: "draft" })).id}`)).status).toBe(404);
});
