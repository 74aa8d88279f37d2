import type { SqlTransaction } from "../db/connect.ts";
import type { ExportJobData } from "../features/export/jobs.ts";
import type { MessageJobData } from "../features/messages/jobs.ts";
import type { OfferJobData } from "../features/offers/jobs.ts";
import type { RolloverJobData } from "../features/rollover/jobs.ts";
import type { RollupJobData } from "../features/rollup/jobs.ts";
import type { TaskJobData } from "../features/tasks/jobs.ts";
import type { Services } from "../services.ts";

/** The jobs that can be queued, with what each is given. Naming one here does not import the feature that runs it. */
export type JobData =
  & MessageJobData
  & OfferJobData
  & RolloverJobData
  & RollupJobData
  & ExportJobData
  & TaskJobData
  & {
    "guardian.moved": { guardianId: string };
    "lottery.draw": { runId: string };
    "lottery.deliver": { runId: string };
    "mailings.sweep": Record<string, never>;
    "files.sweep": Record<string, never>;
    "retention.sweep": Record<string, never>;
    "ties.lapse": Record<string, never>;
    "residency.check": { guardianId: string };
    "application.receipt": { applicationId: string };
    "duplicates.find": { childId: string };
    "import.run": { importId: string };
    "import.sweep": Record<string, never>;
    "riders.review": { childId: string };
    "residency.recheck": { after: string };
    "riders.notify": { schoolId: string };
    "error.report": { errorId: string };
    "workflows.sweep": Record<string, never>;
  };

export type JobName = keyof JobData;

/**
 * A job may run again after a crash, so each must be safe to repeat. Another server may be running the same kind at
 * the same time: those whose order matters are listed in `in-order.ts`.
 */
export type Jobs = { [Name in JobName]: (services: Services, data: JobData[Name]) => Promise<void> };

export type JobQueue = {
  /** The job exists only if the transaction commits. */
  enqueue<Name extends JobName>(
    sql: SqlTransaction,
    name: Name,
    data: JobData[Name],
    afterSeconds?: number,
  ): Promise<void>;
  enqueueAll<Name extends JobName>(sql: SqlTransaction, name: Name, all: readonly JobData[Name][]): Promise<void>;
};
