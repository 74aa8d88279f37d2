import { open } from "node:fs/promises";
import { setTimeout as delay } from "node:timers/promises";

const PAUSE_MS = 250;

/**
 * Has files that another process is writing put on disk a little at a time. Linux would otherwise write out hundreds
 * of megabytes at once, and every commit of a Postgres on the same disk would wait behind them.
 */
export async function flushSteadily(paths: readonly string[], goesOn: () => boolean): Promise<void> {
  const flushedAt = new Map<string, number>();
  async function flush(path: string): Promise<void> {
    await using file = await open(path, "r");
    const { mtimeMs } = await file.stat();
    if (flushedAt.get(path) !== mtimeMs) await file.datasync();
    flushedAt.set(path, mtimeMs);
  }
  while (goesOn()) {
    // The files come and go, and nothing depends on their being flushed.
    for (const path of paths) await flush(path).catch(() => {});
    await delay(PAUSE_MS, undefined, { ref: false });
  }
}
