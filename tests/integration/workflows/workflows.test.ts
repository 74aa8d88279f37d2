import { afterEach, expect, test } from "vitest";
import { DAY_MS } from "../../../schema/core/dates.ts";
import type { Workflow } from "../../../schema/workflows/definition.ts";
import { transact } from "../../../server/db/work.ts";
import { recordHistory } from "../../../server/features/history/record.ts";
import { endOfDay } from "../../../server/features/seats/deadline.ts";
import { RUNS_PER_BATCH, sweepWorkflows } from "../../../server/features/workflows/sweep.ts";
import { jobsDone, plantFault } from "../../support/inspect.ts";
import { lotteryOf } from "../../support/lottery.ts";
import { asSeen } from "../../support/offers.ts";
import { admissions, form } from "../../support/scenes.ts";
import { START, startServer } from "../../support/server.ts";
import { addTemplate, startWorkflow, sweepAfter, workflowOf } from "../../support/workflows.ts";

const server = await startServer();
const { make, sql, clock } = server;
const admin = await server.staff("admin");

afterEach(async () => {
  await sql`delete from private.workflows`;
  clock.now = START;
});

const start = async (given: Partial<Workflow>, subject = "Hello {{student_name}}") =>
  startWorkflow(admin, { templateId: await addTemplate(admin, subject), ...given });

const sentBy = async ({ id }: Workflow) => [
  ...await sql`
    select guardian_id as "guardianId", subject from private.messages where reference = ${`workflow:${id}`}
    order by position`,
];

const outcomesOf = async ({ id }: Workflow) =>
  (await admin.browser.post("/api/v1/workflows/history", { id })).data.entries.map(
    ({ outcome }: { outcome: string }) => outcome,
  ).reverse();

/** A published round in which each call makes an offer to a new child. */
async function offering() {
  const scene = await admissions(server, { status: "published" });
  async function offer() {
    const application = await make.application([scene.program]);
    await scene.registrar.must("choice.offer", asSeen(application, "pending"));
    return application;
  }
  return { ...scene, offer };
}

test("it acts after its wait, once, on what is still true then, and on nothing from before it was on", async () => {
  const { offer, registrar } = await offering();
  await offer();
  const conditions: Workflow["conditions"] = [{ field: "grade", operator: "is", values: ["3"] }];
  const workflow = await start({ trigger: "offered", delay: 2, conditions });
  const [silent, answers, regraded] = [await offer(), await offer(), await offer()];
  await make.guardian(silent.child, { status: "restricted" });

  await sweepAfter(server, 1.9);
  expect(await outcomesOf(workflow)).toEqual(["waiting", "waiting", "waiting"]);
  await registrar.must("choice.accept", asSeen(answers, "placed"));
  await sql`update applications set grade = '4' where id = ${regraded.id}`;

  clock.now += 0.2 * DAY_MS;
  await Promise.all([sweepWorkflows(server.services), sweepWorkflows(server.services)]);
  await sweepAfter(server, 1);
  expect(await sentBy(workflow)).toEqual([{ guardianId: silent.guardianId, subject: "Hello your child" }]);
  expect([...await sql`select subject from family_messages where starts_with(subject, 'Hello')`])
    .toEqual([{ subject: "Hello Amina Warsame" }]);
  expect(await outcomesOf(workflow)).toEqual(["done", "overtaken", "unmet"]);
});

test("a failure half-way sends nothing and holds up no other workflow, and the next sweep sends once", async () => {
  const { offer } = await offering();
  const [failing, other] = [
    await start({ trigger: "offered", taskTitle: "Call" }),
    await start({ trigger: "offered" }),
  ];
  await offer();
  const mend = await plantFault(sql, "insert on tasks", "58030");
  await sweepAfter(server);
  expect([(await sentBy(failing)).length, (await sentBy(other)).length]).toEqual([0, 1]);
  await mend();
  await sweepAfter(server);
  await sweepAfter(server);
  expect([(await sentBy(failing)).length, (await sentBy(other)).length]).toEqual([1, 1]);
});

test("switching off or changing the trigger cancels what waits, and an offer made twice is acted on once", async () => {
  const { offer, registrar } = await offering();
  const workflow = await start({ trigger: "offered", delay: 1 });
  const turn = (active: boolean) => admin.must("workflow.switch", { id: workflow.id, version: 1, active });
  await offer();
  await turn(false);
  await offer();
  await turn(true);
  const twice = await offer();
  await registrar.must("choice.revert", { ...asSeen(twice, "placed"), reason: "The wrong child" });
  await registrar.must("choice.offer", asSeen(twice, "pending"));
  await sweepAfter(server, 1);
  await offer();
  await admin.must("workflow.save", { ...workflow, trigger: "accepted" });
  await sweepAfter(server, 1);
  expect(await outcomesOf(workflow)).toEqual(["cancelled", "repeated", "done", "cancelled"]);
  expect(await sentBy(workflow)).toHaveLength(1);
});

test("a deadline's workflow acts at 9 AM, not for a morning that has passed, and again if the deadline moves", async () => {
  const { program } = await offering();
  const due = (day: string) => new Date(endOfDay(day, "America/Chicago"));
  const placed = (day: string) => make.application([program], { statuses: ["placed"], answerBy: due(day) });
  clock.now = START - 5 * DAY_MS;
  const [, later] = [await placed("2026-02-11"), await placed("2026-02-13")];
  clock.now = START;
  const conditions: Workflow["conditions"] = [{ field: "school", operator: "is", values: [program.schoolId] }];
  const workflow = await start({ trigger: "offerEnds", daysBefore: 2, conditions }, "By {{offer_deadline}}");
  const sweepAt = async (time: string) => {
    clock.now = Date.parse(`${time}-06:00`);
    await sweepAfter(server);
    return await sentBy(workflow);
  };

  expect(await sweepAt("2026-02-11T08:59")).toEqual([]);
  expect(await sweepAt("2026-02-11T09:00")).toEqual([
    { guardianId: later.guardianId, subject: expect.stringContaining("February 13, 2026") },
  ]);
  await admin.must("workflow.save", { ...workflow, daysBefore: 1 });
  expect(await sweepAt("2026-02-12T09:00")).toHaveLength(1);
  await sql`update choices set answer_by = ${due("2026-02-15")} where id = ${later.choice.id}`;
  expect(await sweepAt("2026-02-14T09:00")).toHaveLength(2);
});

test("a round's closing and a year's start are deadlines too", async () => {
  const { round, program } = await admissions(server);
  const applied = await make.application([program]);
  const published = await offering();
  const accepted = await make.application([published.program], { statuses: ["accepted"] });
  await make.application([published.program], { statuses: ["waitlisted"] });
  await sql`update academic_years set start_date = '2026-02-20' where id = ${published.round.yearId}`;
  const conditions: Workflow["conditions"] = [{ field: "round", operator: "is", values: [round.id] }];
  const [closing, starting] = [
    await start({ trigger: "roundCloses", conditions }),
    await start({ trigger: "yearStarts" }),
  ];

  await sweepAfter(server, 7);
  expect([await sentBy(closing), await sentBy(starting)]).toMatchObject([[], [{ guardianId: accepted.guardianId }]]);
  await sweepAfter(server, 4);
  expect(await sentBy(closing)).toMatchObject([{ guardianId: applied.guardianId }]);
});

test("nothing is said of a lottery until all of it is published, and then each family hears once", async () => {
  const round = await make.round();
  const full = [await make.program(round, { capacity: 0 }), await make.program(round, { capacity: 0 })];
  const open = await make.program(round);
  const [waiting, winner] = [await make.application(full), await make.application([open])];
  const [offered, waitlisted] = [await start({ trigger: "offered" }), await start({ trigger: "waitlisted" })];
  const lottery = await lotteryOf(server, round);
  await lottery.freeze();
  const runId = await lottery.run();
  await sweepAfter(server);
  expect([await outcomesOf(offered), await outcomesOf(waitlisted)]).toEqual([[], []]);

  await lottery.publish(runId);
  await sql`update lottery_runs set status = 'publishing' where id = ${runId}`;
  await sweepAfter(server);
  expect(await outcomesOf(offered)).toEqual(["waiting"]);
  await sql`update lottery_runs set status = 'published' where id = ${runId}`;
  await sweepAfter(server);
  expect(await sentBy(offered)).toMatchObject([{ guardianId: winner.guardianId }]);
  expect(await sentBy(waitlisted)).toMatchObject([{ guardianId: waiting.guardianId }]);

  // A lottery's history is written afterwards, dated when it happened.
  const late = await start({ trigger: "offered" });
  const change = { subjectId: winner.choice.id, childId: winner.childId, scopes: [open.schoolId] };
  await transact(
    server.services,
    (work) => recordHistory({ ...work, now: START - 1 }, [{ ...change, event: "choice.offer" }]),
  );
  expect(await outcomesOf(late)).toEqual([]);
});

test("a school gets one task a day, only if its own choice meets the conditions, and sees only its own children", async () => {
  const { round, school, program, registrar } = await admissions(server);
  const [rival, excluded] = [await make.program(round), await make.program(round)];
  const workflow = await startWorkflow(admin, {
    ...{ trigger: "submitted", taskTitle: "Say hello", taskDays: 2, taskPriority: "high" } as const,
    conditions: [{ field: "school", operator: "isNot", values: [excluded.schoolId] }],
  });
  for (
    const [givenName, programs] of [["Bao", [program, excluded]], ["Cruz", [rival]], ["Ayo", [rival, program]]] as const
  ) {
    await (await server.family()).must("application.submit", form([...programs], { child: { givenName } }));
    await sweepAfter(server);
  }
  const tasks = () =>
    sql`select * from tasks where starts_with(cause, ${`workflow:${workflow.id}`}) order by school_id <> ${school.id}`;
  expect(await tasks()).toMatchObject([
    {
      school_id: school.id,
      title: "Say hello (2 children)",
      due_on: "2026-02-12",
      priority: "high",
      status: "pending",
    },
    { school_id: rival.schoolId },
  ]);
  const { data } = await registrar.browser.post("/api/v1/workflows/follow-up", {
    schoolId: school.id,
    task: (await tasks())[0]!.cause,
  });
  expect(data.children).toMatchObject([{ name: "Ayo Warsame" }, { name: "Bao Warsame" }]);
  expect(JSON.stringify(data)).not.toContain(rival.id);

  await admin.must("workflow.delete", { id: workflow.id });
  expect(await tasks()).toMatchObject([{ status: "completed" }, { status: "completed" }]);
});

test("a task counts each child once, however many full batches its runs take", async () => {
  const { round, program } = await admissions(server);
  const rival = await make.program(round);
  const workflow = await startWorkflow(admin, { trigger: "roundCloses", taskTitle: "Call" });
  const [both, first, second] = [
    await make.application([program, rival]),
    await make.application([program]),
    await make.application([program]),
  ];
  // A batch takes all of a child's runs that are due together, so each of these is a full one.
  for (const [turn, { id, childId }] of [both, first, both, second].entries()) {
    await sql`
      insert into private.workflow_runs (workflow_id, cause, subject_id, child_id, deadline, caused_at, due_at)
      select ${workflow.id}, gen_random_uuid(), ${id}, ${childId}, closes_at, ${new Date(START)}, ${new Date(
      START + turn,
    )}
      from rounds, generate_series(1, ${RUNS_PER_BATCH}::int) where id = ${round.id}`;
  }
  clock.now += 10;
  await sweepAfter(server);
  expect([
    ...await sql`
      select school_id, title from tasks where starts_with(cause, ${`workflow:${workflow.id}`}) order by size`,
  ]).toEqual([
    { school_id: rival.schoolId, title: "Call (1 child)" },
    { school_id: program.schoolId, title: "Call (3 children)" },
  ]);
});

test("a withdrawal raises no task at a school whose choice had already closed", async () => {
  const { round, program } = await admissions(server);
  const [left, family] = [await make.program(round), await server.family()];
  const { id, choices } = await make.application([program, left], { user: family });
  const workflow = await startWorkflow(admin, { trigger: "withdrawn", taskTitle: "Close the file" });
  await family.must("choice.withdraw", { choiceId: choices[1]!.id, expected: "pending" });
  await family.must("application.withdraw", { applicationId: id, expected: "received" });
  await sweepAfter(server);
  expect([...await sql`select school_id from tasks where starts_with(cause, ${`workflow:${workflow.id}`})`])
    .toEqual([{ school_id: program.schoolId }]);
});

test("words that read like an acceptance go to a child with no seat only once an admin has checked them", async () => {
  const { program, registrar } = await offering();
  const decline = async () => {
    await registrar.must(
      "choice.decline",
      asSeen(await make.application([program], { statuses: ["placed"] }), "placed"),
    );
    await sweepAfter(server);
  };
  const templateId = await addTemplate(admin, "Welcome to our newsletter");
  const saved = (trigger: Workflow["trigger"]) => admin.attempt("workflow.save", workflowOf({ trigger, templateId }));
  expect([await saved("declined"), await saved("submitted")]).toEqual(Array(2).fill("workflowMisleading"));
  await admin.must("workflow.save", workflowOf({ trigger: "offered", templateId }));

  const workflow = await startWorkflow(admin, { trigger: "declined", templateId, checkedPhrases: ["welcome to"] });
  await decline();
  const words = { subject: "Welcome to our school", body: "{{student_name}} has been accepted" };
  await admin.must("template.save", { id: templateId, language: "en", replaces: 1, words, machine: false });
  await decline();
  expect([await outcomesOf(workflow), (await sentBy(workflow)).length]).toEqual([["done", "misleading"], 1]);
});

test("a claim's workflow writes only to the guardian who made the claim", async () => {
  const { program, registrar } = await admissions(server);
  const application = await make.application([program]);
  await make.guardian(application.child);
  const claim = await make.claim(application.choice);
  const workflow = await start({ trigger: "claimVerified" });
  await registrar.must("claim.verify", { claimId: claim.id, expected: "pending" });
  await sweepAfter(server);
  expect(await sentBy(workflow)).toMatchObject([{ guardianId: application.guardianId }]);
});

test("a token that was added later and has no value stops that message, and the history names it", async () => {
  const { program, registrar } = await offering();
  const workflow = await start({ trigger: "accepted" });
  const words = { subject: "By {{offer_deadline}}", body: "Hello" };
  await admin.must("template.save", { id: workflow.templateId, language: "en", replaces: 1, words, machine: false });
  await registrar.must("choice.accept", asSeen(await make.application([program], { statuses: ["placed"] }), "placed"));
  await sweepAfter(server);
  expect(await sentBy(workflow)).toEqual([]);
  expect((await admin.browser.post("/api/v1/workflows/history", { id: workflow.id })).data.entries)
    .toMatchObject([{
      student: "Amina Warsame",
      outcome: "emptyToken",
      emptyTokens: [expect.stringContaining("offer_deadline")],
    }]);
});

test("a dry run counts and previews real families, and writes nothing", async () => {
  const { offer, school } = await offering();
  await offer();
  await offer();
  await jobsDone(sql);
  const written =
    async () => [...await sql`select (select count(*) from private.messages), (select count(*) from history)`.values()];
  const templateId = await addTemplate(admin, "A seat at {{school_name}}");
  const before = await written();
  const tried = async (given: Partial<Workflow>) =>
    (await admin.browser.post(
      "/api/v1/workflows/dry-run",
      workflowOf({
        templateId,
        taskTitle: "Call",
        conditions: [{ field: "school", operator: "is", values: [school.id] }],
        ...given,
      }),
    )).data;

  for (const trigger of ["offered", "offerEnds"] as const) {
    expect(await tried({ trigger })).toMatchObject({
      ...{ outcomes: { done: 2 }, messages: 2, schools: 1, isCut: false },
      previews: [{
        language: "en",
        subject: `A seat at ${school.name}`,
        body: expect.stringContaining("Dear parent or guardian"),
      }],
    });
  }
  expect(await written()).toEqual(before);
});
