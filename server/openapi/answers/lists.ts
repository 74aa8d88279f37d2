// What staff search and look up across schools.
import * as z from "zod";
import { CHOICE_STATUSES } from "../../../schema/applications/statuses.ts";
import type { AuditEntry } from "../../../schema/audit/entries.ts";
import type { ClaimEvidence } from "../../../schema/claims/terms.ts";
import type { ListWindow } from "../../../schema/core/list-window.ts";
import type { QueueCounts } from "../../../schema/figures/queues.ts";
import type { HelpMiss } from "../../../schema/help/inputs.ts";
import type { ListedChoice } from "../../../schema/review/inputs.ts";
import type { ListedStudent } from "../../../schema/students/search.ts";
import { STUDENT_STATUSES } from "../../../schema/students/statuses.ts";
import type { Assignee } from "../../../schema/support/operations.ts";
import type { BusRules } from "../../../schema/transport/eligibility.ts";
import type { ListedRider, SchoolTotals } from "../../../schema/transport/rider-list.ts";
import { PERIODS } from "../../../schema/transport/terms.ts";
import {
  anyJson,
  count,
  flag,
  grade,
  isoMoment,
  moment,
  namedRecord,
  session,
  shapeOf,
  text,
  texts,
  windowOf,
} from "./parts.ts";

const choiceStatus = z.enum(CHOICE_STATUSES);

export const applications = shapeOf<ListWindow<ListedChoice>>()(windowOf(namedRecord.extend({
  school: text,
  grade,
  session,
  status: choiceStatus,
  waitlistPosition: count.nullable(),
  revertTo: choiceStatus.nullable(),
  code: text,
  late: flag,
  receivedAt: moment,
})));

const pupil = z.object({ schoolId: text, school: text, givenName: text, familyName: text, grade });

export const students = shapeOf<ListWindow<ListedStudent>>()(windowOf(
  pupil.extend({ childId: text, studentNumber: text, status: z.enum(STUDENT_STATUSES) }),
));

export const riders = shapeOf<ListWindow<ListedRider>>()(windowOf(pupil.extend({
  id: text,
  period: z.enum(PERIODS),
  flag: z.enum(["address", "moved", "guardian", "untold"]).nullable(),
  exception: text.nullable(),
  stop: text.nullable(),
  time: text.nullable(),
  bus: text.nullable(),
  verdict: z.enum(["eligible", "check", "grade", "tooNear", "tooFar", "district"]),
  barred: flag,
})));

export const transportTotals = shapeOf<SchoolTotals[]>()(z.array(
  namedRecord.extend({ rides: count, unassigned: count, flagged: count, routes: count, buses: count }),
));

export const busRules = shapeOf<BusRules>()(z.object({
  lowestGrade: grade,
  highestGrade: grade,
  walkMiles: z.object({ elementary: z.number(), middle: z.number(), high: z.number() }),
  mostMiles: z.number(),
  districts: z.enum(["school", "members", "anywhere"]),
}));

export const queues = shapeOf<QueueCounts>()(z.object({
  duplicates: count,
  late: count,
  requests: count,
  riders: z.array(z.object({ yearId: text, count })),
}));

export const evidence = shapeOf<ClaimEvidence>()(z.object({
  household: z.array(z.object({ childId: text, shares: z.enum(["guardian", "address"]) })),
  pathway: text.nullable(),
  home: z.object({ district: text.nullable(), isSchoolDistrict: flag, isCertain: flag }).nullable(),
}));

export const assignees = shapeOf<Assignee[]>()(z.array(namedRecord));

export const helpMisses = shapeOf<HelpMiss[]>()(z.array(z.object({ query: text, searches: count, lastAt: isoMoment })));

export const auditPage = shapeOf<{ entries: AuditEntry[]; more: boolean }>()(z.object({
  entries: z.array(z.object({
    id: text,
    at: moment,
    event: text.describe("Such as `choice.offer`.") as z.ZodType<AuditEntry["event"]>,
    subjectId: text,
    details: z.record(text, anyJson),
    actorParty: z.enum(["family", "staff", "system"]),
    actorName: text.nullable(),
    student: text.nullable(),
    places: texts,
  })),
  more: flag,
}));
