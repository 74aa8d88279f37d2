import type { Letter, Page } from "../../../schema/mailings/answers.ts";
import type { Work } from "../../db/work.ts";
import { presentTies } from "../children/present-ties.ts";
import { markPosted } from "../messages/outcomes.ts";
import { messagesWithin } from "./figures.ts";
import type { Reach } from "./reach.ts";

const PER_PRINTING = 200;

/**
 * The oldest letters that no one has posted. One to a guardian who has since been restricted is never printed, and only
 * the consortium prints one about a child with whom the school has no business any more.
 */
export async function lettersOf(work: Work, reach: Reach): Promise<Page<Letter>> {
  const rows = await work.sql<(Letter & { total: number })[]>`
    select x.id, x.recipient as "to", coalesce(s.name, '') as "from", x.language, x.subject, x.body,
      count(*) over ()::int as total
    from private.messages x left join schools s on s.id = x.school_id
    where x.status = 'queued' and x.channel = 'letter' and ${messagesWithin(work, reach)} and x.child_ids <@ array(
      select child_id from guardianships where guardian_id = x.guardian_id and status <> 'restricted'
    ) and (${reach.isConsortium} or exists (
      select from ${presentTies(work.sql)} t
      where t.child_id = any(x.child_ids) and t.school_id = any(${reach.scopes}::text[])
    ))
    order by x.position limit ${PER_PRINTING}`;
  return { total: rows[0]?.total ?? 0, rows: rows.map(({ total: _, ...row }) => row) };
}

export async function postLetters(work: Work, reach: Reach, ids: string[]): Promise<number> {
  const own = await work.sql<{ id: string }[]>`
    select id from private.messages x where id = any(${ids}::text[]) and ${messagesWithin(work, reach)}`;
  return await markPosted(work, own.map(({ id }) => id));
}
