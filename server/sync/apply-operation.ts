import { clamp } from "../../schema/core/clock.ts";
import type { Operation, Receipt } from "../../schema/core/envelope.ts";
import { type Reason, Refusal } from "../../schema/core/errors.ts";
import { readOperation } from "../../schema/operations.ts";
import { postgresCode, transact, type Work } from "../db/work.ts";
import { holdGuest } from "../features/accounts/guest-users.ts";
import { handlers } from "../features/registry.ts";
import { log } from "../log.ts";
import type { Services } from "../services.ts";
import { timed } from "../timed.ts";
import { authorise } from "./authorise.ts";
import { anyRefused, type Decision, takeTurns } from "./receipts.ts";

export type Sender = { id: string; name: string; kind?: "account" | "guest" };

export type Order = {
  /** The device holds nothing earlier, which lets it carry on after a database is restored. */
  isOldest: boolean;
  /** When it reached the server, if that was before its transaction began. */
  receivedAt?: number;
};

/**
 * Applies an operation exactly once, however often and by whichever route it arrives, and returns its receipt.
 * Null means that an earlier operation of the same device is still to come. A temporary fault throws and leaves no
 * receipt, so that the device tries again.
 */
export async function applyOperation(
  services: Services,
  sender: Sender,
  operation: Operation,
  order: Order,
): Promise<Receipt | null> {
  try {
    const what = (): object => ({ type: operation.type });
    const apply = (work: Work): Promise<Receipt | null> => applyWithin(work, sender, operation, order);
    return await timed(services, "slow operation", what, () => transact(services, apply));
  } catch (error) {
    // The first transaction has been rolled back, so a refusal leaves nothing behind but this receipt.
    const refused: Decision = { status: "rejected", reason: finalReason(error, operation), result: null };
    return await transact(services, (work) => applyWithin(work, sender, operation, order, refused));
  }
}

/** An operation's part of a transaction. A refusal is thrown. With a `decision`, only its receipt is written. */
export async function applyWithin(
  work: Work,
  sender: Sender,
  operation: Operation,
  order: Order,
  decision?: Decision,
): Promise<Receipt | null> {
  const inTurn = await openDevice(work, sender, [operation]);
  const receipt = await inTurn.apply(operation, order, decision);
  await inTurn.finish();
  return receipt;
}

type OpenDevice = {
  apply(operation: Operation, order: Order, decision?: Decision): Promise<Receipt | null>;
  /** Writes the receipts. */
  finish(): Promise<void>;
};

/** Readies a transaction to apply some operations of one device. */
export async function openDevice(work: Work, sender: Sender, operations: readonly Operation[]): Promise<OpenDevice> {
  if (sender.kind === "guest") await holdGuest(work, sender.id);
  const turns = await takeTurns(work, operations);
  return {
    async apply(operation, { isOldest, receivedAt: now = work.now }, decision) {
      const turn = await turns.of(operation, isOldest, now);
      if (turn !== "now") return turn;
      return turns.decide(operation, decision ?? await perform({ ...work, now }, sender, operation), now);
    },
    finish: turns.writeReceipts,
  };
}

async function perform(work: Work, sender: Sender, operation: Operation): Promise<Decision> {
  if (await anyRefused(work, sender.id, operation.dependsOn)) throw new Refusal("earlierRefused");
  const { definition, args } = readOperation(operation);
  const party = await authorise(work.tx, definition, args, sender.id);
  const clock = clamp(operation.clock, work.now);
  const outcome = await handlers.get(definition.type)!.run({
    ...work,
    actor: { party, userId: sender.id, name: sender.name },
    operationId: operation.id,
    stamp: { id: operation.id, userId: sender.id, clock },
    claimedAt: clock.wall,
  }, args);
  return { status: outcome?.conflict ? "conflict" : "applied", reason: null, result: outcome?.result ?? null };
}

/** Rethrows anything that might succeed next time. */
function finalReason(error: unknown, { type }: Operation): Reason {
  if (error instanceof Refusal) return error.reason;
  // Bad data (class 22) and broken constraints (23) would fail for ever and block the device's queue.
  if (!/^2[23]/.test(postgresCode(error))) throw error;
  log.warn({ err: error, type }, "Postgres refused an operation");
  return { code: "constraint" };
}
