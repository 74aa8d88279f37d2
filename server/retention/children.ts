import { REGISTRATION_FILES } from "../../schema/seats/registration-files.ts";
import type { Work } from "../db/work.ts";
import { handOverContactEdits } from "./contact-edits.ts";
import type { Eraser } from "./eraser.ts";
import { eraseFilesOf } from "./records.ts";

const CHILDREN = 200;

/** Every table with a `child_id`, in an order that the foreign keys allow. A test finds any that is missing. */
export const CHILD_TABLES = [
  "claim_messages",
  "claims",
  "registration_answers",
  "registrations",
  "seats",
  "choices",
  "rankings",
  "withdrawals",
  "applications",
  "contacts",
  "school_changes",
  "overrides",
  "departures",
  "rides",
  "presences",
  "rollover_keys",
  "rollovers",
  "guardian_keys",
  "guardianships",
  "family_messages",
  "history",
  "private.child_keys",
  "private.guardian_invitations",
  "private.import_keys",
  "private.merged_guardians",
  "private.rollup_entries",
  "private.rollup_marks",
  "private.uncopied_children",
  "private.workflow_runs",
];

/** Children whose every year ended before a day. A child who is tied to no year has no date to count from, and stays. */
async function due({ sql }: Work, before: Date, enrolled: boolean, most: number, among?: string[]): Promise<string[]> {
  const rows = await sql<{ child_id: string }[]>`
    select child_id from (
      select a.child_id, r.year_id, false as enrolled from applications a join rounds r on r.id = a.round_id
      union all select child_id, year_id, state in ('enrolled', 'projected') from seats
      union all select child_id, year_id, true from departures
      union all select child_id, year_id, true from rollovers
      union all select child_id, year_id, true from private.rollup_entries
    ) ties join academic_years y on y.id = ties.year_id
    ${among ? sql`where child_id = any(${among})` : sql``}
    group by child_id
    having max(y.end_date) < ${before.toISOString().slice(0, 10)} and not bool_or(y.is_active)
      and bool_or(enrolled) = ${enrolled}
    order by child_id limit ${most}`;
  return rows.map((row) => row.child_id);
}

export function formerChildren({ enrolled }: { enrolled: boolean }): Eraser {
  return {
    perBatch: CHILDREN,
    find: (work, before, most) => due(work, before, enrolled, most),
    async erase(work, before, found) {
      // A family may have applied again since, or be doing so, so they are looked at once more under their locks.
      await work.sql`select from children where id = any(${found}) order by id for update`;
      const childIds = await due(work, before, enrolled, found.length, found);
      await erase(work, childIds);
      return childIds.length;
    },
  };
}

async function erase(work: Work, childIds: string[]): Promise<void> {
  const { sql } = work;
  const idsOf = async (rows: Promise<{ id: string }[]>): Promise<string[]> => (await rows).map(({ id }) => id);
  // With the duplicates that were merged into them, whose records the archive of merges still has.
  const ids = await idsOf(sql`
    with recursive same (id) as (
      select unnest(${childIds}::text[])
      union select removed_child_id from private.merges join same on kept_child_id = same.id
    ) select id from same`);
  const applications = await idsOf(sql`select id from applications where child_id = any(${ids})`);
  const guardians = await idsOf(sql`
    select guardian_id as id from guardianships where child_id = any(${ids})
    union select guardian_id from applications where child_id = any(${ids})`);
  const claimMessages = await idsOf(sql`select id from claim_messages where child_id = any(${ids})`);
  const choices = await idsOf(sql`select id from choices where child_id = any(${ids})`);

  await handOverContactEdits(work, ids);
  // Otherwise a school would be given its own copy of each student whose seat goes.
  await sql`set local fairseat.undoing = 'on'`;
  await sql`
    delete from paper_entries
    where code in (select code from private.application_codes where application_id = any(${applications}))`;
  for (const table of ["notes", "private.former_codes", "private.offer_notices"]) {
    await sql`delete from ${sql(table)} where application_id = any(${applications})`;
  }
  await sql`
    delete from private.messages using unnest(${ids}::text[]) child
    where child_ids @> array[child] and child_ids <> '{}'`;
  await sql`delete from private.merges where removed_child_id = any(${ids})`;
  for (const table of CHILD_TABLES) await sql`delete from ${sql(table)} where child_id = any(${ids})`;
  await sql`delete from children where id = any(${ids})`;
  const gone = await eraseUnneededGuardians(work, guardians);
  // Last but for history, since a rollback would not bring the bytes back.
  const files = [
    ...await eraseFilesOf(work, "application", applications),
    ...await eraseFilesOf(work, "claim_message", claimMessages),
    ...await eraseFilesOf(work, REGISTRATION_FILES, choices),
  ];
  // The second condition is that of the index. None of those events is about a guardian or a file.
  await sql`
    delete from history where subject_id = any(${[...gone, ...files]})
      and split_part(event, '.', 1) not in ('application', 'choice', 'claim', 'message')`;
}

/** A guardian stays while any other child's record names them. */
async function eraseUnneededGuardians({ sql }: Work, ids: string[]): Promise<string[]> {
  const references = await sql<{ table: string; column: string }[]>`
    select conrelid::regclass::text as table, attname as column
    from pg_constraint join pg_attribute on attrelid = conrelid and attnum = conkey[1]
    where confrelid = 'guardians'::regclass and confdeltype = 'a'`;
  const unneeded = new Set(ids);
  await sql`select from guardians where id = any(${ids}) order by id for update`;
  for (const { table, column } of references) {
    const named = await sql<{ id: string }[]>`
      select ${sql(column)} as id from ${sql(table)} where ${sql(column)} = any(${ids})`;
    for (const { id } of named) unneeded.delete(id);
  }
  await sql`delete from guardians where id = any(${[...unneeded]})`;
  return [...unneeded];
}
