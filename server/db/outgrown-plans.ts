import type { Sql } from "./connect.ts";

/**
 * A statement or a foreign key that was planned for a tiny table goes on reading it whole until it is analysed, and
 * Postgres does that only once a minute. This analyses the small tables that have since doubled, which is quick.
 */
export async function renewOutgrownPlans(sql: Sql): Promise<void> {
  const outgrown = await sql<{ name: string }[]>`
    select oid::regclass::text as name from pg_class
    where relkind = 'r' and relnamespace in ('public'::regnamespace, 'private'::regnamespace) and relpages < 10
      and pg_relation_size(oid) > 2 * greatest(relpages, 1) * current_setting('block_size')::int`;
  if (outgrown.length > 0) await sql.unsafe(`analyze (skip_locked) ${outgrown.map(({ name }) => name).join(", ")}`);
}
