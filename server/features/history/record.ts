import type { Audience } from "../../../schema/core/access.ts";
import type { HistoryDetails, HistoryEvent } from "../../../schema/history/events.ts";
import { jsonb } from "../../db/connect.ts";
import { writeOrPile } from "../../db/pile.ts";
import type { Work } from "../../db/work.ts";

export type Change = {
  event: HistoryEvent;
  subjectId: string;
  childId?: string;
  details?: HistoryDetails;
  /** The schools, or the consortium, whose staff may know of it. */
  scopes: readonly string[];
  /** Whether all of the child's guardians may know of it. */
  family?: boolean;
  /** Keeps it off every replica: only those who read the scopes' audit log may know of it. */
  auditOnly?: boolean;
};

/** A version 7 UUID. It tells only the entry's own time, and keeps new entries on a few pages of a large index. */
function idAt(moment: number): string {
  const time = Math.floor(moment).toString(16).padStart(12, "0");
  return `${time.slice(0, 8)}-${time.slice(8)}-7${crypto.randomUUID().slice(15)}`;
}

/** Writes a row for each audience. A name goes only to that person's colleagues: it would give away their school. */
export async function recordHistory(work: Work, changes: readonly Change[]): Promise<void> {
  const by = { ...work.actor, operationId: work.operationId, at: new Date(work.now).toISOString() };
  const rows = changes.flatMap(({ event, subjectId, childId, details = {}, scopes, family, auditOnly }) => {
    const changeId = idAt(work.now);
    const row = (audience: Audience | "audit", audienceId?: string) => ({
      ...by,
      id: idAt(work.now),
      changeId,
      audience,
      audienceId,
      childId,
      subjectId,
      event,
      details,
    });
    return [
      ...[...new Set(scopes)].map((scope) => row(auditOnly ? "audit" : "staff", scope)),
      ...family ? [row("family", childId)] : [],
    ];
  });
  await writeOrPile(work, insertRows, rows);
}

async function insertRows({ sql }: Work, rows: readonly object[]): Promise<void> {
  await sql`
    insert into history (
      id, change_id, audience, audience_id, child_id, subject_id, event, details,
      operation_id, actor_party, actor_id, actor_name, at
    )
    select id, "changeId", audience, "audienceId", "childId", "subjectId", event, details, "operationId", party, "userId",
      case when party = 'staff' and audience <> 'family'
        and exists (select from access where user_id = r."userId" and scope_id = r."audienceId" offset 0)
      then name end,
      at
    from jsonb_to_recordset(${jsonb(sql, rows)}) as r(
      id text, "changeId" text, audience text, "audienceId" text, "childId" text, "subjectId" text, event text,
      details jsonb, "operationId" text, party text, "userId" text, name text, at timestamptz
    )`;
}
