import postgres from "postgres";
import { reservingFirst } from "./reserve-first.ts";

export type Sql = postgres.Sql;
export type SqlTransaction = postgres.TransactionSql;

/** For a solid-state disk. Compiling a plan takes longer than it saves on these queries. */
const PLANNING = { random_page_cost: 1.1, jit: "off" };

export function connect(databaseUrl: string, connections = 10): Sql {
  // postgres.js reserves no connection whose pipeline is full, so a pipeline is never full.
  const options = { max: connections, max_pipeline: Infinity, connect_timeout: 5, onnotice: () => {} };
  const sql = postgres(databaseUrl, { ...options, connection: PLANNING });
  return Object.assign(sql, { begin: fenced(sql.begin), unsafe: reservingFirst(sql.unsafe) });
}

/** A value as one `jsonb` parameter, which is how many rows are written in one statement. */
export function jsonb(sql: Sql | SqlTransaction, value: unknown): postgres.Fragment {
  return sql`${JSON.stringify(value)}::text::jsonb`;
}

type Body = (transaction: SqlTransaction) => unknown;

/**
 * When a transaction's connection drops, postgres.js reopens it for others but lets the transaction carry on, so its
 * remaining statements and its commit or rollback would land in someone else's work. This stops it where it stands.
 */
function fenced(begin: Sql["begin"]): (...args: [Body] | [string, Body]) => Promise<unknown> {
  return (...args) => {
    const [options, body] = args.length === 1 ? ["", args[0]] : args;
    let isOver = false;
    function live<Value>(value: Value): Value {
      if (isOver) throw new Error("The transaction has ended or lost its connection");
      return value;
    }

    return begin(options, async (transaction) => {
      try {
        const result = body(
          new Proxy(transaction, {
            apply: (target, self, parts) => Reflect.apply(live(target), self, parts),
            get: (target, key) => Reflect.get(live(target), key),
          }),
        );
        return await (Array.isArray(result) ? Promise.all(result) : result);
      } catch (error) {
        // A statement fails a moment before its connection is reported lost.
        await new Promise((resolve) => setTimeout(resolve));
        throw error;
      } finally {
        // The caller has had its error. Never returning is the only way to send neither commit nor rollback.
        if (isOver) await new Promise(() => {});
      }
    }).finally(() => isOver = true);
  };
}
