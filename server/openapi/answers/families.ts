import * as z from "zod";
import { STANDINGS } from "../../../schema/applications/standing.ts";
import type { SentInvitation } from "../../../schema/children/sent-invitation.ts";
import type { StoredDraft } from "../../../schema/drafts/merge.ts";
import type { FamilyNotices } from "../../../schema/intake/queues.ts";
import type { FamilyRollover } from "../../../schema/rollover/family.ts";
import { ROLLOVER_STATUSES } from "../../../schema/rollover/statuses.ts";
import { address, anyJson, count, flag, grade, isoMoment, moment, namedRecord, shapeOf, text, texts } from "./parts.ts";

export const standing = z.object({ code: text, standing: z.enum(STANDINGS) });

export const notices = shapeOf<FamilyNotices>()(z.object({
  deadlines: z.array(z.object({ round: text, closesAt: moment, timeZone: text })),
  merged: z.array(standing.extend({ childName: text })),
}));

export const drafts = shapeOf<StoredDraft[]>()(z.array(z.object({
  id: text,
  revision: count,
  writer: text,
  content: z.object({
    answers: z.record(text, anyJson),
    step: text.optional(),
    passed: texts,
    rivals: z.array(z.object({ id: text, value: anyJson })),
  }).nullable(),
  sent: flag,
})));

export const sentInvitations = shapeOf<SentInvitation[]>()(z.array(z.object({
  id: text,
  contact: text,
  status: z.enum(["sent", "accepted", "revoked", "expired", "locked"]),
  expiresAt: moment,
})));

export const rollovers = shapeOf<FamilyRollover[]>()(z.array(namedRecord.extend({
  childId: text,
  school: text,
  nextSchool: text,
  nextGrade: grade,
  nextYear: text,
  status: z.enum(ROLLOVER_STATUSES),
  isUnanswered: flag,
  code: text.nullable(),
  closesAt: moment,
  timeZone: text,
  address: address.nullable(),
})));

const rows = z.array(z.looseObject({}));

export const familyData = z.object({
  madeAt: isoMoment,
  children: rows,
  invitations: rows,
  drafts: rows,
  programs: rows,
}).catchall(rows).describe("Every other table in which the family has rows is here too, under its name.");
