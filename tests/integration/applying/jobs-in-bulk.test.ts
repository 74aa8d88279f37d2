import { expect, test } from "vitest";
import { transact, type Work } from "../../../server/db/work.ts";
import { blocked, jobsDone, plantFault } from "../../support/inspect.ts";
import { startServer } from "../../support/server.ts";

const server = await startServer();
const { sql, make, services } = server;
const program = await make.program(await make.round());

async function applications(count: number) {
  const made = [];
  while (made.length < count) made.push(await make.application([program]));
  return made;
}

/** In one transaction, so that a worker finds them all at once. */
const queue = <Item>(items: Item[], each: (enqueue: Work["enqueue"], item: Item) => Promise<void>) =>
  transact(services, async ({ enqueue }) => {
    for (const item of items) await each(enqueue, item);
  });

const queueReceipts = (all: { id: string }[]) =>
  queue(all, (enqueue, { id }) => enqueue("application.receipt", { applicationId: id }));

const receiptsOf = (all: { guardianId: string }[]) =>
  sql`
    select guardian_id, subject, language, xmin::text as commit from private.messages
    where guardian_id = any(${all.map(({ guardianId }) => guardianId)})`;

test("receipts that wait together are written together, each once, with its own code and language", async () => {
  const all = await applications(3);
  await sql`update guardians set language = 'es' where id = ${all[1]!.guardianId}`;
  await queueReceipts([...all, all[0]!]);
  await jobsDone(sql);

  const sent = await receiptsOf(all);
  expect(sent).toHaveLength(3);
  expect(new Set(sent.map(({ commit }) => commit)).size).toBe(1);
  expect(all.map(({ guardianId }) => sent.find((each) => each.guardian_id === guardianId))).toMatchObject(
    all.map(({ code }, at) => ({ subject: expect.stringContaining(code), language: at === 1 ? "es" : "en" })),
  );
});

test("a stranger's mailbox gets no more than 10 of them", async () => {
  const all = await applications(12);
  await sql`update guardians set email = 'flood@example.org' where id = any(${
    all.map(({ guardianId }) => guardianId)
  })`;
  await queueReceipts(all);
  await jobsDone(sql);
  expect(await receiptsOf(all)).toHaveLength(10);
});

test("one that fails holds up no other, and is tried again", async () => {
  const all = await applications(3);
  const mend = await plantFault(
    sql,
    "insert on private.messages",
    "53100",
    `new.guardian_id = '${all[1]!.guardianId}'`,
  );
  await queueReceipts(all);
  await expect.poll(() => sql`select data ->> 'applicationId' as id from jobs.job where state = 'retry'`)
    .toEqual([{ id: all[1]!.id }]);
  expect(await receiptsOf(all)).toHaveLength(2);

  await mend();
  await jobsDone(sql);
  expect(await receiptsOf(all)).toHaveLength(3);
});

test("among many guardians, each who has an address is checked", async () => {
  const ids = (await applications(3)).map(({ guardianId }) => guardianId);
  const address = { street: "", city: "", zip: "", pin: { lat: 45.1, lon: -93.4 } };
  await sql`update guardians set address = case when id <> ${ids[0]!} then ${
    sql.json(address)
  }::jsonb end where id = any(${ids})`;
  await queue(ids, (enqueue, guardianId) => enqueue("residency.check", { guardianId }));
  await jobsDone(sql);
  const checked = await sql`select guardian_id from residencies where guardian_id = any(${ids})`;
  expect(checked.map(({ guardian_id }) => guardian_id).sort()).toEqual(ids.slice(1).sort());
});

test("a freeze waits for an entrant's address that is still being checked", async () => {
  const round = await make.round({ status: "closed" });
  const { guardianId } = await make.application([await make.program(round)]);
  const address = { street: "12 Elm St", city: "Osseo", zip: "55369" };
  await sql`update guardians set address = ${sql.json(address)} where id = ${guardianId}`;
  const admin = await server.staff("admin");
  const looking = () =>
    sql`
      select from pg_stat_activity
      where datname = current_database() and state = 'idle in transaction' and query like '%"isPutOff"%'`;

  const { freezing } = await sql.begin(async (holder) => {
    await holder`lock table residencies in share mode`;
    await queue([guardianId], (enqueue) => enqueue("residency.check", { guardianId }));
    await blocked(sql, 1);
    const freezing = admin.attempt("lottery.freeze", { roundId: round.id, publicSource: "Dice" });
    await expect.poll(looking).toHaveLength(1);
    return { freezing };
  });

  expect(await freezing).toBe("applied");
  expect(await sql`select from residencies where guardian_id = ${guardianId}`).toHaveLength(1);
});

test("a freeze or a correction is refused until a recheck of all addresses has passed the last entrant", async () => {
  const round = await make.round({ status: "closed" });
  const program = await make.program(round);
  const ids = [(await make.application([program])).guardianId, (await make.application([program])).guardianId];
  const address = { street: "12 Elm St", city: "Osseo", zip: "55369" };
  await sql`update guardians set address = ${sql.json(address)} where id = any(${ids})`;
  const [first, last] = await sql`select id from guardians where id = any(${ids}) order by id`;
  const admin = await server.staff("admin");
  async function withRecheckAfter(after: string, type: string, args: object) {
    await queue([after], (enqueue) => enqueue("residency.recheck", { after }, 3600));
    const { status, reason } = await admin.send(type, { roundId: round.id, ...args });
    await sql`delete from jobs.job where name = 'residency.recheck'`;
    return reason ?? status;
  }
  const freeze = (after: string) => withRecheckAfter(after, "lottery.freeze", { publicSource: "Dice" });

  expect(await freeze("")).toEqual({ code: "freezeHasAddresses", params: { count: 2 } });
  expect(await freeze(first!.id)).toEqual({ code: "freezeHasAddresses", params: { count: 1 } });
  expect(await freeze(last!.id)).toBe("applied");
  const [{ hash: expected }] = await sql`select hash from private.snapshots where round_id = ${round.id}`;
  expect(await withRecheckAfter("", "lottery.refreeze", { expected, reason: "New boundaries" }))
    .toMatchObject({ code: "freezeHasAddresses" });
});
