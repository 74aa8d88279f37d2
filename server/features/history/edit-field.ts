import { type Editable, type FieldEdit, findEditable, mergeEdit, registerOf } from "../../../schema/core/editable.ts";
import type { Json } from "../../../schema/core/json.ts";
import { distinctVersions } from "../../../schema/core/register.ts";
import { snakeCase } from "../../../schema/core/table.ts";
import { db } from "../../../schema/tables.ts";
import type { OperationWork, Outcome } from "../../sync/handler.ts";
import { type Change, recordHistory } from "./record.ts";

export type Watchers = Pick<Change, "childId" | "scopes" | "family">;

/** Merges a field's edit under a row lock, and records it for those who can see the record. */
export async function editField(
  work: OperationWork,
  { table }: Editable,
  args: FieldEdit,
  watchers: readonly Watchers[],
): Promise<Outcome & { from: Json }> {
  const { tx, sql } = work;
  const { id, field, value } = args;

  // They are sent together, and run in this order.
  const lock = sql`select from ${sql(snakeCase(table))} where id = ${id} for no key update`.execute();
  const row = (await Promise.all([lock, findEditable(tx, db, table, id)]))[1]!;
  const from = registerOf(row, field).versions[0]?.value ?? null;
  const register = await mergeEdit(tx, table, row, args, work.stamp);

  const details = { table, field, from, to: value };
  await recordHistory(work, watchers.map((watcher) => ({ ...watcher, event: "field.edited", subjectId: id, details })));
  return { from, conflict: distinctVersions(register).length > 1 };
}
