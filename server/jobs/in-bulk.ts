import { type Pile, writeOrPile } from "../db/pile.ts";
import type { Work } from "../db/work.ts";
import type { Services } from "../services.ts";
import type { JobData, JobName } from "./job.ts";

/**
 * For the jobs that every submission queues: what does many of one kind at once, as its job would do each. If it
 * throws, they are done one at a time, so that a bad one holds up no other. A long one calls `giveWay` between
 * its transactions.
 */
export type BulkJobs = {
  [Name in JobName]?: (services: Services, all: JobData[Name][], giveWay: () => Promise<void>) => Promise<void>;
};

export const JOBS_AT_ONCE = 100;

type Queued = { name: JobName; data: JobData[JobName] };

/** An `enqueue` that leaves the jobs that are due at once on a pile. */
export function enqueueTogether({ jobs }: Services, work: Work, pile: Pile): Work["enqueue"] {
  async function insert({ sql }: Work, queued: readonly Queued[]): Promise<void> {
    for (const [name, all] of Map.groupBy(queued, ({ name }) => name)) {
      await jobs.enqueueAll(sql, name, all.map(({ data }) => data));
    }
  }
  return (name, data, afterSeconds) =>
    afterSeconds ? work.enqueue(name, data, afterSeconds) : writeOrPile({ ...work, pile }, insert, [{ name, data }]);
}
