import { expect, test } from "vitest";
import type { Operation } from "../../../schema/core/envelope.ts";
import { renewOutgrownPlans } from "../../../server/db/outgrown-plans.ts";
import { RUSH } from "../../../server/jobs/rush.ts";
import { applyInCrowd, LARGEST_CROWD } from "../../../server/sync/apply-in-crowd.ts";
import { blocked, expectSoundLedger, whileLocked } from "../../support/inspect.ts";
import { admissions, form } from "../../support/scenes.ts";
import { startServer } from "../../support/server.ts";

const server = await startServer();
const { sql, make, services } = server;

const submission = async (args) => (await server.guest()).prepare("application.submit", args);
const many = (count, argsOf) => Promise.all(Array.from({ length: count }, (_, nth) => submission(argsOf(nth))));

function send(operation: Operation, to = services) {
  const sender = { id: operation.userId, name: "", kind: "guest" } as const;
  return applyInCrowd(to, { sender, operation, order: { isOldest: true, receivedAt: services.now() } });
}

/** All in one turn of the event loop, behind enough repeats of another family's submission to make a rush. */
async function inRush(operations: Operation[]) {
  const earlier = await submission(form([(await admissions(server)).program]));
  await send(earlier);
  const calmSoFar = { ...services };
  return async () => {
    const all = [...Array(RUSH - 1).fill(earlier), ...operations];
    return (await Promise.all(all.map((operation) => send(operation, calmSoFar)))).slice(RUSH - 1);
  };
}

const outcomesOf = async (operations) =>
  (await (await inRush(operations))()).map((receipt) => receipt!.reason?.code ?? receipt!.status);

const commitsOf = async (operations) =>
  (await sql`select distinct xmin::text from receipts where id = any(${operations.map(({ id }) => id)})`).length;

test("submissions in a rush share transactions, and each has all that it would have had alone", async () => {
  const { round, program, school } = await admissions(server);
  const programs = [program, await make.program(round)];
  const claims = [{ tier: "staff_child", schoolId: school.id, details: { name: "Hodan", job: "Cook" } }];
  const operations = await many(
    LARGEST_CROWD + 10,
    (nth) =>
      form(nth % 2 ? programs : programs.toReversed(), {
        guardian: { email: `crowd-${nth}@example.org` },
        claims: nth % 5 ? [] : claims,
      }),
  );

  const receipts = await (await inRush(operations))();

  expect(await commitsOf(operations)).toBeLessThan(operations.length);
  for (const [nth, { id, userId, args }] of operations.entries()) {
    const [stored] = await sql`
      select a.code, g.user_id, r.program_ids, (select high_water from devices where user_id = g.user_id),
        (select count(*)::int from choices where application_id = a.id) as choices,
        (select count(*)::int from claims where application_id = a.id and tier = 'staff_child') as claims,
        (
          select count(*)::int from history
          where subject_id = a.id and event = 'application.submitted' and (operation_id, actor_id) = (${id}, ${userId})
        ) as entries,
        array(
          select name from jobs.job where data ->> 'applicationId' = a.id or data ->> 'childId' = a.child_id
            or data ->> 'guardianId' = g.id order by name
        ) as jobs
      from applications a join guardians g on g.id = a.guardian_id join rankings r on r.application_id = a.id
      where a.id = ${args.applicationId}`;
    expect(stored).toEqual({
      ...{ code: receipts[nth]!.result!.code, user_id: userId, program_ids: args.programIds, high_water: 1 },
      ...{ choices: 2, claims: nth % 5 ? 0 : 1, entries: 3 },
      jobs: ["application.receipt", "duplicates.find", "residency.check"],
    });
  }
  expect(await (await inRush(operations))()).toEqual(receipts);
  expect(await sql`select from applications where round_id = ${round.id}`).toHaveLength(operations.length);
  await expectSoundLedger(sql);
});

test("a refusal in a crowd leaves nothing behind, and the others still go together", async () => {
  const { round, program } = await admissions(server);
  const good = await many(4, () => form([program]));
  const elsewhere = { tier: "staff_child", schoolId: "elsewhere", details: { name: "Hodan", job: "Cook" } };
  const bad = await submission(form([program], { child: { givenName: "Refused" }, claims: [elsewhere] }));

  expect(await outcomesOf([bad, ...good])).toEqual(["claimSchoolNotChosen", ...Array(4).fill("applied")]);

  expect(await commitsOf(good)).toBe(1);
  expect(await sql`select from applications where round_id = ${round.id}`).toHaveLength(4);
  expect(await sql`select from children where given_name = 'Refused'`).toHaveLength(0);
});

test("one application, sent twice by its family or once each by two, is received once", async () => {
  const { round, program } = await admissions(server);
  const [repeated, copied] = [await submission(form([program])), form([program])];

  const outcomes = await outcomesOf([repeated, repeated, await submission(copied), await submission(copied)]);

  expect(outcomes.slice(0, 2)).toEqual(["applied", "applied"]);
  expect(outcomes.slice(2).sort()).toEqual(["alreadySubmitted", "applied"]);
  expect(await sql`select from choices where round_id = ${round.id}`).toHaveLength(2);
});

test("a crowd cannot pass the daily limit on invitations to one mailbox", async () => {
  const { program } = await admissions(server);
  const operations = await many(12, (nth) => form([program], { secondGuardian: `second+${nth}@example.org` }));

  expect(await outcomesOf(operations)).toEqual(Array(12).fill("applied"));

  expect(await sql`select from private.guardian_invitations where mailbox = 'second@example.org'`).toHaveLength(8);
});

test("a crowd that meets a lock breaks up, and no one is late for having waited", async () => {
  const [free, held] = [await admissions(server), await admissions(server)];
  const operations = [await submission(form([free.program])), await submission(form([held.program]))];
  const rush = await inRush(operations);
  const arrivedAt = services.now();
  await sql`update rounds set closes_at = ${new Date(arrivedAt + 60_000)} where id = ${held.round.id}`;

  const { sending } = await whileLocked(sql, "rounds", held.round.id, async () => {
    const sending = rush();
    server.clock.now += 120_000;
    await expect.poll(() => commitsOf(operations), { timeout: 20_000 }).toBe(1);
    await blocked(sql, 1);
    return { sending };
  });

  expect(await sending).toMatchObject(Array(2).fill({ status: "applied", result: { late: false } }));
});

test("siblings that arrived before the close are on time, though their turn and a repeat come after it", async () => {
  const { round, program } = await admissions(server);
  const guest = await server.guest();
  const outbox = [1, 2, 3].map(() => guest.prepare("application.submit", form([program])));

  const { sending } = await whileLocked(sql, "users", guest.id, async () => {
    const first = guest.deliver(...outbox);
    await blocked(sql, 1);
    server.clock.now += 1000;
    await (await server.staff("admin")).must("round.close", { roundId: round.id });
    server.clock.now += 1000;
    return { sending: Promise.all([first, guest.deliver(outbox[0]!)]) };
  });

  expect((await sending).flat()).toMatchObject(Array(4).fill({ status: "applied", result: { late: false } }));
  expect(await guest.must("application.submit", form([program]))).toMatchObject({ late: true });
});

test("a plan that was made for a tiny table is renewed once the table has grown", async () => {
  using connection = await sql.reserve().then((own) => Object.assign(own, { [Symbol.dispose]: own.release }));
  await connection.unsafe(`
    create table private.grows with (autovacuum_enabled = off) as select 0 as id;
    create index on private.grows (id);
    analyze private.grows;
    prepare look_up as select from private.grows where id = 0`);
  const plan = async () => JSON.stringify(await connection.unsafe("explain execute look_up"));
  await plan();
  await connection`insert into private.grows select generate_series(1, 2000)`;
  expect(await plan()).toContain("Seq Scan");

  await renewOutgrownPlans(sql);

  expect(await plan()).not.toContain("Seq Scan");
  await connection`drop table private.grows`;
});

test("applying again is entered in history after the withdrawal that came in the same request", async () => {
  const { program } = await admissions(server);
  const guest = await server.guest();
  const first = form([program]);
  await guest.must("application.submit", first);
  const [{ id }] = await sql`select child_id as id from applications where id = ${first.applicationId}`;
  server.clock.now += 1000;

  const receipts = await guest.deliver(
    guest.prepare("application.withdraw", { applicationId: first.applicationId, expected: "received" }),
    guest.prepare("application.submit", form([program], { knownChildId: id })),
  );

  expect(receipts).toMatchObject([{ status: "applied" }, { status: "applied" }]);
  const latest = await sql`
    select event from history where child_id = ${id} and audience = 'family' order by at desc
    fetch first row with ties`;
  expect(latest).toEqual([{ event: "application.submitted" }]);
});
