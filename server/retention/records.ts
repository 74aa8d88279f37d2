import type { PendingQuery, Row } from "postgres";
import type { Work } from "../db/work.ts";
import { eraseBytes, eraseFile, type FileRecord, logAccess } from "../features/files/records.ts";
import { guardsContact } from "./contact-edits.ts";
import type { Eraser } from "./eraser.ts";

const ROWS = 2000;
const FILES = 100;

type IsDue = (work: Work, before: Date) => PendingQuery<Row[]>;

/** A row's key is its place on disk. Another row can have taken that place since, and goes only if it too is due. */
function rowsOf(table: string, alias: string, isDue: IsDue): Eraser {
  return {
    perBatch: ROWS,
    async find(work, before, most) {
      const { sql } = work;
      const rows = await sql<{ place: string }[]>`
        select ctid::text as place from ${sql(table)} ${sql(alias)} where ${isDue(work, before)} limit ${most}`;
      return rows.map(({ place }) => place);
    },
    async erase(work, before, places) {
      const { sql } = work;
      // `is true` keeps the planner from answering the condition for the whole table, by an index or a join.
      const { count } = await sql`
        delete from ${sql(table)} ${sql(alias)}
        where ctid = any(array(select unnest(${places}::text[])::tid)) and (${isDue(work, before)}) is true`;
      return count;
    },
  };
}

/**
 * A device's mark stops an old operation only if it comes again under its own number, which no other has. Adoption
 * gives a guest's operations new numbers, and a copied device uses one twice. So those receipts stay, unless refused.
 */
export const oldReceipts: Eraser = rowsOf("receipts", "r", ({ sql }, before) =>
  sql`
    r.received_at < ${before} and (
      r.status = 'rejected' or exists (
        select from devices d join users u on u.id = d.user_id
        where (d.user_id, d.id) = (r.user_id, r.device_id) and u.kind = 'account'
      ) and not exists (
        select from receipts twin
        where (twin.user_id, twin.device_id, twin.seq) = (r.user_id, r.device_id, r.seq) and twin.id <> r.id
      )
    )`);

export const oldHistory: Eraser = rowsOf(
  "history",
  "h",
  (work, before) => work.sql`h.at < ${before} and not ${guardsContact(work)}`,
);

export const oldFileViews: Eraser = rowsOf(
  "private.file_access_logs",
  "l",
  ({ sql }, before) => sql`(l.additional_data ->> 'timestamp')::timestamptz < ${before}`,
);

export const oldMailings: Eraser = rowsOf(
  "private.mailings",
  "m",
  ({ sql }, before) => sql`m.status <> 'waiting' and m.starts_at < ${before}`,
);

export const oldMessages: Eraser = rowsOf("private.messages", "m", ({ sql }, before) => sql`m.queued_at < ${before}`);

export const oldInboxCopies: Eraser = rowsOf("family_messages", "m", ({ sql }, before) => sql`m.at < ${before}`);

/** For records that take more than one statement to erase, and are locked meanwhile. */
function recordsOf<Held extends { id: string }>(
  table: string,
  isDue: IsDue,
  erase: (work: Work, held: Held[]) => Promise<void>,
): Eraser {
  return {
    perBatch: FILES,
    async find(work, before, most) {
      const rows = await work.sql<{ id: string }[]>`
        select id from ${work.sql(table)} where ${isDue(work, before)} limit ${most}`;
      return rows.map(({ id }) => id);
    },
    async erase(work, before, ids) {
      const held = await work.sql<Held[]>`
        select * from ${work.sql(table)} where id = any(${ids}) and ${isDue(work, before)} order by id for update`;
      await erase(work, held);
      return held.length;
    },
  };
}

/** The record that names such a file goes on saying that it has expired. */
export const oldFiles: Eraser = recordsOf<FileRecord>(
  "file_attachments",
  ({ sql }, before) => sql`status = 'ready' and created_at < ${before}`,
  async (work, files) => {
    for (const file of files) {
      await eraseFile(work, file);
      await logAccess(work, "expire", file.id, null);
    }
  },
);

/**
 * For records that are themselves going, so not even a file's name stays. Returns the files' ids. Devices choose
 * records' ids, so one of another type can have the same.
 */
export async function eraseFilesOf(work: Work, type: string, recordIds: string[]): Promise<string[]> {
  const files = await work.sql<FileRecord[]>`
    select * from file_attachments where entity_type = ${type} and entity_id = any(${recordIds}) order by id for update`;
  for (const file of files) await eraseBytes(work, file, "expired");
  const ids = files.map(({ id }) => id);
  await work.sql`delete from file_attachments where id = any(${ids})`;
  return ids;
}

export const oldRequests: Eraser = recordsOf(
  "support_requests",
  ({ sql }, before) => sql`status in ('resolved', 'closed', 'cancelled') and updated_at < ${before}`,
  async (work, requests) => {
    const { sql } = work;
    const ids = requests.map(({ id }) => id);
    await sql`delete from support_request_comments where request_id = any(${ids})`;
    await sql`delete from support_internal_comments where request_id = any(${ids})`;
    await sql`delete from support_requests where id = any(${ids})`;
    await eraseFilesOf(work, "support_request", ids);
  },
);
