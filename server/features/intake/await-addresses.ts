import { setTimeout as delay } from "node:timers/promises";
import { Refusal } from "../../../schema/core/errors.ts";
import type { Work } from "../../db/work.ts";

const LOOKS = 100;
const LOOK_EVERY_MS = 100;

/**
 * A job finds each entrant's home district and makes their geographic claim, which it cannot do once the round is
 * frozen. It falls behind in a rush, and a recheck of all addresses has yet to reach those after its cursor. This gives
 * both ten seconds to finish, unless a check has been put off for later.
 */
export async function awaitAddresses({ sql }: Work, roundId: string): Promise<void> {
  for (let look = 1;; look++) {
    const [{ count, isPutOff }] = await sql<[{ count: number; isPutOff: boolean }]>`
      select count(distinct g.id)::int as count, bool_or(due.start_after > clock_timestamp()) as "isPutOff"
      from (
        select data ->> 'guardianId' as id, start_after from jobs.job
        where name = 'residency.check' and state < 'completed'
        union all
        select g.id, j.start_after from (
          select min(data ->> 'after') as after, max(start_after) as start_after from jobs.job
          where name = 'residency.recheck' and state < 'completed'
        ) j join guardians g on g.id > j.after
      ) due join guardians g using (id) join applications a on a.guardian_id = g.id
      where g.address is not null and a.round_id = ${roundId} and a.status = 'submitted' and not a.late`;
    if (count === 0) return;
    if (isPutOff || look === LOOKS) throw new Refusal("freezeHasAddresses", { count });
    await delay(LOOK_EVERY_MS);
  }
}
