import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { pathToFileURL } from "node:url";
import { secret } from "./data-folder.ts";
import { flushSteadily } from "./flush-steadily.ts";
import { freePort } from "./free-port.ts";
import { httpProbe } from "./http-probe.ts";
import { newLog } from "./log-file.ts";
import { PROJECT_ROOT } from "./project-root.ts";
import { createService, type Service, type Supervision } from "./service.ts";

export type ZeroSettings = {
  dataDir: string;
  nodeBin: string;
  port: number;
  databaseUrl: string;
  serverUrl: string;
  apiKey: string;
  /** More defaults. The same names in the environment win. */
  tuning?: Record<string, string>;
  /** From 0 to 19: how far it gives way to the server and Postgres when the machine is busy. */
  niceness?: number;
};

const CLI = join(PROJECT_ROOT, "node_modules/@rocicorp/zero/out/zero/src/cli.js");
const PRELOADS = ["zero-worker-guard.mjs", "zero-worker-share.mjs", "zero-worker-unblock.mjs"].flatMap((
  name,
) => ["--import", pathToFileURL(join(PROJECT_ROOT, "server/stack", name)).href]);
const REPLICA = "replica.db";
const REPLICA_FILES = [REPLICA, `${REPLICA}-wal`, `${REPLICA}-wal2`];

/** A receipt matters more than a screen that is up to date. At 10 it has a tenth of the weight of another process. */
export const PRODUCTION_NICENESS = 10;

/** For a quick start on a small machine. The same names in the environment win. */
const TUNING = {
  ZERO_NUM_SYNC_WORKERS: "1",
  ZERO_UPSTREAM_MAX_CONNS: "4",
  ZERO_CVR_MAX_CONNS: "6",
  ZERO_INITIAL_SYNC_TABLE_COPY_WORKERS: "2",
  // The delay lets a load balancer notice a new instance before it takes over from the old one. Here there is only one.
  ZERO_CHANGE_STREAMER_STARTUP_DELAY_MS: "0",
  // Readiness otherwise waits for a lag report, and they come ten seconds apart.
  ZERO_REPLICATION_LAG_REPORT_INTERVAL_MS: "0",
  // At `info` it writes several lines for every query of every browser.
  ZERO_LOG_LEVEL: "warn",
  // Otherwise every changed row is put through every browser's queries as it comes. With this, a busy worker lets
  // changes gather, and runs a query again where that is cheaper.
  ZERO_COST_BASED_SYNC_ENABLED: "true",
  ZERO_SYNC_MAX_BATCH_INTERVAL_MS: "10000",
  // These have it plan each query a second time, whenever it is run.
  ZERO_LOG_PLAN_WARNING_ROW_THRESHOLD: "0",
  ZERO_LOG_PLAN_WARNING_COST_THRESHOLD: "0",
};

/** zero-cache then copies every published row again at its next start, and browsers fetch theirs afresh. */
export function discardReplica(dataDir: string): void {
  rmSync(join(dataDir, "zero"), { recursive: true, force: true });
}

/** A replica is of one schema, and it may have been another server that migrated the database. */
export function discardOutdatedReplica(
  dataDir: string,
  { migration, wasMigrated }: { migration: number; wasMigrated: boolean },
): void {
  const mark = join(dataDir, "zero", `migration-${migration}`);
  if (!wasMigrated && existsSync(mark)) return;
  discardReplica(dataDir);
  mkdirSync(join(dataDir, "zero"), { recursive: true, mode: 0o700 });
  writeFileSync(mark, "");
}

export async function zeroService(settings: ZeroSettings, supervision: Supervision): Promise<Service> {
  const { dataDir, port, serverUrl, apiKey, niceness = 0 } = settings;
  const folder = join(dataDir, "zero");
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const inFolder = (name: string): string => join(folder, name);
  const streamerPort = await freePort();
  const env = {
    // Every worker loads the same large set of modules.
    NODE_COMPILE_CACHE: inFolder("compile-cache"),
    ...TUNING,
    ...settings.tuning,
    ...process.env,
    SYNC_NICENESS: String(niceness),
    ZERO_PORT: String(port),
    ZERO_CHANGE_STREAMER_PORT: String(streamerPort),
    // Otherwise it reaches itself through the machine's network address, which a laptop changes or loses.
    ZERO_CHANGE_STREAMER_ADDRESS: `127.0.0.1:${streamerPort}`,
    ZERO_UPSTREAM_DB: settings.databaseUrl,
    ZERO_REPLICA_FILE: inFolder(REPLICA),
    ZERO_APP_PUBLICATIONS: "fairseat",
    ZERO_QUERY_URL: `${serverUrl}/api/zero/query`,
    ZERO_QUERY_API_KEY: apiKey,
    ZERO_QUERY_FORWARD_COOKIES: "true",
    ZERO_MUTATE_URL: `${serverUrl}/api/zero/mutate`,
    ZERO_MUTATE_API_KEY: apiKey,
    ZERO_MUTATE_FORWARD_COOKIES: "true",
    ZERO_ENABLE_TELEMETRY: "false",
    ZERO_ENABLE_CRUD_MUTATIONS: "false",
    ZERO_ADMIN_PASSWORD: secret(dataDir, "zero-admin-password"),
  };
  return createService({
    command: {
      name: "zero-cache",
      program: "nice",
      args: ["-n", String(niceness), join(settings.nodeBin, "node"), ...PRELOADS, CLI],
      // It reads a .env file from where it runs.
      cwd: folder,
      env,
      log: newLog(dataDir, "zero"),
    },
    isReady: async () => (await httpProbe(`http://127.0.0.1:${port}/`))?.status === 200,
    // In a rush it writes about 25 MB a second, and never flushes it.
    alongside: niceness > 0 ? (isRunning) => flushSteadily(REPLICA_FILES.map(inFolder), isRunning) : undefined,
    // The first start copies every published row.
    readyWithinMs: 600_000,
    stopSignal: "SIGTERM",
    // It would drain its clients one by one, and there is nowhere for them to go.
    stopWithinMs: 2000,
  }, supervision);
}
