import type { Json } from "../../schema/core/json.ts";
import type { OperationDefinition, Stamp } from "../../schema/core/operation.ts";
import type { Work } from "../db/work.ts";

export type OperationWork = Work & {
  stamp: Stamp;
  /** When the sender's device says that the operation was made. */
  claimedAt: number;
};

export type Outcome = { conflict?: boolean; result?: Json };

export type Handler = {
  type: string;
  run(work: OperationWork, args: unknown): Promise<Outcome | void>;
  /**
   * Lets an operation share its transaction with other senders', where no lock keeps them apart. It names whatever it
   * reads and then writes that is not its sender's alone, or gives undefined if this one must go alone.
   */
  touches?(args: unknown): string[] | undefined;
};

/** What the server does with an operation whose input is valid and whose sender is allowed. It refuses by throwing. */
export function handle<Args>(
  definition: OperationDefinition<string, Args>,
  run: (work: OperationWork, args: Args) => Promise<Outcome | void>,
  touches?: (args: Args) => string[] | undefined,
): Handler {
  return { type: definition.type, run, touches };
}
