import type postgres from "postgres";

type Unsafe = postgres.Sql["unsafe"];
/** postgres.js's own, which its types leave out. */
type Connection = { execute(query: unknown): unknown };
type Reserving = { onexecute?(connection: Connection): void };

/**
 * postgres.js sends a `begin` through `unsafe`, and then reserves the connection in `onexecute`. It skips that if the
 * socket is full: the transaction fails, and others' statements land in it. So an empty statement does the reserving,
 * and is tried again if it has to be. The `begin` goes straight behind it, in the same round trip.
 */
export function reservingFirst(unsafe: Unsafe): Unsafe {
  async function begin(text: string, reserve: (connection: Connection) => void): Promise<void> {
    let begun: Promise<unknown> | undefined;
    function onexecute(connection: Connection): void {
      reserve(connection);
      // Marked as executed, it is not handed to the pool when it is awaited.
      const query = Object.assign(unsafe(text), { executed: true });
      connection.execute(query);
      begun = query;
      // If the connection is lost, the empty statement reports it.
      begun.catch(() => {});
    }
    while (!begun) await unsafe("", [], { onexecute } as postgres.UnsafeQueryOptions);
    await begun;
  }

  return ((...args: Parameters<Unsafe>) => {
    const { onexecute } = (args[2] ?? {}) as Reserving;
    return onexecute ? { execute: () => begin(args[0], onexecute) } : unsafe(...args);
  }) as Unsafe;
}
