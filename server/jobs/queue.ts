import { type Db, type Job, type JobResult, PgBoss } from "pg-boss";
import type { SqlTransaction } from "../db/connect.ts";
import { log } from "../log.ts";
import type { Services } from "../services.ts";
import { type BulkJobs, JOBS_AT_ONCE } from "./in-bulk.ts";
import { joinEndOfLine, lineOf, policyOf } from "./in-order.ts";
import type { JobName, JobQueue, Jobs } from "./job.ts";
import { rushGauge } from "./rush.ts";

export type OpenQueue = JobQueue & {
  everyMinute(name: JobName): Promise<void>;
  everyHour(name: JobName): Promise<void>;
  work(services: Services, bulkJobs: BulkJobs): Promise<void>;
  stop(): Promise<void>;
};

// A job whose server died is noticed by its silence and started again.
const QUEUE_OPTIONS = { heartbeatSeconds: 20, retryLimit: 100, retryDelay: 1, retryBackoff: true, retryDelayMax: 300 };
// A new job wakes its worker. Polling is for those that are due later, and for a lost listening connection.
const POLLING = { pollingIntervalSeconds: 1, notifyPollingIntervalSeconds: 3 };

/** Logs the fault, and returns words without its details for the queue to keep. */
function failure(job: JobName, err: unknown): string {
  log.error({ err, job }, "job failed and will be tried again");
  return `${job} failed; see the server's log`;
}

function within(sql: SqlTransaction): Db {
  return {
    // pg-boss serialises its JSON itself, and postgres.js would do it a second time.
    async executeSql(text, values = []) {
      const asText = text.replace(/(\$\d+)::(jsonb?)\b/g, "$1::text::$2");
      return { rows: await sql.unsafe(asText, values as never[], { prepare: true }) };
    },
  };
}

export async function openQueue(databaseUrl: string, jobs: Jobs): Promise<OpenQueue> {
  const boss = new PgBoss({
    connectionString: databaseUrl,
    schema: "jobs",
    max: 3,
    useListenNotify: true,
    superviseIntervalSeconds: 10,
    monitorIntervalSeconds: 10,
  });
  boss.on("error", (err) => log.error({ err, category: "jobs" }, "job queue fault"));
  await boss.start();
  const names = Object.keys(jobs) as JobName[];
  for (const name of names) await boss.createQueue(name, { ...QUEUE_OPTIONS, notify: true, policy: policyOf(name) });
  await boss.schedule("files.sweep", "17 * * * *");
  const gauges = new Map(names.map((name) => [name, rushGauge()]));

  async function workSingly(services: Services, name: JobName): Promise<void> {
    const worker: string = await boss.work(name, POLLING, async (batch) => {
      try {
        for (const { data } of batch) await jobs[name](services, data as never);
      } catch (err) {
        throw new Error(failure(name, err));
      } finally {
        // More may be waiting behind it.
        boss.notifyWorker(worker);
      }
    });
  }

  async function workInBulk(services: Services, name: JobName, bulk: NonNullable<BulkJobs[JobName]>): Promise<void> {
    const { giveWay } = gauges.get(name)!;
    const options = { ...POLLING, batchSize: JOBS_AT_ONCE, perJobResults: true } as const;
    const worker: string = await boss.work(name, options, async (batch: Job[]) => {
      const all = batch.map(({ data }) => data as never);
      const areDone = all.length > 1 && await bulk(services, all, giveWay).then(() => true, () => false);
      const results: JobResult[] = [];
      for (const { id, data } of batch) {
        try {
          if (!areDone) await jobs[name](services, data as never);
          results.push({ id, status: "completed" });
        } catch (err) {
          results.push({ id, status: "failed", output: { message: failure(name, err) } });
        }
      }
      await giveWay();
      boss.notifyWorker(worker);
      return results;
    });
  }

  const enqueue: JobQueue["enqueue"] = async (sql, name, data, afterSeconds) => {
    gauges.get(name)!.count();
    const id = await boss.send(name, data, {
      db: within(sql),
      ...lineOf(name, data),
      ...afterSeconds && { startAfter: afterSeconds },
    });
    await joinEndOfLine(sql, name, id);
  };

  return {
    enqueue,
    async enqueueAll(sql, name, all) {
      if (policyOf(name) === "standard") {
        for (const _ of all) gauges.get(name)!.count();
        await boss.insert(name, all.map((data) => ({ data })), { db: within(sql) });
      } else for (const data of all) await enqueue(sql, name, data);
    },
    everyMinute: (name) => boss.schedule(name, "* * * * *"),
    everyHour: (name) => boss.schedule(name, "43 * * * *"),
    async work(services, bulkJobs) {
      for (const name of names) {
        const bulk = bulkJobs[name];
        await (bulk ? workInBulk(services, name, bulk) : workSingly(services, name));
      }
    },
    stop: () => boss.stop({ graceful: true, timeout: 5000 }),
  };
}
