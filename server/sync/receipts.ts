import type { Operation, Receipt } from "../../schema/core/envelope.ts";
import { jsonb, type Sql } from "../db/connect.ts";
import { writeOrPile } from "../db/pile.ts";
import type { Work } from "../db/work.ts";

export type Decision = Pick<Receipt, "status" | "reason" | "result">;

/**
 * Locks the device, so that its operations go one at a time. Returns "now" if this one is due, its receipt if it has
 * been handled, or null if it must wait for an earlier one.
 */
export async function takeTurn(
  { sql, now }: Work,
  operation: Operation,
  isOldest: boolean,
): Promise<"now" | Receipt | null> {
  const { id, userId, deviceId, seq } = operation;
  const [[device], found] = await Promise.all([
    sql<{ high_water: number }[]>`
      insert into devices (user_id, id) values (${userId}, ${deviceId})
      on conflict (user_id, id) do update set high_water = devices.high_water
      returning high_water`.execute(),
    sql<(Decision & { id: string; received_at: Date })[]>`
      select id, status, reason, result, received_at from receipts
      where user_id = ${userId} and (id = ${id} or device_id = ${deviceId} and seq = ${seq})`.execute(),
  ]);

  const own = found.find((receipt) => receipt.id === id);
  if (own) {
    // It was handled before its guest was adopted, and has since been given a number of this device's.
    if (seq === device!.high_water + 1) {
      await sql`update devices set high_water = ${seq} where user_id = ${userId} and id = ${deviceId}`;
    }
    return { id, status: own.status, reason: own.reason, result: own.result, receivedAt: own.received_at.getTime() };
  }
  if (seq > device!.high_water) return isOldest || seq === device!.high_water + 1 ? "now" : null;
  // Another operation took this number: the device's storage was copied, and this is new work from the copy.
  if (found.length > 0) return "now";
  return { id, status: "rejected", reason: { code: "receiptExpired" }, result: null, receivedAt: now };
}

export async function writeReceipt(work: Work, operation: Operation, decision: Decision): Promise<Receipt> {
  const { id, userId, deviceId, seq, type } = operation;
  await writeOrPile(work, insertReceipts, [{ userId, id, deviceId, seq, type, ...decision, at: new Date(work.now) }]);
  return { id, ...decision, receivedAt: work.now };
}

/** No two are of one device. */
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
    insert into devices as d (user_id, id, high_water) select * from written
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
