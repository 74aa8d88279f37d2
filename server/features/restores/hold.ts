import { type Hold, HOLD_KEY } from "../../../schema/restores/hold.ts";
import { jsonb, type Sql, type SqlTransaction } from "../../db/connect.ts";
import type { JobName, Jobs } from "../../jobs/job.ts";
import type { Services } from "../../services.ts";
import { writeSetting } from "../settings/write-setting.ts";

/** Someone asked for these, or they only bring records up to date. Every other job waits out a hold. */
const NEVER_HELD: readonly JobName[] = [
  "duplicates.find",
  "error.report",
  "export.make",
  "guardian.moved",
  "import.run",
  "lottery.deliver",
  "lottery.draw",
  "residency.check",
  "residency.recheck",
  // During a hold, a lottery can be frozen only once returning students' seats are kept.
  "rollup.hold",
  "task.cause",
  // It only puts a line in order, which must be done before anyone is called from it.
  "waitlist.claim",
];

/** These answer what a person has just done, such as asking for a code. Only those from the backup wait. */
export const ANSWERS: readonly JobName[] = ["application.receipt", "message.deliver"];

export async function isHeld(sql: Sql | SqlTransaction): Promise<boolean> {
  return (await sql`select from system_settings where key = ${HOLD_KEY}`).length > 0;
}

export async function startHold(sql: SqlTransaction, takenAt: number): Promise<void> {
  const [messages] = await sql<[Omit<Hold, "takenAt">]>`
    select count(*) filter (where status = 'queued' and channel in ('mail', 'text'))::int as "waitingMessages",
      coalesce(max(position), 0)::float8 as "lastMessage"
    from private.messages`;
  await writeSetting(sql, HOLD_KEY, { takenAt, ...messages });
}

/** Keeps a job until the hold ends, once however often it comes. False if there is no hold. */
export async function setAside(sql: Sql | SqlTransaction, name: JobName, data: unknown): Promise<boolean> {
  // The lock makes a resumption wait for this job, or this job see that the hold is over.
  const holds = await sql`
    with hold as (select from system_settings where key = ${HOLD_KEY} for share),
    kept as (
      insert into private.held_jobs (name, data) select ${name}, ${jsonb(sql, data)} from hold on conflict do nothing
    )
    select from hold`;
  return holds.length > 0;
}

/** A hold begins only in an empty database, so a server that starts without one never has to look again. */
export async function mindingHold(sql: Sql, jobs: Jobs): Promise<Jobs> {
  if (!await isHeld(sql)) return jobs;
  const held = (Object.keys(jobs) as JobName[]).filter((name) => !NEVER_HELD.includes(name) && !ANSWERS.includes(name));
  const unlessHeld = (name: JobName) => async (services: Services, data: never): Promise<void> => {
    if (!await setAside(services.sql, name, data)) await jobs[name](services, data);
  };
  return { ...jobs, ...Object.fromEntries(held.map((name) => [name, unlessHeld(name)])) };
}
