import { createApp } from "../../../server/app.ts";
import { readConfig } from "../../../server/config.ts";
import { connect } from "../../../server/db/connect.ts";
import { transact } from "../../../server/db/work.ts";
import { zqlOver } from "../../../server/db/zql.ts";
import { recordDeferred } from "../../../server/features/lottery/deferred-history.ts";
import { jobs } from "../../../server/features/registry.ts";
import { causeWatcher } from "../../../server/features/tasks/watch.ts";
import type { JobName } from "../../../server/jobs/job.ts";
import type { Services } from "../../../server/services.ts";
import { addApplicant, sender } from "../../journeys/support/people.ts";
import { asking, profileFor } from "../../support/export.ts";
import { percentile } from "../measures.ts";
import { timeMail, timeMailing, timeRetention, timeWorkflows } from "./backlogs.ts";

const SAMPLES = 5;
const SWEEPS = Object.keys(jobs).filter((name) => /\.(sweep|lapse)$/.test(name)) as JobName[];

/** A job either covers the whole district, or does a fixed amount and runs as often as there is work. */
export type JobTimes = Map<string, { ms: number; covers: "district" | "batch" }>;

type Scope = { databaseUrl: string; dataDir: string; roundId: string; yearId: string };

/** Takes the district through a season, running the product's jobs one at a time in this process. */
export async function timeJobs({ databaseUrl, dataDir, roundId, yearId }: Scope, tell: (line: string) => void) {
  await using cleanup = new AsyncDisposableStack();
  const sql = connect(databaseUrl);
  cleanup.defer(() => sql.end({ timeout: 1 }));
  const env = { DATA_DIR: dataDir, CLIENT_DIR: dataDir, ENVIRONMENT: "development" };
  const queued = new Map<JobName, unknown[]>();
  const waiting = (name: JobName) => queued.get(name) ?? queued.set(name, []).get(name)!;
  const services: Services = {
    config: readConfig({ ...env, DATABASE_URL: databaseUrl, ZERO_CACHE_URL: "unset", SYNC_API_KEY: "unset" }),
    sql,
    zql: zqlOver(sql),
    jobs: { enqueue: (_, name, data) => Promise.resolve(void waiting(name).push(data)) },
    installationId: (await sql`select id from private.installation`)[0]!.id,
    now: Date.now,
  };
  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, createApp(services).fetch);
  cleanup.defer(() => server.shutdown());
  const url = `http://127.0.0.1:${server.addr.port}`;
  const [admin, secondAdmin] = [await sender(url, "admin"), await sender(url, "admin2")];

  const times: JobTimes = new Map();
  async function time(name: string, covers: "district" | "batch", samples: number, job: () => Promise<unknown>) {
    const taken = [];
    while (taken.length < samples) {
      const from = performance.now();
      await job();
      taken.push(performance.now() - from);
    }
    times.set(name, { ms: percentile(taken, 0.5), covers });
    tell(`${name}: ${Math.round(percentile(taken, 0.5))} ms`);
  }
  function next(name: JobName) {
    if (waiting(name).length === 0) throw new Error(`No ${name} job was queued.`);
    return jobs[name](services, waiting(name).shift() as never);
  }
  const whole = (name: JobName) => time(name, "district", 1, () => next(name));
  const batches = (name: JobName, label: string = name) => time(label, "batch", SAMPLES, () => next(name));

  for (let n = 0; n < SAMPLES; n++) await addApplicant(url, sql, `Newcomer ${n}`);
  await batches("application.receipt");
  await time("duplicates.find", "batch", SAMPLES, async () => {
    await sql`update private.child_keys set keys = null where child_id in (
      select child_id from choices where school_id = 'aurora-lake' order by child_id limit 20)`;
    await jobs["duplicates.find"](services, { childId: "" });
  });
  waiting("residency.recheck").push(...Array(SAMPLES).fill({ after: "" }));
  await time("residency.recheck", "district", SAMPLES, () => next("residency.recheck"));

  const profile = profileFor("consortium", yearId);
  await admin("export.save-profile", profile);
  await admin("export.make", asking(profile, "whole"));
  await whole("export.make");

  await admin("round.close", { roundId });
  await time("lottery.freeze", "district", 1, () => admin("lottery.freeze", { roundId, publicSource: "A seed" }));
  const { runId } = await admin("lottery.run", { roundId, publicValue: "1" });
  await whole("lottery.draw");
  await secondAdmin("lottery.approve", { runId });
  await admin("lottery.publish", { runId });
  await whole("lottery.deliver");
  await batches("lottery.deliver", "lottery.deliver, a batch for sync");
  await time(
    "lottery.deliver, a batch of history",
    "batch",
    SAMPLES,
    () => transact(services, (work) => recordDeferred(work, runId)),
  );
  await whole("round.published");
  await batches("offers.tell");

  for (const name of SWEEPS) await time(name, "district", 3, () => jobs[name](services, {} as never));
  await time("The sweep for tasks", "district", 3, () => causeWatcher(services)());

  waiting("rollover.open").push({ yearId, schoolId: "bench-0" });
  await whole("rollover.open");
  await admin("rollup.execute", { yearId });
  await whole("rollup.run");

  const district = { services, admin, roundId, time };
  await timeWorkflows(district);
  await timeMailing(district);
  await timeMail(district);
  await timeRetention(district);
  return times;
}
