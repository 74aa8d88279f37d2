import { randomBytes } from "node:crypto";
import { accessSync, constants, existsSync, mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { lockDataFolder, secret } from "./data-folder.ts";
import { checkPostgres } from "./external-postgres.ts";
import { assertPortFree, assertZeroPortFree, freePort } from "./free-port.ts";
import { httpProbe } from "./http-probe.ts";
import { createLifetime, type Lifetime } from "./lifetime.ts";
import { type DatabaseState, prepareProductionDatabase } from "./production-database.ts";
import type { ProductionSettings } from "./production-settings.ts";
import { nodeProgram } from "./programs.ts";
import { type Progress, timed } from "./progress.ts";
import { provideProgram } from "./provide-program.ts";
import { serverPermissions } from "./server-permissions.ts";
import { messageOf, StackError } from "./stack-error.ts";
import { serverService, urlOf, waitForHealth } from "./web-services.ts";
import { discardOutdatedReplica, zeroService } from "./zero-service.ts";

export type Production = { database: DatabaseState; firstRunToken: string | undefined; stop(): Promise<void> };

export async function startProduction(
  settings: ProductionSettings,
  progress: Progress,
  signal: AbortSignal,
): Promise<Production> {
  if (!existsSync(join(settings.config.clientDir, "index.html"))) {
    throw new StackError(`There is no build in ${settings.config.clientDir}. Run \`deno task build\` first.`);
  }
  const folder = await lockDataFolder(settings.dataDir);
  const lifetime = createLifetime(signal);
  lifetime.onEnd(folder.unlock);
  try {
    return await startParts(settings, lifetime, progress);
  } catch (error) {
    await lifetime.end();
    throw error;
  }
}

async function startParts(
  settings: ProductionSettings,
  lifetime: Lifetime,
  progress: Progress,
): Promise<Production> {
  const { dataDir, config, sync } = settings;
  const { databaseUrl, files, host, port } = config;
  const { signal } = lifetime;
  const context = { dataDir, signal, progress, restartOnExit: true };
  await assertPortFree(port, host, "start");
  if (sync.port) await assertZeroPortFree(sync.port);
  if (!files.s3) provideFilesFolder(files.folder);
  await checkPostgres(databaseUrl);
  const database = await lifetime.abandonOnEnd(prepareProductionDatabase(settings, progress));
  discardOutdatedReplica(dataDir, database);
  const firstRunToken = database.needsAdmin ? randomBytes(24).toString("base64url") : undefined;

  const temporaryDir = join(dataDir, "tmp");
  rmSync(temporaryDir, { recursive: true, force: true });
  mkdirSync(temporaryDir, { mode: 0o700 });
  const serverUrl = urlOf({ host, port });
  const apiKey = sync.apiKey ?? secret(dataDir, "sync-api-key");
  const zeroPort = sync.port ?? await freePort();
  const zero = sync.outsideUrl ? undefined : await zeroService({
    dataDir,
    nodeBin: await provideProgram(nodeProgram(), context),
    port: zeroPort,
    databaseUrl,
    serverUrl,
    apiKey,
    niceness: sync.niceness,
    tuning: { ZERO_LOG_FORMAT: "json" },
  }, context);
  const server = serverService({
    dataDir,
    address: { host, port },
    production: { permissions: serverPermissions(config, temporaryDir) },
    env: {
      ENVIRONMENT: "production",
      FILES_DIR: files.folder,
      TMPDIR: temporaryDir,
      CLIENT_DIR: config.clientDir,
      ZERO_CACHE_URL: sync.outsideUrl ?? urlOf({ host: "127.0.0.1", port: zeroPort }),
      SYNC_API_KEY: apiKey,
      FIRST_RUN_TOKEN: firstRunToken ?? "",
    },
  }, context);

  // The server stops first, so that it finishes its requests while everything that they need is still there.
  if (zero) lifetime.onEnd(zero.stop);
  lifetime.onEnd(server.stop);
  await Promise.all([
    zero && lifetime.step(timed(progress, "Starting zero-cache", "Started zero-cache", zero.start)),
    lifetime.step(timed(progress, "Starting the server", "Started the server", server.start)),
  ]);
  if (zero) await waitForHealth(serverUrl, server.log, 60_000, signal);
  // One that someone else runs cannot start before the first migration, so it is not waited for.
  else if ((await httpProbe(`${serverUrl}/api/health`))?.status !== 200) {
    progress(`The zero-cache at ${sync.outsideUrl} does not answer. Lists will not be live until it does.`);
  }
  return { database, firstRunToken, stop: lifetime.end };
}

function provideFilesFolder(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    accessSync(folder, constants.W_OK);
  } catch (error) {
    throw new StackError(
      `Cannot keep files in ${folder} (${messageOf(error)}).\nSet FILES_DIR to a folder that you own.`,
    );
  }
}
