import type { Operation, Receipt } from "../../schema/core/envelope.ts";
import { Refusal } from "../../schema/core/errors.ts";
import { type Pile, writePile } from "../db/pile.ts";
import { transact, type Work } from "../db/work.ts";
import { enqueueTogether } from "../jobs/in-bulk.ts";
import { log } from "../log.ts";
import type { Services } from "../services.ts";
import { timed } from "../timed.ts";
import { applyWithin, type Order, type Sender } from "./apply-operation.ts";

export type Member = { sender: Sender; operation: Operation; order: Order };
export type Outcomes = Map<Member, Receipt | null>;

/**
 * Applies the operations of different senders side by side, in one transaction. It has no outcome for those who must
 * go alone: any that are refused, and all of them after a fault.
 */
export async function applyTogether(services: Services, members: readonly Member[]): Promise<Outcomes> {
  const refused = new Set<Member>();

  async function apply(shared: Work): Promise<Outcomes> {
    // Their locks come in no agreed order, so they give up before anyone could be deadlocked.
    await shared.sql`set local lock_timeout = '500ms'`;
    const pile: Pile = new Map();
    const work = { ...shared, pile, enqueue: enqueueTogether(services, shared, pile) };
    const outcomes: Outcomes = new Map();
    const faults: unknown[] = [];
    await Promise.all(members.map(async (member) => {
      try {
        outcomes.set(member, await applyWithin(work, member.sender, member.operation, member.order));
      } catch (error) {
        faults.push(error);
        if (error instanceof Refusal) refused.add(member);
      }
    }));
    if (faults.length > 0) throw faults[0];
    // The pile's locks are in order, and every crowd waits there for the one ahead.
    await shared.sql`set local lock_timeout = default`;
    await writePile(shared, pile);
    return outcomes;
  }

  try {
    const what = (): object => ({ type: members[0]!.operation.type });
    return await timed(services, "slow operation", what, () => transact(services, apply));
  } catch (err) {
    if (refused.size === 0) log.warn({ err }, "a shared transaction failed, so its operations go one at a time");
    const rest = members.filter((member) => !refused.has(member));
    return refused.size > 0 && rest.length > 0 ? await applyTogether(services, rest) : new Map();
  }
}
