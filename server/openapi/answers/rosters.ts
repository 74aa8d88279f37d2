import * as z from "zod";
import { type ListedProfile, profileInput } from "../../../schema/export/profile.ts";
import { FIELDS_OF, TABLE_KINDS } from "../../../schema/imports/fields.ts";
import { type ImportPreview, type ImportRow, type ImportSummary, ROW_LISTS } from "../../../schema/imports/views.ts";
import { count, flag, moment, reason, shapeOf, text, texts } from "./parts.ts";

export const exportProfile = shapeOf<ListedProfile>()(profileInput.extend({
  scope: text,
  exports: z.array(z.object({
    id: text,
    mode: z.enum(["whole", "changes"]),
    status: z.enum(["making", "ready", "unchanged", "expired"]),
    askedBy: text,
    askedAt: moment,
    fileName: text.nullable(),
    counts: z.object({ students: count, added: count, changed: count, removed: count }).nullable(),
  })),
}));

export const importSummary = shapeOf<ImportSummary>()(z.object({
  id: text,
  name: text,
  yearId: text,
  status: z.enum(["preview", "importing", "done", "undoing", "undone"]),
  byName: text.nullable(),
  at: moment,
  counts: z.record(z.enum(ROW_LISTS), count),
  total: count,
  position: count,
  notes: texts,
  isWaiting: flag,
  isExpired: flag,
}));

export const importPreview = shapeOf<ImportPreview>()(z.object({
  format: text,
  tables: z.array(z.object({
    names: texts,
    signature: text,
    kind: z.enum(TABLE_KINDS),
    isRemembered: flag,
    columns: z.array(z.object({
      heading: text,
      sample: text,
      field: z.enum(Object.values(FIELDS_OF).flat()).nullable(),
      isSecret: flag,
    })),
  })),
  schoolValues: z.array(z.object({ value: text, rows: count, schoolId: text.nullable(), isNew: flag })),
  summary: importSummary.optional(),
  problem: reason.optional(),
}));

export const importRows = shapeOf<ImportRow[]>()(z.array(
  z.object({ position: count, place: text, name: text, detail: text, notes: text, kept: text.nullable() }),
));
