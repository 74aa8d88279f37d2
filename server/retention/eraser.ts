import type { Work } from "../db/work.ts";

/**
 * One kind of record. Finding what is due reads past all that stays, so a sweep does it once. Erasing a batch reads
 * only that batch.
 */
export type Eraser = {
  perBatch: number;
  /** The keys of records that are older than a moment. */
  find(work: Work, before: Date, most: number): Promise<string[]>;
  /** Erases those that are still due, and says how many that was. */
  erase(work: Work, before: Date, keys: string[]): Promise<number>;
};
