import { DAY_MS } from "../../../schema/core/dates.ts";
import type { Page, Unreached } from "../../../schema/mailings/answers.ts";
import type { Work } from "../../db/work.ts";
import { presentTies } from "../children/present-ties.ts";
import { markCalled } from "../messages/outcomes.ts";
import { askableLinks } from "../rollover/guardians.ts";
import type { Reach } from "./reach.ts";

const LISTED_FOR_MS = 60 * DAY_MS;
const UNPOSTED_MS = 2 * DAY_MS;
const LISTED = 200;
const CAUSE = "unreached";

/**
 * A row for each missed message, child and school that should phone. A letter is missed if it is the last resort, or
 * is essential and no one posts it. The district's own message falls to the schools where the child has a seat or an
 * offer, which learn that it failed and not what it said. A school whose business with the child has ended reads no
 * guardian's details, so its message is left to the consortium.
 */
function missed({ sql, now }: Work) {
  return sql`
    select x.id, x.guardian_id, x.subject, x.secret, x.channel, x.fault, x.bounced_at, x.queued_at, x.school_id,
      link.child_id, case when exists (
        select from ${presentTies(sql)} t where t.child_id = link.child_id and t.school_id = x.school_id
      ) then x.school_id else s.school_id end as caller_id
    from private.messages x
    join ${askableLinks({ sql })} link on link.guardian_id = x.guardian_id and link.child_id = any(x.child_ids)
    left join seats s on x.school_id is null and s.child_id = link.child_id and s.lapsed_at is null
    where (x.status = 'failed' or x.channel = 'letter' and (
      x.fault is not null and x.status <> 'cancelled'
      or x.status = 'queued' and x.essential and x.queued_at < ${new Date(now - UNPOSTED_MS)}
    )) and x.called_at is null and x.read_at is null and x.clicked_at is null
      and x.queued_at > ${new Date(now - LISTED_FOR_MS)}`;
}

function missedWithin(work: Work, { scopes, isConsortium }: Reach) {
  return work.sql`select * from (${missed(work)}) m where ${isConsortium} or caller_id = any(${scopes}::text[])`;
}

export async function unreachedOf(work: Work, reach: Reach): Promise<Page<Unreached>> {
  const rows = await work.sql<(Unreached & { total: number })[]>`
    select g.id as "guardianId", g.name, g.phone, g.language, g.interpreter, count(*) over ()::int as total,
      array_agg(distinct trim(k.given_name || ' ' || k.family_name)) as children,
      jsonb_agg(distinct jsonb_build_object(
        'id', m.id, 'channel', m.channel, 'fault', m.fault, 'bounced', m.bounced_at is not null,
        'subject', case when not m.secret and (${reach.isConsortium} or m.school_id is not null) then m.subject end,
        'at', round(extract(epoch from m.queued_at) * 1000)
      )) as messages
    from (${missedWithin(work, reach)}) m join guardians g on g.id = m.guardian_id join children k on k.id = m.child_id
    group by g.id order by min(m.queued_at), g.name, g.id limit ${LISTED}`;
  return { total: rows[0]?.total ?? 0, rows: rows.map(({ total: _, ...row }) => row) };
}

export async function logCall(work: Work, reach: Reach, ids: string[]): Promise<void> {
  const own = await work.sql<{ id: string }[]>`
    select id from (${missedWithin(work, reach)}) m where id = any(${ids}::text[])`;
  await markCalled(work, own.map(({ id }) => id));
  await raisePhoneTasks(work);
}

/** Brings each school's one task up to date, if its number has changed. */
export async function raisePhoneTasks(work: Work): Promise<void> {
  const changed = await work.sql<{ schoolId: string; size: number }[]>`
    select coalesce(caller_id, t.school_id) as "schoolId", coalesce(n.size, 0) as size
    from (
      select caller_id, count(distinct guardian_id)::int as size from (${missed(work)}) m
      where caller_id is not null group by 1
    ) n
    full join (select school_id, size from tasks where cause = ${CAUSE} and not cause_gone) t on t.school_id = caller_id
    where n.size is distinct from t.size`;
  for (const { schoolId, size } of changed) {
    const title = `Phone ${size} ${size === 1 ? "family" : "families"} that a message did not reach`;
    const href = "/school/dashboard/messages";
    await work.enqueue("task.cause", {
      schoolId,
      cause: CAUSE,
      task: size > 0 ? { title, href, size, category: "communication", priority: "high", dueOn: null } : null,
    });
  }
}
