import { DAY_MS } from "../../schema/core/dates.ts";
import { CONSORTIUM_SCOPE } from "../../schema/core/roles.ts";
import { KEEP, RETENTION_WAIT_DAYS, type RetentionKey } from "../../schema/retention/settings.ts";
import { transact, type Work } from "../db/work.ts";
import { recordHistory } from "../features/history/record.ts";
import { readSetting } from "../features/settings/read-setting.ts";
import type { Services } from "../services.ts";
import { formerChildren } from "./children.ts";
import type { Eraser } from "./eraser.ts";
import {
  oldFiles,
  oldFileViews,
  oldHistory,
  oldInboxCopies,
  oldMailings,
  oldMessages,
  oldReceipts,
  oldRequests,
} from "./records.ts";

/** A device that has been away for longer is told that its receipt has expired. Nothing is applied twice. */
const RECEIPT_DAYS = 365;
/** Sync carries each removal in turn, so a long backlog is spread over several hours. */
const BATCHES_PER_RUN = 25;

/** What each rule erases, by the audit log's name for it. */
const RULES: Record<RetentionKey, Record<string, Eraser>> = {
  retain_applicants: { "records of children who never enrolled": formerChildren({ enrolled: false }) },
  retain_students: { "records of former students": formerChildren({ enrolled: true }) },
  retain_files: { "uploaded files": oldFiles },
  retain_messages: { "bulk sends": oldMailings, "messages": oldMessages, "messages in inboxes": oldInboxCopies },
  retain_requests: { "support requests": oldRequests },
  retain_history: { "file views": oldFileViews, "entries of history": oldHistory },
};

/**
 * What is older than this is due. Undefined if it is kept for good, or the rule is too new to act on. A restore makes
 * every rule new, since it can bring back one that was withdrawn.
 */
async function cutOff({ sql, now }: Work, key: RetentionKey): Promise<Date | undefined> {
  const years = await readSetting(sql, key);
  if (years === KEEP) return undefined;
  const changes = await sql`
    select from history
    where child_id is null and audience_id = ${CONSORTIUM_SCOPE} and at > ${new Date(
    now - RETENTION_WAIT_DAYS * DAY_MS,
  )}
      and (event = 'setting.changed' and subject_id = ${key} or event = 'restore.resumed')
    limit 1`;
  if (changes.length > 0) return undefined;
  const before = new Date(now);
  before.setUTCFullYear(before.getUTCFullYear() - Number(years));
  return before;
}

/** A batch is a transaction, and asks again for the cut-off, so that withdrawing a rule stops a sweep under way. */
async function inBatches(
  services: Services,
  { perBatch, find, erase }: Eraser,
  cutOffOf: (work: Work) => Promise<Date | undefined>,
  record?: (work: Work, erased: number) => Promise<void>,
): Promise<void> {
  const keys = await transact(services, async (work) => {
    const before = await cutOffOf(work);
    return before ? await find(work, before, perBatch * BATCHES_PER_RUN) : [];
  });
  for (let from = 0; from < keys.length; from += perBatch) {
    await transact(services, async (work) => {
      const before = await cutOffOf(work);
      const erased = before ? await erase(work, before, keys.slice(from, from + perBatch)) : 0;
      if (erased > 0) await record?.(work, erased);
    });
  }
}

async function applyRule(services: Services, key: RetentionKey): Promise<void> {
  for (const [what, eraser] of Object.entries(RULES[key])) {
    await inBatches(services, eraser, (work) => cutOff(work, key), (work, erased) =>
      recordHistory(work, [{
        event: "retention.applied",
        subjectId: key,
        details: { name: `${what} (${erased})` },
        scopes: [CONSORTIUM_SCOPE],
        auditOnly: true,
      }]));
  }
}

/** Erases what the district's schedule says to, and old receipts and sign-ins, which no one reads. */
export async function sweepRetention(services: Services): Promise<void> {
  await services.sql`delete from private.sessions where expires_at < ${new Date(services.now())}`;
  await inBatches(services, oldReceipts, ({ now }) => Promise.resolve(new Date(now - RECEIPT_DAYS * DAY_MS)));
  for (const key of Object.keys(RULES) as RetentionKey[]) await applyRule(services, key);
}
