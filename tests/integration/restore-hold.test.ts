import { expect, test } from "vitest";
import { DAY_MS } from "../../schema/core/dates.ts";
import { backUp } from "../../server/backup/back-up.ts";
import { restore } from "../../server/backup/restore.ts";
import { transact } from "../../server/db/work.ts";
import { recordMessages } from "../../server/features/messages/record.ts";
import { sendMessage } from "../../server/features/messages/send.ts";
import { emptyInstallation, scratch } from "../support/backups.ts";
import { jobsDone, rowOf, seatsOf, statusesOf } from "../support/inspect.ts";
import { asSeen, fullProgram } from "../support/offers.ts";
import { startServer } from "../support/server.ts";
import { oneClass } from "../support/turning.ts";
import { PDF, upload } from "../support/uploads.ts";

// At the backup an offer is open, two messages wait, and a rule of retention is in force.
const live = await startServer();
const { holder, line, program, school, registrar } = await fullProgram(live, { automatic: true });
await (await live.staff("admin")).must("setting.change", { key: "retain_files", value: "1" });
const file = await upload(registrar, { name: "a.pdf", bytes: PDF });
await live.sql`update file_attachments set created_at = '2020-01-01'`;
const claim = await live.make.claim(line[1]!.choice);
const returning = await oneClass(live.make, await live.make.school());
const letterTo = (to: string) => ({ to, subject: "Hello", body: "Hello" });
await transact(live.services, async (work) => {
  const [alone] = await recordMessages(work, [letterTo("alone@example.org")], { inTurn: false });
  await recordMessages(work, [letterTo("bulk@example.org")], { inTurn: true });
  await work.sql`update private.messages set status = 'queued'`;
  await work.enqueue("message.deliver", { messageId: alone!.id }, 3600);
});
await live.services.close();
await live.sql`update jobs.job set start_after = now()`;
const folder = scratch();
await backUp({ ...live.services.config, dataDir: scratch() }, folder);

/** A server on the restored database, twenty days later: the offer is overdue and the rule is old enough. */
async function restored() {
  const target = await emptyInstallation();
  await restore(target, folder);
  const server = await startServer({ database: target, env: { DATA_DIR: target.dataDir } });
  server.clock.now += 20 * DAY_MS;
  async function sweep() {
    await transact(server.services, async ({ enqueue }) => {
      for (const name of ["offers.sweep", "mailings.sweep", "retention.sweep"] as const) await enqueue(name, {});
    });
    await jobsDone(server.sql);
  }
  const waited = async () => [
    ...await server.sql`
      select status, attempts from private.messages where recipient in ('alone@example.org', 'bulk@example.org')`,
  ];
  const seats = () => statusesOf(server.sql, [holder.choice, line[0]!.choice]);
  return { ...server, admin: await server.staff("admin"), sweep, waited, seats };
}

test("nothing expires, leaves or is erased until an admin resumes, and retention then waits a week", async () => {
  const { sql, clock, services, admin, sweep, waited, seats } = await restored();
  const fileStatus = async () => (await sql`select status from file_attachments where id = ${file.id}`)[0]?.status;
  await sweep();
  await sweep();
  expect(await seats()).toEqual(["placed", "waitlisted"]);
  expect(await waited()).toMatchObject([{ attempts: 0 }, { attempts: 0 }]);
  expect(await fileStatus()).toBe("ready");
  expect(await sql`select from private.held_jobs where name = 'offers.sweep'`).toHaveLength(1);
  expect(await admin.query("settings"))
    .toContainEqual({ key: "restore_hold", value: expect.objectContaining({ waitingMessages: 2 }) });

  // A new message, such as a code for signing in, does not wait.
  const code = await transact(services, async (work) => {
    const messageId = await sendMessage(work, letterTo("code@example.org"));
    await work.sql`update private.messages set status = 'queued' where id = ${messageId}`;
    await work.enqueue("message.deliver", { messageId });
    return messageId;
  });
  await jobsDone(sql);
  expect((await rowOf(sql, "private.messages", code)).attempts).toBe(1);

  await admin.must("restore.resume", { waitingMessages: "send" });
  await jobsDone(sql);
  expect(await seats()).toEqual(["expired", "placed"]);
  expect(await waited()).toMatchObject([{ attempts: 1 }, { attempts: 1 }]);
  expect(await admin.attempt("restore.resume", { waitingMessages: "send" })).toBe("stateChanged");
  const { data: audit } = await admin.browser.post("/api/v1/audit/search", { topic: "setUp" });
  expect(audit.entries).toContainEqual(expect.objectContaining({ event: "restore.resumed" }));

  clock.now += 7 * DAY_MS - 1;
  await sweep();
  expect(await fileStatus()).toBe("ready");
  clock.now += 2;
  await sweep();
  expect(await fileStatus()).toBeUndefined();
});

test("staff work on during a hold, a seat that they free stays free, and waiting messages can be cancelled", async () => {
  const { sql, staff, admin, waited, seats } = await restored();
  await (await staff("registrar", school)).must("choice.decline", asSeen(holder, "placed"));
  await jobsDone(sql);
  expect(await seats()).toEqual(["declined", "waitlisted"]);

  await admin.must("restore.resume", { waitingMessages: "cancel" });
  await jobsDone(sql);
  expect(await seats()).toEqual(["declined", "placed"]);
  expect(await waited()).toEqual([{ status: "cancelled", attempts: 0 }, { status: "cancelled", attempts: 0 }]);
});

test("a sibling who is verified during a hold moves up before anyone is called", async () => {
  const { sql, staff } = await restored();
  const registrar = await staff("registrar", school);
  await registrar.must("claim.verify", { claimId: claim.id, expected: "pending" });
  await registrar.must("choice.decline", asSeen(holder, "placed"));
  await jobsDone(sql);
  await registrar.must("waitlist.call", { programId: program.id });
  expect(await statusesOf(sql, line.map(({ choice }) => choice))).toEqual(["waitlisted", "placed"]);
});

test("during a hold, a lottery can be frozen only once returning students' seats are kept", async () => {
  const { sql, admin } = await restored();
  const roundId = returning.nextRound.id;
  await sql`update rounds set status = 'closed' where id = ${roundId}`;
  const freeze = () => admin.attempt("lottery.freeze", { roundId, publicSource: "Dice" });
  expect(await freeze()).toBe("freezeAfterRestore");
  await admin.must("rollup.hold-seats", { yearId: returning.yearId });
  await jobsDone(sql);
  expect((await seatsOf(sql, returning.child.id))[returning.nextProgram.id]).toBe("projected");
  expect(await freeze()).toBe("applied");
});

test("an offer that is made during a hold has its whole time from when the family is told", async () => {
  const { sql, clock, staff, seats } = await restored();
  // The backup was dated by the machine's clock.
  await sql`update system_settings set value = value || ${
    sql.json({ takenAt: clock.now - 1 })
  } where key = 'restore_hold'`;
  const registrar = await staff("registrar", school);
  await registrar.must("choice.decline", asSeen(holder, "placed"));
  await registrar.must("waitlist.call", { programId: program.id });
  const deadline = async () => (await rowOf(sql, "choices", line[0]!.choice.id)).answer_by.getTime();
  const first = await deadline();

  clock.now += 25 * DAY_MS;
  await (await staff("admin")).must("restore.resume", { waitingMessages: "send" });
  await jobsDone(sql);
  expect(await seats()).toEqual(["declined", "placed"]);
  // Daylight saving time may begin between the two.
  expect(Math.round((await deadline() - first) / DAY_MS)).toBe(25);
});
