import { setImmediate } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { connect } from "../../../server/db/connect.ts";
import { blocked, jobsDone, plantFault, rowOf, whileLocked } from "../../support/inspect.ts";
import { edit, underReview } from "../../support/scenes.ts";
import { startServer } from "../../support/server.ts";
import { createZeroTables, push } from "../../support/zero-cache.ts";

const server = await startServer();
const { sql } = server;
await createZeroTables(sql);

const DISK_FULL = "53100";

test("a temporary fault leaves no receipt on either route, and the retry is applied", async () => {
  const { registrar, note, notes } = await underReview(server);
  const outbox = ["a", "b", "c"].map((body) => registrar.prepare("note.add", note(body)));

  const mend = await plantFault(sql, "insert on notes", DISK_FULL, "new.body = 'b'");
  const answers = [await registrar.browser.post("/api/ops", { operations: outbox }), await push(registrar, ...outbox)];
  await mend();

  expect(answers).toMatchObject([{ status: 503, error: { code: "serverFault" } }, { status: 503 }]);
  expect(await sql`select seq from receipts where user_id = ${registrar.id}`).toMatchObject([{ seq: 1 }]);
  expect((await registrar.deliver(...outbox)).map(({ status }) => status)).toEqual(["applied", "applied", "applied"]);
  expect(await notes()).toEqual(["a", "b", "c"]);
});

test("a connection cut in the middle of an operation leaves no receipt, and the retry is applied", async () => {
  const { registrar, application } = await underReview(server);
  const operation = registrar.prepare("child.edit", edit(application.childId, "preferredName", "Mina"));

  const answer = await whileLocked(sql, "children", application.childId, async () => {
    const sending = registrar.browser.post("/api/ops", { operations: [operation] });
    await blocked(sql, 1);
    await sql`
      select pg_terminate_backend(pid) from pg_stat_activity
      where datname = current_database() and wait_event_type = 'Lock'`;
    return await sending;
  });

  expect(answer.status).toBe(503);
  expect(await sql`select from receipts where id = ${operation.id}`).toHaveLength(0);
  expect(await registrar.deliver(operation)).toMatchObject([{ status: "applied" }]);
});

test("a transaction that lost its connection neither writes nor undoes others' writes once it is reopened", async () => {
  const pool = connect(server.databaseUrl, 1);
  onTestFinished(() => pool.end({ timeout: 0 }));
  const [stray, kept] = [await server.make.child(), await server.make.child()];
  const [resumed, finished] = [Promise.withResolvers<void>(), Promise.withResolvers<void>()];

  await expect(pool.begin(async (cut) => {
    const [own] = await cut`select pg_backend_pid() as pid`;
    await sql`select pg_terminate_backend(${own!.pid})`;
    await resumed.promise;
    try {
      await cut`update children set given_name = 'Changed' where id = ${stray.id}`;
      throw new Error("Roll back");
    } finally {
      finished.resolve();
    }
  })).rejects.toThrow();

  await pool.begin(async (next) => {
    await next`update children set given_name = 'Changed' where id = ${kept.id}`;
    resumed.resolve();
    await finished.promise;
    // A round trip gives a stray rollback the time to arrive.
    await sql`select`;
    await next`select`;
  });

  expect((await rowOf(sql, "children", stray.id)).given_name).toBe("Amina");
  expect((await rowOf(sql, "children", kept.id)).given_name).toBe("Changed");
});

test("a job is queued only if its transaction commits", async () => {
  const { registrar, application: { guardianId } } = await underReview(server);
  const move = registrar.prepare(
    "guardian.edit",
    edit(guardianId, "address", { street: "3 Oak St", city: "", zip: "" }),
  );
  const queued = () => sql`select name from jobs.job where data ->> 'guardianId' = ${guardianId}`;

  const mend = await plantFault(sql, "insert on receipts", DISK_FULL);
  await expect(registrar.deliver(move).finally(mend)).rejects.toThrow("503");
  expect(await queued()).toHaveLength(0);

  await registrar.deliver(move, move);
  expect((await queued()).filter(({ name }) => name === "guardian.moved")).toHaveLength(1);
  await jobsDone(sql);
});

test("a transaction gets a connection of its own behind a long queue of statements", async () => {
  const pool = connect(server.databaseUrl, 2);
  onTestFinished(() => pool.end({ timeout: 0 }));
  const read = () => pool`select 1`.execute();
  await Promise.all([read(), read()]);
  for (const waiting of [99, 100, 101, 200, 201, 202, 203]) {
    const reads = Array.from({ length: waiting }, read);
    await expect(pool.begin((transaction) => transaction`select 1`)).resolves.toHaveLength(1);
    await Promise.all(reads);
  }
});

test("a transaction gets a connection of its own when the socket will take no more", async () => {
  const pool = connect(server.databaseUrl, 2);
  onTestFinished(() => pool.end({ timeout: 0 }));
  await Promise.all([pool`select 1`, pool`select 1`]);
  // postgres.js heeds a full socket only when it has gathered 1,024 bytes, which here the `begin` completes.
  const nearlyFull = () => pool.unsafe("select 1".padEnd(1014)).execute();

  const { waiting, begun } = await pool.begin(async (holder) => {
    await holder`select pg_advisory_xact_lock(1)`;
    const waiting = [pool.unsafe("select pg_advisory_xact_lock(1)").execute()];
    // More than the system's buffers hold.
    while (waiting.length < 12_000) {
      waiting.push(nearlyFull());
      // Two turns, so that each has left before the next.
      await setImmediate();
      await setImmediate();
    }
    waiting.push(nearlyFull());
    const begun = pool.begin((transaction) => transaction`select 1`).catch(String);
    await setImmediate();
    return { waiting, begun };
  });
  expect(await begun).toEqual([{ "?column?": 1 }]);
  await Promise.all(waiting);
});
