import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { nodeProgram } from "../../server/stack/programs.ts";
import { PROJECT_ROOT } from "../../server/stack/project-root.ts";
import { provideProgram } from "../../server/stack/provide-program.ts";

const ZERO = join(PROJECT_ROOT, "node_modules/@rocicorp/zero/out");

const CLOSE_WHILE_LOCKED = `
  import { Database } from ${JSON.stringify(join(ZERO, "zqlite/src/db.js"))};
  const log = { withContext: () => log, warn: (words, error) => console.log(error?.code ?? "") };
  const writer = new Database(log, "replica.db");
  writer.exec("pragma journal_mode = wal2; create table t (id integer); create index i on t (id); insert into t values (1)");
  writer.exec("begin immediate");
  const poller = new Database(log, "replica.db", { timeout: 3_600_000 });
  poller.prepare("select * from t where id = 1").get();
  poller.close();`;

test("Zero's change-streamer does not wait for the replicator's lock when it closes the replica", async () => {
  const dataDir = mkdtempSync(join(tmpdir(), "fairseat-unblock-"));
  onTestFinished(() => rmSync(dataDir, { recursive: true }));
  const bin = await provideProgram(nodeProgram(), { dataDir, progress() {}, signal: new AbortController().signal });
  writeFileSync(join(dataDir, "package.json"), '{ "type": "module" }');
  writeFileSync(join(dataDir, "change-streamer.js"), CLOSE_WHILE_LOCKED);
  const args = ["--import", join(PROJECT_ROOT, "server/stack/zero-worker-unblock.mjs"), "change-streamer.js"];

  const printed = execFileSync(join(bin, "node"), args, { cwd: dataDir, encoding: "utf8", timeout: 60_000 });

  expect(printed).toContain("SQLITE_BUSY");
}, 300_000);

test("Zero's poller still closes the replica in the way that needs this", () => {
  expect(readFileSync(join(ZERO, "zero-cache/src/services/change-streamer/replica-poller.js"), "utf8"))
    .toContain("db.close();");
});
