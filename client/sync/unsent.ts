import type { Json } from "../../schema/core/json.ts";
import type { OperationDefinition } from "../../schema/core/operation.ts";
import {
  addEntry,
  type Caption,
  type Entry,
  isWaiting,
  listEntries,
  type NewEntry,
  watchOutboxes,
} from "../../sw/outbox.ts";
import { identity } from "../account/identity.ts";
import { singleFile } from "./single-file.ts";
import { storing } from "./storage-health.ts";
import { createStore } from "./store.ts";

/** The present user's outbox: what is waiting, and what was refused. */
export const entries = createStore<readonly Entry[]>([]);

/** The open replica's way of showing what is waiting, if there is one. */
export const preview = createStore<(() => Promise<void>) | undefined>(undefined);

/** Whether anything but additions may have happened. Otherwise a save does not read a long outbox again. */
let stale = true;

const readEntries = singleFile(async () => {
  const userId = identity.get()?.id;
  const kept = stale ? [] : entries.get();
  stale = false;
  const stored = userId ? await listEntries(userId, kept.at(-1)?.operation.seq).catch(() => undefined) : [];
  if (!stored || userId !== identity.get()?.id) return void (stale = true);
  // An entry that has not changed keeps its object, so that its row is not drawn again.
  const shown = new Map(entries.get().map((entry) => [entry.operation.id, entry]));
  const next = [...kept, ...stored].map((entry) => {
    const same = shown.get(entry.operation.id);
    return same && isWaiting(same) === isWaiting(entry) && !same.fault === !entry.fault ? same : entry;
  });
  if (next.length !== shown.size || next.some((entry) => entry !== shown.get(entry.operation.id))) entries.set(next);
});

export function reloadEntries(): Promise<void> {
  stale = true;
  return readEntries();
}

export function watchEntries(): void {
  watchOutboxes((kind) => void (kind === "added" ? readEntries() : reloadEntries()));
  identity.subscribe(() => {
    entries.set(entries.get().filter(({ operation }) => operation.userId === identity.get()?.id));
    void reloadEntries();
  });
  void reloadEntries();
}

/**
 * Saves an operation in the outbox, from where it is shown and sent. It rejects only if the device cannot store it,
 * and then nothing has been changed.
 */
export async function save<Input>(
  { type, version }: OperationDefinition<string, unknown, Input>,
  args: Input,
  caption: Caption & Pick<NewEntry, "observed" | "dependsOn" | "announce" | "ifRefused">,
  onStored?: (operationId: string) => void,
): Promise<Entry> {
  const { id, secret, shared } = identity.get()!;
  const entry = await storing(() =>
    addEntry(id, {
      ...caption,
      type,
      version,
      args: args as Json,
      guest: secret ? { secret, shared } : undefined,
    })
  );
  onStored?.(entry.operation.id);
  await readEntries();
  await preview.get()?.();
  return entry;
}
