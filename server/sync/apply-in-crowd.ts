import { setTimeout as delay } from "node:timers/promises";
import type { Receipt } from "../../schema/core/envelope.ts";
import { readOperation } from "../../schema/operations.ts";
import { renewOutgrownPlans } from "../db/outgrown-plans.ts";
import { handlers } from "../features/registry.ts";
import { type RushGauge, rushGauge } from "../jobs/rush.ts";
import { log } from "../log.ts";
import type { Services } from "../services.ts";
import { applyOperation } from "./apply-operation.ts";
import { applyTogether, type Member, type Outcomes } from "./apply-together.ts";

const GATHER_MS = 100;
const CROWDS_PER_RENEWAL = 20;
export const LARGEST_CROWD = 40;

type Crowd = { members: Member[]; keys: Set<string>; outcomes: Promise<Outcomes> };
type Door = { gauge: RushGauge; crowds: number; open?: Crowd; underWay: Map<string, Promise<unknown>> };

const doors = new WeakMap<Services, Door>();

/**
 * Gives the outcome that `applyOperation` would. In a rush, operations that have nothing in common and arrive within a
 * tenth of a second share a transaction, which halves the work of Postgres. Since those that may join a crowd may have
 * to wait, they count from when their request arrived.
 */
export async function applyInCrowd(services: Services, member: Member): Promise<Receipt | null> {
  const { sender, operation, order } = member;
  if (!handlers.get(operation.type)?.touches) {
    return await applyOperation(services, sender, operation, { isOldest: order.isOldest });
  }
  if (!doors.has(services)) doors.set(services, { gauge: rushGauge(), crowds: 0, underWay: new Map() });
  const door = doors.get(services)!;
  door.gauge.count();

  // A repeat that overtook the first copy would bring its later time.
  const key = `${sender.id} ${operation.id}`;
  const ahead = door.underWay.get(key)?.catch(() => {}).then(() => undefined) ?? join(services, door, member);
  const receipt = Promise.resolve(ahead).then((outcomes) =>
    outcomes?.has(member) ? outcomes.get(member)! : applyOperation(services, sender, operation, order)
  );
  door.underWay.set(key, receipt);
  return await receipt.finally(() => door.underWay.get(key) === receipt && door.underWay.delete(key));
}

function join(services: Services, door: Door, member: Member): Promise<Outcomes> | undefined {
  const keys = door.gauge.isRushing() && keysOf(member);
  if (!keys) return;
  if (!door.open || door.open.members.length === LARGEST_CROWD) door.open = gather(services, door);
  const crowd = door.open;
  if (keys.some((key) => crowd.keys.has(key))) return;
  for (const key of keys) crowd.keys.add(key);
  crowd.members.push(member);
  return crowd.outcomes;
}

function gather(services: Services, door: Door): Crowd {
  if (++door.crowds % CROWDS_PER_RENEWAL === 0) {
    renewOutgrownPlans(services.sql).catch((err) => log.warn({ err }, "tables were not analysed"));
  }
  const members: Member[] = [];
  const outcomes = delay(GATHER_MS).then(() => {
    if (door.open?.members === members) door.open = undefined;
    return applyTogether(services, members);
  });
  return { members, keys: new Set(), outcomes };
}

function keysOf({ sender, operation }: Member): string[] | undefined {
  try {
    const keys = handlers.get(operation.type)!.touches!(readOperation(operation).args);
    return keys && [`user ${sender.id}`, ...keys];
  } catch {
    // It is refused when it is applied alone.
    return;
  }
}
