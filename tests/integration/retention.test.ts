import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { DAY_MS } from "../../schema/core/dates.ts";
import { REGISTRATION_FILES } from "../../schema/seats/registration-files.ts";
import { transact } from "../../server/db/work.ts";
import { applicationsAt } from "../../server/features/guests/contact-on-file.ts";
import { CHILD_TABLES, formerChildren } from "../../server/retention/children.ts";
import { oldMessages } from "../../server/retention/records.ts";
import { sweepRetention } from "../../server/retention/sweep.ts";
import { seedDemo } from "../../server/seed/seed-demo.ts";
import { createDatabase } from "../support/database.ts";
import { admissions, edit, form } from "../support/scenes.ts";
import { START, startServer, type TestServer } from "../support/server.ts";
import { attach, PDF, upload } from "../support/uploads.ts";

const YEAR_MS = 366 * DAY_MS;

async function schedule(server: TestServer, rules: Record<string, string>) {
  const admin = await server.staff("admin");
  for (const [key, value] of Object.entries(rules)) await admin.must("setting.change", { key, value });
}

/** A program in a year that a rule of three years has passed, and one in a year that it has not. */
async function pastPrograms({ sql, make }: TestServer) {
  await sql`
    insert into academic_years (id, start_date, end_date)
    values ('2020-2021', '2020-07-01', '2021-06-30'), ('2022-2023', '2022-07-01', '2023-06-30')`;
  const programIn = async (yearId: string) => await make.program(await make.round({ yearId, status: "draft" }));
  return { old: await programIn("2020-2021"), recent: await programIn("2022-2023") };
}

async function sweepAfter(server: TestServer, ms: number) {
  server.clock.now += ms;
  await sweepRetention(server.services);
}

async function tablesHolding({ sql }: TestServer, texts: string[]) {
  const tables = await sql`
    select schemaname || '.' || tablename as name from pg_tables where schemaname in ('public', 'private')`;
  const holding = [];
  for (const { name } of tables) {
    const found = await sql`select from ${sql(name)} t where t::text like any(${
      texts.map((text) => `%${text}%`)
    }) limit 1`;
    if (found.length > 0) holding.push(name);
  }
  return holding;
}

async function storedFile(server: TestServer, schoolId: string, entityId: string, entityType = "example") {
  const sender = await server.staff("registrar", { id: schoolId, districtId: "" });
  const { id } = await upload(sender, { name: "a.pdf", bytes: PDF });
  await attach(server, sender, id, schoolId, { entityId, entityType });
  const [row] = await server.sql`select storage_path from file_attachments where id = ${id}`;
  return { id, isStored: () => existsSync(join(server.services.config.files.folder, row!.storage_path)) };
}

test("by default only old receipts and sign-ins go, and an old operation still cannot apply twice", async () => {
  const server = await startServer();
  const { sql } = server;
  const { program } = await admissions(server);
  const guest = await server.guest();
  await guest.must("application.submit", form([program]));
  const admin = await server.staff("admin");
  const operation = admin.prepare("setting.change", { key: "retain_files", value: "keep" });
  expect(await admin.deliver(operation)).toMatchObject([{ status: "applied" }]);
  const file = await storedFile(server, program.schoolId, "a record");

  await sweepAfter(server, 364 * DAY_MS);
  expect(await sql`select from receipts`).toHaveLength(2);
  expect(await sql`select user_id from private.sessions`).toEqual([{ user_id: guest.id }]);
  await sweepAfter(server, 2 * DAY_MS);
  expect(await sql`select user_id from receipts`).toEqual([{ user_id: guest.id }]);
  const back = await server.signedIn({ id: admin.id, name: admin.name });
  expect(await back.deliver(operation)).toMatchObject([{ reason: { code: "receiptExpired" } }]);

  const history = await sql`select from history`;
  await sweepAfter(server, 200 * YEAR_MS);
  expect(await sql`select from applications`).toHaveLength(1);
  expect(await sql`select from history`).toHaveLength(history.length);
  expect(file.isStored()).toBe(true);
});

test("a guest's operation is not applied again by the account that adopts it over a year later", async () => {
  const server = await startServer();
  const guest = await server.guest();
  const sent = guest.prepare("application.submit", form([(await admissions(server)).program]));
  const [receipt] = await guest.deliver(sent);

  await sweepAfter(server, YEAR_MS);
  const account = await server.family();
  for (const [name, value] of guest.browser.cookies) account.browser.cookies.set(name, value);
  await account.browser.post("/api/guests/adopt", { accountId: account.id, guestId: guest.id });
  await sweepAfter(server, 0);
  expect(await account.send(sent.type, sent.args, { id: sent.id })).toEqual(receipt);
});

test("an old operation is not applied again because a copy of its device used its number later", async () => {
  const server = await startServer();
  const admin = await server.staff("admin");
  const back = () => server.signedIn({ id: admin.id, name: admin.name });
  const sent = admin.prepare("setting.change", { key: "retain_files", value: "30" });
  const [receipt] = await admin.deliver(sent);
  server.clock.now += 100 * DAY_MS;
  const copy = { ...sent, id: crypto.randomUUID(), args: { key: "retain_files", value: "keep" } };
  expect(await (await back()).deliver(copy)).toMatchObject([{ status: "applied" }]);

  await sweepAfter(server, 300 * DAY_MS);
  expect(await (await back()).deliver(sent)).toEqual([receipt]);
  expect(await server.sql`select value from system_settings where key = 'retain_files'`).toEqual([{ value: "keep" }]);
});

test("a child goes a week after the rule is set, by the rule for its kind, unless a later year holds it", async () => {
  const server = await startServer();
  const { sql, make } = server;
  const { old, recent } = await pastPrograms(server);
  const [applicant, parted, returned] = [
    await make.application([old]),
    await make.application([old]),
    await make.application([old]),
  ];
  const student = await make.application([old], { statuses: ["enrolled"] });
  const sibling = await make.application([recent]);
  await sql`insert into guardianships values (${sibling.childId}, ${parted.guardianId}, 'parent', 'verified')`;
  await make.seat(recent, returned.child, { state: "enrolled" });
  await make.note(applicant.choice, await make.account());
  await make.claim(applicant.choice);
  await sql`
    insert into private.merges values
      ('first-double', 'second-double', '{}', '', '', now()), ('second-double', ${applicant.childId}, '{}', '', '', now())`;
  const file = await storedFile(server, old.schoolId, student.choice.id, REGISTRATION_FILES);
  const children = async () => (await sql`select id from children`).map(({ id }) => id).sort();

  await schedule(server, { retain_applicants: "3", retain_students: "5" });
  await sweepAfter(server, 6 * DAY_MS);
  expect(await children()).toHaveLength(5);
  await sweepAfter(server, 2 * DAY_MS);
  expect(await children()).toEqual([student, sibling, returned].map(({ childId }) => childId).sort());
  expect(await tablesHolding(server, [applicant.childId, applicant.id, applicant.guardianId, "-double"])).toEqual([]);
  expect(await sql`select from guardians where id = ${parted.guardianId}`).toHaveLength(1);
  expect(await sql`select details ->> 'name' as name from history where event = 'retention.applied'`)
    .toEqual([{ name: "records of children who never enrolled (2)" }]);
  expect(file.isStored()).toBe(true);

  await sweepAfter(server, YEAR_MS);
  expect(await children()).toEqual([returned.childId]);
  expect(await tablesHolding(server, [student.childId])).toEqual([]);
  expect(file.isStored()).toBe(false);
});

test("what is no longer due when its batch comes stays", async () => {
  const server = await startServer();
  const { sql, make, services } = server;
  const { old, recent } = await pastPrograms(server);
  const [, returned] = [await make.application([old]), await make.application([old])];
  const before = new Date("2022-01-01");
  const applicants = formerChildren({ enrolled: false });
  const childIds = await transact(services, (work) => applicants.find(work, before, 10));
  expect(childIds).toHaveLength(2);
  await make.seat(recent, returned.child, { state: "enrolled" });
  expect(await transact(services, (work) => applicants.erase(work, before, childIds))).toBe(1);
  expect(await sql`select id from children`).toEqual([{ id: returned.childId }]);

  await sql`
    insert into private.messages (channel, recipient, subject, body, status, queued_at)
    values ('mail', 'old@example.org', '', '', 'sent', '2021-01-01'), ('mail', 'new@example.org', '', '', 'sent', '2023-01-01')`;
  const places = await transact(services, (work) => oldMessages.find(work, new Date(START), 10));
  expect(places).toHaveLength(2);
  expect(await transact(services, (work) => oldMessages.erase(work, before, places))).toBe(1);
  expect(await sql`select recipient from private.messages`).toEqual([{ recipient: "new@example.org" }]);
});

test("an index leads to every row that goes with a child, or that points at one which does", async () => {
  const { sql } = await startServer();
  // A presence lasts a minute, so there are never many.
  const tables = CHILD_TABLES.filter((table) => table !== "presences");
  const erased = [...tables, "children", "guardians", "notes", "file_attachments", "private.messages"];
  const unindexed = await sql`
    select attrelid::regclass || '.' || attname as name from pg_attribute
    where (
      attname = 'child_id' and attrelid = any(${tables}::text[]::regclass[]) or (attrelid, attnum) in (
        select conrelid, conkey[1] from pg_constraint where confrelid = any(${erased}::text[]::regclass[])
      )
    ) and not exists (
      select from pg_index where (indrelid, indkey[0]) = (attrelid, attnum)
        and (indpred is null or pg_get_expr(indpred, indrelid) = format('(%s IS NOT NULL)', attname))
    )`;
  expect(unindexed.map(({ name }) => name)).toEqual([]);
});

test("a contact that staff typed in still opens nothing once history is erased", async () => {
  const server = await startServer();
  const { sql, make } = server;
  const { program, registrar } = await admissions(server);
  const [changed, putBack] = [await make.application([program]), await make.application([program])];
  const own = `${putBack.guardianId}@example.org`;
  await registrar.must("guardian.edit", edit(changed.guardianId, "email", "clerk@example.org"));
  await registrar.must("guardian.edit", edit(changed.guardianId, "name", "Hodan Ali"));
  const slip = await registrar.send("guardian.edit", edit(putBack.guardianId, "email", "slip@example.org"));
  server.clock.now += 1000;
  await registrar.must("guardian.edit", edit(putBack.guardianId, "email", own, [slip.id]));

  await schedule(server, { retain_history: "1" });
  await sweepAfter(server, 2 * YEAR_MS);
  expect(await sql`select distinct details ->> 'field' as field from history where event = 'field.edited'`)
    .toEqual([{ field: "email" }]);
  expect(await applicationsAt(sql, "clerk@example.org")).toEqual([]);
  expect(await applicationsAt(sql, own)).toHaveLength(1);
});

test("a contact that staff typed in for an erased child does not open a later sibling", async () => {
  const server = await startServer();
  const { sql, make } = server;
  const { old, recent } = await pastPrograms(server);
  const [{ childId, guardianId }, sibling] = [await make.application([old]), await make.application([recent])];
  await sql`update guardians set email = 'clerk@example.org' where id = ${guardianId}`;
  await sql`
    insert into history (audience, audience_id, child_id, subject_id, event, details, actor_party, at)
    values (
      'staff', ${old.schoolId}, ${childId}, ${guardianId}, 'field.edited',
      '{"table": "guardians", "field": "email", "from": "own@example.org", "to": "clerk@example.org"}', 'staff', '2021-01-05'
    )`;
  await sql`insert into guardianships values (${sibling.childId}, ${guardianId}, 'parent', 'verified')`;

  await schedule(server, { retain_applicants: "3" });
  await sweepAfter(server, 8 * DAY_MS);
  expect(await tablesHolding(server, [childId])).toEqual([]);
  expect(await applicationsAt(sql, "clerk@example.org")).toEqual([]);
  expect(await sql`select audience, child_id from history where subject_id = ${guardianId}`)
    .toEqual([{ audience: "audit", child_id: sibling.childId }]);
});

test("an application's documents go with the child, and those of another record with its id stay", async () => {
  const server = await startServer();
  const { old } = await pastPrograms(server);
  const { id } = await server.make.application([old]);
  const document = await storedFile(server, old.schoolId, id, "application");
  const other = await storedFile(server, old.schoolId, id, "support_request");

  await schedule(server, { retain_applicants: "3" });
  await sweepAfter(server, 8 * DAY_MS);
  expect([document.isStored(), other.isStored()]).toEqual([false, true]);
  expect(await server.sql`select id from file_attachments`).toEqual([{ id: other.id }]);
});

test("the demo's records each go by their own rule, and leave no trace of a child", async () => {
  const database = await createDatabase();
  await seedDemo(database.databaseUrl, { applications: 20, now: new Date(START) });
  const server = await startServer({ database });
  const { sql } = server;
  const count = async (table: string) => (await sql`select count(*)::int from ${sql(table)}`)[0]!.count;
  const file = await storedFile(server, "aurora-lake", "a record");
  await sql`
    insert into private.messages (channel, recipient, subject, body, status, queued_at)
    values ('mail', 'a@example.org', '', '', 'sent', ${new Date(START)})`;
  const requests = await count("support_requests");
  const open = await sql`select from support_requests where status not in ('resolved', 'closed', 'cancelled')`;
  expect(open.length).toBeLessThan(requests);

  const rules = { retain_files: "2", retain_messages: "2", retain_requests: "2", retain_history: "20" };
  await schedule(server, { ...rules, retain_applicants: "1", retain_students: "1" });
  await sweepAfter(server, 30 * DAY_MS);
  expect([file.isStored(), await count("support_requests")]).toEqual([true, requests]);
  expect(await sql`select from history where event = 'retention.applied'`).toHaveLength(0);

  const children = await count("children");
  const held = await sql`
    select distinct child_id from seats join academic_years y on y.id = year_id where y.is_active`;
  await sweepAfter(server, 4 * YEAR_MS);
  expect([file.isStored(), await count("support_requests")]).toEqual([false, open.length]);
  expect(await sql`select from private.messages where recipient = 'a@example.org'`).toHaveLength(0);
  expect(await count("children")).toBeLessThan(children);
  expect(await count("children")).toBeGreaterThanOrEqual(held.length);

  const family = await sql`
    select c.id from children c join guardianships on child_id = c.id join guardians g on g.id = guardian_id
    where g.user_id = 'demo-family'`;
  expect(family.length).toBeGreaterThan(0);
  const active = await server.make.year();
  await sql.begin(async (within) => {
    await within`update academic_years set is_active = false`;
    await within`update academic_years set is_active = true where id = ${active.id}`;
  });
  while (await count("applications") + await count("seats") > 0) await sweepAfter(server, 0);
  expect([await count("children"), await count("guardians"), await count("departures")]).toEqual([0, 0, 0]);
  expect(await tablesHolding(server, family.map(({ id }) => id))).toEqual([]);

  await sweepAfter(server, 21 * YEAR_MS);
  expect(await sql`select distinct subject_id from history`).toEqual([{ subject_id: "retain_history" }]);

  const withChild = await sql`
    select attrelid::regclass::text as name from pg_attribute join pg_class c on c.oid = attrelid
    where attname = 'child_id' and relkind = 'r' and relnamespace <> 'jobs'::regnamespace
      and relname not like 'synced\_%'`;
  expect(withChild.map(({ name }) => name).sort()).toEqual(CHILD_TABLES.toSorted());
});
