import * as z from "zod";
import type { SchoolFinder } from "../../../schema/maps/finder.ts";
import type { Timetable } from "../../../schema/pages/timetable.ts";
import type { OpenRound } from "../../../schema/rounds/open-round.ts";
import { FORM_QUESTIONS } from "../../../schema/rounds/questions.ts";
import { count, flag, grade, moment, session, shapeOf, text, texts } from "./parts.ts";

const roundStatus = z.enum(["draft", "open", "closed", "frozen", "published"]);
const program = z.object({ id: text, grade, session });
const school = z.object({ id: text, name: text, city: text, theme: text.nullable(), districtId: text, district: text });

export const academicYear = z.object({
  year: text,
  start_date: z.iso.date(),
  end_date: z.iso.date(),
  is_active: flag,
  updated_at: z.iso.datetime(),
});

export const activeYears = z.object({
  active: z.array(academicYear),
  current: z.union([academicYear, z.object({ year: text })]),
});

export const openRound = shapeOf<OpenRound>()(z.object({
  id: text,
  name: text,
  yearId: text,
  status: roundStatus,
  closesAt: moment,
  timeZone: text,
  maxChoices: count,
  questionsBefore: z.array(z.enum(FORM_QUESTIONS)),
  extraQuestions: z.array(z.object({
    id: text,
    label: text,
    kind: z.enum(["text", "choice", "yesNo"]),
    options: texts,
    required: flag,
    when: z.enum(["before", "after"]),
  })),
  kindergartenCutoff: text.describe("As MM-DD."),
  oddsYearId: text.nullable(),
  privacyNotice: text,
  schools: z.array(school.extend({
    programs: z.array(program.extend({ odds: count.optional().describe("How many in ten were offered a seat.") })),
    pathways: z.array(z.object({ name: text, fromSchool: text, toGrade: grade })).optional(),
  })),
}));

const roundDates = z.object({
  id: text,
  yearId: text,
  status: roundStatus,
  opensAt: moment,
  closesAt: moment,
  timeZone: text,
  offerDays: count,
  freeze: z.object({ frozenAt: moment, snapshotHash: text, publicSource: text, publicValue: text.nullable() })
    .nullable(),
}).nullable();

export const timetable = shapeOf<Timetable>()(z.object({ current: roundDates, next: roundDates }));

export const schoolFinder = shapeOf<SchoolFinder>()(z.object({
  asOf: moment,
  round: z.object({ yearId: text, status: roundStatus, closesAt: moment }).nullable(),
  isDrawing: flag,
  schools: z.array(school.extend({
    inRound: flag,
    programs: z.array(program.extend({ seats: z.object({ open: count, hasWaitlist: flag }).nullable() })),
  })),
}));

export const applicationCounts = z.record(text, count).describe("By year.");
