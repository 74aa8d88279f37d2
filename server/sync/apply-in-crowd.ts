import { setTimeout as delay } from "node:timers/promises";
import type { Operation, Receipt } from "../../schema/core/envelope.ts";
import { readOperation } from "../../schema/operations.ts";
import { renewOutgrownPlans } from "../db/outgrown-plans.ts";
import { type Pile, writePile } from "../db/pile.ts";
import { postgresCode, transact } from "../db/work.ts";
import { handlers } from "../features/registry.ts";
import { enqueueTogether } from "../jobs/in-bulk.ts";
import { type RushGauge, rushGauge } from "../jobs/rush.ts";
import { log } from "../log.ts";
import type { Services } from "../services.ts";
import { applyOperation, applyWithin, type Order, type Sender } from "./apply-operation.ts";

const GATHER_MS = 100;
const CROWDS_PER_RENEWAL = 20;
export const LARGEST_CROWD = 40;

export type Member = { sender: Sender; operation: Operation; order: Order };
type Outcomes = Map<Member, Receipt | null>;
type Crowd = { members: Member[]; keys: Set<string>; outcomes: Promise<Outcomes> };

const doors = new WeakMap<Services, { gauge: RushGauge; crowds: number; open?: Crowd }>();

/**
 * Gives the outcome that `applyOperation` would. In a rush, operations that have nothing in common and arrive within a
 * tenth of a second share a transaction, which halves the work of Postgres and of sync.
 */
export async function applyInCrowd(services: Services, member: Member): Promise<Receipt | null> {
  const { sender, operation } = member;
  // Waiting for company must not make anyone late for a deadline.
  const order = { ...member.order, receivedAt: services.now() };
  const own = { sender, operation, order };
  const outcome = (await join(services, own))?.get(own);
  return outcome === undefined ? await applyOperation(services, sender, operation, order) : outcome;
}

function join(services: Services, member: Member): Promise<Outcomes> | undefined {
  const keys = keysOf(member);
  if (!keys) return;
  if (!doors.has(services)) doors.set(services, { gauge: rushGauge(), crowds: 0 });
  const door = doors.get(services)!;
  door.gauge.count();
  if (!door.gauge.isRushing()) return;

  if (!door.open || door.open.members.length === LARGEST_CROWD) {
    const members: Member[] = [];
    const outcomes = delay(GATHER_MS).then(() => {
      if (door.open?.members === members) door.open = undefined;
      return applyTogether(services, members);
    });
    door.open = { members, keys: new Set(), outcomes };
    if (++door.crowds % CROWDS_PER_RENEWAL === 0) {
      renewOutgrownPlans(services.sql).catch((err) => log.warn({ err }, "tables were not analysed"));
    }
  }
  const crowd = door.open;
  if (keys.some((key) => crowd.keys.has(key))) return;
  for (const key of keys) crowd.keys.add(key);
  crowd.members.push(member);
  return crowd.outcomes;
}

function keysOf({ sender, operation }: Member): string[] | undefined {
  const touches = handlers.get(operation.type)?.touches;
  if (!touches) return;
  try {
    const keys = touches(readOperation(operation).args);
    return keys && [`user ${sender.id}`, ...keys];
  } catch {
    // It is refused when it is applied alone.
    return;
  }
}

/** Has no outcome for those who must go alone: any that fail, and all of them if the transaction does. */
async function applyTogether(services: Services, members: readonly Member[]): Promise<Outcomes> {
  const failed = new Set<Member>();
  try {
    return await transact(services, async (shared) => {
      // Their locks come in no agreed order, so they give up before anyone could be deadlocked.
      await shared.sql`set local lock_timeout = '500ms'`;
      const pile: Pile = new Map();
      const work = { ...shared, pile, enqueue: enqueueTogether(services, shared, pile) };
      const outcomes: Outcomes = new Map();
      const ends = await Promise.allSettled(members.map(async (member) => {
        const { sender, operation, order } = member;
        outcomes.set(member, await applyWithin(work, sender, operation, order));
      }));
      const faults = ends.flatMap((end, at) => end.status === "rejected" ? [{ error: end.reason, at }] : []);
      // A fault in Postgres ends the transaction, so it says nothing of whom it meets.
      for (const { error, at } of faults) if (!postgresCode(error)) failed.add(members[at]!);
      if (faults.length > 0) throw faults[0]!.error;
      await writePile(shared, pile);
      return outcomes;
    });
  } catch {
    const rest = members.filter((member) => !failed.has(member));
    return failed.size > 0 && rest.length > 0 ? await applyTogether(services, rest) : new Map();
  }
}
