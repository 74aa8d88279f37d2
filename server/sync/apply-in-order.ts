import type { Operation, Receipt } from "../../schema/core/envelope.ts";
import { operationDefinitions } from "../../schema/operations.ts";
import { transact } from "../db/work.ts";
import type { Services } from "../services.ts";
import { applyInCrowd } from "./apply-in-crowd.ts";
import { openDevice, type Order, type Sender } from "./apply-operation.ts";

const LONGEST_RUN = 25;
const MERGES = new Set(operationDefinitions.filter(({ kind }) => kind === "merge").map(({ type }) => type));

/**
 * Gives each operation the outcome that `applyOperation` would. A run of small edits shares a transaction, because
 * sync puts every commit through every browser's queries. If anything in a run goes wrong, its edits go one at a time.
 */
export async function applyInOrder(
  services: Services,
  sender: Sender,
  operations: readonly Operation[],
  order: Order,
): Promise<Receipt[]> {
  const receipts: (Receipt | null)[] = [];
  for (const run of runsOf(operations)) {
    const together = run.length > 1 && await applyRun(services, sender, run, order).catch(() => undefined);
    if (together) receipts.push(...together);
    else for (const operation of run) receipts.push(await applyInCrowd(services, { sender, operation, order }));
  }
  return receipts.filter((receipt) => receipt !== null);
}

function runsOf(operations: readonly Operation[]): Operation[][] {
  const runs: Operation[][] = [];
  for (const operation of operations) {
    const last = runs.at(-1);
    const hasRoom = last && last.length < LONGEST_RUN && last[0]!.deviceId === operation.deviceId;
    if (hasRoom && MERGES.has(last[0]!.type) && MERGES.has(operation.type)) {
      last.push(operation);
    } else runs.push([operation]);
  }
  return runs;
}

function applyRun(
  services: Services,
  sender: Sender,
  run: readonly Operation[],
  { isOldest }: Order,
): Promise<(Receipt | null)[]> {
  return transact(services, async (work) => {
    const inTurn = await openDevice(work, sender, run);
    const receipts = [];
    for (const operation of run) {
      // From here on it takes locks out of the agreed order, so it gives up long before anyone could be deadlocked.
      if (receipts.length === 1) await work.sql`set local lock_timeout = '100ms'`;
      receipts.push(await inTurn.apply(operation, { isOldest, receivedAt: services.now() }));
    }
    await inTurn.finish();
    return receipts;
  });
}
