// Loaded by Node into zero-cache and each of its workers. Every ten seconds Zero 1.11.3's change-streamer opens the
// replica, and on closing it may want the write lock, for `pragma optimize`. In a large transaction the replicator holds
// that lock while it waits for the change-streamer, so all sync stops for five seconds. This gives up at once instead.
import process from "node:process";

if (process.argv[1]?.endsWith("change-streamer.js")) {
  const { Database } = await import("../../node_modules/@rocicorp/zero/out/zqlite/src/db.js");
  const { close } = Database.prototype;
  Database.prototype.close = function (options) {
    try {
      this.pragma("busy_timeout = 0");
    } catch {
      // It is closed already, which `close` allows.
    }
    close.call(this, options);
  };
}
