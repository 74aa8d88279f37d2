import type { Work } from "./work.ts";

type Writer<Item> = (work: Work, items: readonly Item[]) => Promise<unknown>;

/** What the operations that share a transaction have left for its end, by what writes it. */
export type Pile = Map<Writer<never>, unknown[]>;

/**
 * Writes the items now or, in a transaction with a pile, in one statement with everyone else's at its end. So a caller
 * that may be in one must not read them back.
 */
export async function writeOrPile<Item>(work: Work, write: Writer<Item>, items: readonly Item[]): Promise<void> {
  const { pile } = work;
  if (pile) pile.set(write, [...pile.get(write) ?? [], ...items]);
  else await write(work, items);
}

/** In the order of their first use, which keeps the order of locks. */
export async function writePile(work: Work, pile: Pile): Promise<void> {
  for (const [write, items] of pile) await write(work, items as never[]);
}
