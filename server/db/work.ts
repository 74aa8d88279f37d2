import type { Tx } from "../../schema/core/operation.ts";
import type { Party } from "../../schema/core/transitions.ts";
import type { Config } from "../config.ts";
import type { JobData, JobName } from "../jobs/job.ts";
import type { Services } from "../services.ts";
import type { SqlTransaction } from "./connect.ts";
import type { Pile } from "./pile.ts";

export type Actor = { party: Party; userId: string | null; name: string | null };

export const SYSTEM: Actor = { party: "system", userId: null, name: null };

/** One transaction, and on whose behalf it runs. `tx` gives typed rows; `sql` gives locks and bulk statements. */
export type Work = {
  tx: Tx;
  sql: SqlTransaction;
  config: Config;
  now: number;
  actor: Actor;
  operationId: string | null;
  enqueue<Name extends JobName>(name: Name, data: JobData[Name], afterSeconds?: number): Promise<void>;
  /** Only where the operations of several senders share the transaction. */
  pile?: Pile;
};

const DEADLOCK = "40P01";
const ATTEMPTS = 4;

export function postgresCode(error: unknown): string {
  return error instanceof Error && "severity" in error && "code" in error ? String(error.code) : "";
}

export async function transact<Result>(services: Services, run: (work: Work) => Promise<Result>): Promise<Result> {
  for (let attempt = 1;; attempt++) {
    try {
      return await services.zql.transaction((tx) => {
        const sql = tx.dbTransaction.wrappedTransaction;
        return run({
          tx,
          sql,
          config: services.config,
          now: services.now(),
          actor: SYSTEM,
          operationId: null,
          enqueue: (name, data, afterSeconds) => services.jobs.enqueue(sql, name, data, afterSeconds),
        });
      });
    } catch (error) {
      if (postgresCode(error) !== DEADLOCK || attempt === ATTEMPTS) throw error;
    }
  }
}
