import * as z from "zod";
import type { ListWindow } from "../../../schema/core/list-window.ts";
import { DECISIONS, GROUNDS, LATER_EDITS, MARKS, OUTCOMES } from "../../../schema/rollup/terms.ts";
import type { Forecast, ListedEntry, PlannedPupil } from "../../../schema/rollup/views.ts";
import { count, flag, grade, keyOf, session, shapeOf, text, windowOf } from "./parts.ts";

const [outcome, ground] = [z.enum(OUTCOMES), keyOf(GROUNDS)];

export const forecast = shapeOf<Forecast>()(z.object({
  total: count,
  done: z.record(outcome, count),
  toDo: z.record(outcome, count),
  grounds: z.array(z.object({ outcome, reason: ground, count })),
  unanswered: count,
  unheld: count,
  programs: z.array(z.object({
    programId: text,
    schoolId: text,
    grade,
    session,
    capacity: count,
    held: count,
    refused: count,
    free: z.int(),
  })),
}));

const pupil = z.object({
  id: text,
  childId: text,
  givenName: text,
  familyName: text,
  studentNumber: text,
  schoolId: text,
  grade,
  outcome,
  reason: ground,
  programId: text.nullable(),
});

export const plan = shapeOf<ListWindow<PlannedPupil>>()(
  windowOf(pupil.extend({ mark: z.enum(MARKS).nullable(), isFinal: flag })),
);

export const entries = shapeOf<ListWindow<ListedEntry>>()(windowOf(pupil.extend({
  status: z.enum(["waiting", "current", "replaced", "undone"]),
  decision: z.enum(DECISIONS).nullable(),
  note: text,
  deferredUntil: z.iso.date().nullable(),
  decidedByName: text.nullable(),
  result: z.union([z.literal("undone"), keyOf(LATER_EDITS)]).nullable(),
})));
