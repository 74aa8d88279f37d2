import { setMaxListeners } from "node:events";
import { setTimeout as delay } from "node:timers/promises";
import { PRODUCTION_NICENESS } from "../../../server/stack/zero-service.ts";
import type { Benchmark } from "../benchmark.ts";
import { startDemoStack } from "../demo-stack.ts";
import { medianAndP95, percentile, startMeasures, tenths } from "../measures.ts";
import { usage } from "../usage.ts";
import { CHOICES, type Family, planFamilies } from "./families.ts";
import { connectClients, FAMILIES, REGISTRARS } from "./sync-clients.ts";

const APPLICATIONS = 600;
/** How long after the last submission is due the rest may take. */
const PATIENCE_MS = 30_000;
const SYNC_PATIENCE_MS = 180_000;
/** One family in so many acts as if its receipt was lost on the way, and sends again. */
const REPEAT_EVERY = 50;

type Outcome = { family: Family; lateMs: number; ms: number; status?: string };

export const rush: Benchmark = async ({ seconds = 60, rate = 100, progress }) => {
  const { figures, measure, tell } = startMeasures(progress);
  await using cleanup = new AsyncDisposableStack();
  // Families come from many addresses, and one address may start only so many guests.
  const { url, sql } = await startDemoStack(cleanup, {
    applications: APPLICATIONS,
    env: { TRUST_PROXY: "true" },
    syncNiceness: PRODUCTION_NICENESS,
  });
  tell("the stack has started");
  const familyOf = await planFamilies(url, sql);

  let clients: Awaited<ReturnType<typeof connectClients>> | undefined;
  await measure("Sync clients", async () => {
    clients = await connectClients(cleanup, url, sql, familyOf);
    const value = (await clients.states()).filter(({ connected }) => connected).length;
    return [{ name: "Sync clients connected", value, target: FAMILIES + REGISTRARS }];
  });

  const before = usage();
  const startedAt = performance.now();
  const signal = AbortSignal.timeout(seconds * 1000 + PATIENCE_MS);
  setMaxListeners(0, signal);
  // The clock starts when a submission is due, so neither a slow server nor a late sender can hide a wait.
  async function submit(n: number, dueAt: number): Promise<Outcome> {
    const lateMs = performance.now() - dueAt;
    const family = familyOf(FAMILIES + REGISTRARS + n);
    const receipt = await family.submit(signal);
    const ms = performance.now() - dueAt;
    if (n % REPEAT_EVERY === 0) await family.submit(signal);
    return { family, lateMs, ms, status: receipt?.status };
  }
  const pending = [];
  for (let n = 0; n < seconds * rate; n++) {
    const dueAt = startedAt + n * 1000 / rate;
    if (dueAt > performance.now()) await delay(dueAt - performance.now());
    pending.push(submit(n, dueAt));
  }
  const outcomes = await Promise.all(pending);
  const [endedAt, after] = [performance.now(), usage()];
  const accepted = outcomes.filter(({ status }) => status === "applied");

  await measure("Submissions", () => {
    const faults = outcomes.flatMap(({ family }) => family.faults);
    for (const fault of [...new Set(faults)].slice(0, 5)) tell(fault);
    return [
      { name: "Submissions accepted", value: accepted.length, target: outcomes.length },
      { name: "Refused", value: outcomes.filter(({ status }) => status === "rejected").length, target: 0 },
      { name: "Unanswered when time ran out", value: outcomes.filter(({ status }) => !status).length, target: 0 },
      { name: "Requests that failed and were sent again", value: faults.length },
      { name: "Accepted in a second", value: tenths(accepted.length * 1000 / (endedAt - startedAt)) },
      ...medianAndP95("Submission to receipt", outcomes.map(({ ms }) => ms), 500),
      {
        name: "Of which the sender was late, 95th percentile, ms",
        value: Math.round(percentile(outcomes.map(({ lateMs }) => lateMs), 0.95)),
      },
      ...before && after
        ? (["Server", "Postgres", "zero-cache", "Benchmark"] as const).map((part) => (
          { name: `${part}'s CPU seconds`, value: tenths(after.cpu[part] - before.cpu[part]) }
        ))
        : [],
    ];
  });

  await measure("Lost and doubled", async () => {
    const stored = await sql<{ email: string; guardians: number; applications: number; choices: number }[]>`
      select g.email, count(distinct g.id)::int as guardians, count(distinct a.id)::int as applications,
        count(c.id)::int as choices
      from guardians g left join applications a on a.guardian_id = g.id left join choices c on c.application_id = a.id
      where g.email like 'rush-%' group by g.email`;
    const whole = new Set(stored.filter(({ choices }) => choices >= CHOICES).map(({ email }) => email));
    const doubled = stored.filter((each) => each.guardians > 1 || each.applications > 1 || each.choices > CHOICES);
    return [
      { name: "Lost", value: accepted.filter(({ family }) => !whole.has(family.email)).length, target: 0 },
      { name: "Doubled", value: doubled.length, target: 0 },
    ];
  });

  await measure("Sync after the rush", async () => {
    if (!clients) throw new Error("The clients did not connect.");
    const isCurrent = await clients.catchUp(SYNC_PATIENCE_MS);
    return [
      { name: "Registrars' lists caught up", value: isCurrent, target: true },
      { name: "Further seconds waited for them", value: tenths((performance.now() - endedAt) / 1000) },
      { name: "Sync connections dropped", value: (await clients.states()).reduce((sum, { drops }) => sum + drops, 0) },
    ];
  });
  return figures;
};
