import type { Operation, Receipt } from "../../schema/core/envelope.ts";
import { jsonb, type Sql } from "../db/connect.ts";
import { writeOrPile } from "../db/pile.ts";
import type { Work } from "../db/work.ts";

export type Decision = Pick<Receipt, "status" | "reason" | "result">;

export type Turns = {
  /** "now" if the operation is due, its receipt if it has been handled, or null if it must wait for an earlier one. */
  of(operation: Operation, isOldest: boolean, now: number): Promise<"now" | Receipt | null>;
  decide(operation: Operation, decision: Decision, now: number): Receipt;
  writeReceipts(): Promise<void>;
};

type Known = Receipt & { deviceId: string; seq: number };

/** Locks the device from which all the operations come, so that its operations go one at a time. */
export async function takeTurns(work: Work, operations: readonly Operation[]): Promise<Turns> {
  const { sql } = work;
  const { userId, deviceId } = operations[0]!;
  const [[device], known] = await Promise.all([
    sql<{ high_water: number }[]>`
      insert into devices (user_id, id) values (${userId}, ${deviceId})
      on conflict (user_id, id) do update set high_water = devices.high_water
      returning high_water`.execute(),
    sql<Known[]>`
      select r.id, r.device_id as "deviceId", r.seq, status, reason, result,
        round(extract(epoch from received_at) * 1000)::float8 as "receivedAt"
      from jsonb_to_recordset(${jsonb(sql, operations.map(({ id, seq }) => ({ id, seq })))}) as o(id text, seq bigint),
      lateral (
        select * from receipts where user_id = ${userId} and id = o.id
        union all select * from receipts where user_id = ${userId} and device_id = ${deviceId} and seq = o.seq
      ) r`.execute(),
  ]);
  let highWater = device!.high_water;
  const written: object[] = [];

  return {
    async of({ id, seq }, isOldest, now) {
      const own = known.find((receipt) => receipt.id === id);
      if (own) {
        // It was handled before its guest was adopted, and has since been given a number of this device's.
        if (seq === highWater + 1) {
          highWater = seq;
          await sql`update devices set high_water = ${seq} where user_id = ${userId} and id = ${deviceId}`;
        }
        return { id, status: own.status, reason: own.reason, result: own.result, receivedAt: own.receivedAt };
      }
      if (seq > highWater) return isOldest || seq === highWater + 1 ? "now" : null;
      // Another operation took this number: the device's storage was copied, and this is new work from the copy.
      if (known.some((receipt) => receipt.deviceId === deviceId && receipt.seq === seq)) return "now";
      return { id, status: "rejected", reason: { code: "receiptExpired" }, result: null, receivedAt: now };
    },
    decide({ id, seq, type }, decision, now) {
      const receipt = { id, ...decision, receivedAt: now };
      highWater = Math.max(highWater, seq);
      known.push({ ...receipt, deviceId, seq });
      written.push({ userId, id, deviceId, seq, type, ...decision, at: new Date(now) });
      return receipt;
    },
    async writeReceipts() {
      if (written.length > 0) await writeOrPile(work, insertReceipts, written);
    },
  };
}

async function insertReceipts({ sql }: Work, rows: readonly object[]): Promise<void> {
  await sql`
    with written as (
      insert into receipts (user_id, id, device_id, seq, type, status, reason, result, received_at)
      select * from jsonb_to_recordset(${jsonb(sql, rows)}) as r(
        "userId" text, id text, "deviceId" text, seq bigint, type text, status text, reason jsonb, result jsonb,
        at timestamptz
      )
      returning user_id, device_id, seq
    )
    insert into devices as d (user_id, id, high_water) select user_id, device_id, max(seq) from written group by 1, 2
    on conflict (user_id, id) do update set high_water = greatest(d.high_water, excluded.high_water)`;
}

/** Takes no lock and writes nothing, so it is the cheap way past a backlog that has already come by the other route. */
export async function alreadyHandled(sql: Sql, userId: string, operations: readonly Operation[]): Promise<Set<string>> {
  const ids = operations.map(({ id }) => id);
  const found = await sql<{ id: string }[]>`select id from receipts where user_id = ${userId} and id = any(${ids})`;
  return new Set(found.map(({ id }) => id));
}

export async function anyRefused({ sql }: Work, userId: string, operationIds: readonly string[]): Promise<boolean> {
  if (operationIds.length === 0) return false;
  const refused = await sql`
    select from receipts where user_id = ${userId} and id in ${sql(operationIds)} and status = 'rejected'`;
  return refused.length > 0;
}

/** An operation that the guest has sent is then not applied again when the account sends it. */
export async function handOverReceipts({ sql }: Work, guestId: string, accountId: string): Promise<void> {
  await sql`
    update receipts r set user_id = ${accountId}
    where user_id = ${guestId} and not exists (select from receipts where user_id = ${accountId} and id = r.id)`;
}
