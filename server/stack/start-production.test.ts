import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { freePort } from "./free-port.ts";
import { readProductionSettings } from "./production-settings.ts";
import { PROJECT_ROOT } from "./project-root.ts";
import { startProduction } from "./start-production.ts";

test("a ZERO_PORT that is in use is named before the database is touched", async () => {
  const [dataDir, port] = [mkdtempSync(join(tmpdir(), "fairseat-start-")), await freePort()];
  const listener = Deno.listen({ hostname: "127.0.0.1", port });
  onTestFinished(() => {
    listener.close();
    rmSync(dataDir, { recursive: true });
  });
  const settings = readProductionSettings({
    DATABASE_URL: "not an address",
    DATA_DIR: dataDir,
    CLIENT_DIR: join(PROJECT_ROOT, "client"),
    PUBLIC_URL: "http://localhost",
    PORT: String(await freePort()),
    ZERO_PORT: String(port),
  });
  await expect(startProduction(settings, () => {}, new AbortController().signal))
    .rejects.toThrow(`ZERO_PORT is ${port}, which is already in use.`);
});
