import * as z from "zod";
import type {
  ChildCard,
  DuplicateItem,
  LateQueue,
  PairDetail,
  RankingDetail,
  Readiness,
} from "../../../schema/intake/queues.ts";
import { SIGNS } from "../../../schema/intake/resemblance.ts";
import { address, count, flag, grade, keyOf, moment, namedRecord, shapeOf, text, texts } from "./parts.ts";

const listed = namedRecord.extend({ since: moment, holdsUpFreeze: flag });

export const duplicates = shapeOf<DuplicateItem[]>()(z.array(z.union([
  listed.extend({
    kind: z.literal("pair"),
    firstId: text,
    secondId: text,
    otherName: text,
    signs: z.array(keyOf(SIGNS)),
  }),
  listed.extend({ kind: z.literal("guardian"), childId: text, guardianId: text }),
  listed.extend({ kind: z.literal("ranking"), applicationId: text }),
])));

export const childCard = shapeOf<ChildCard>()(z.object({
  id: text,
  givenName: text,
  familyName: text,
  birthDate: z.iso.date().nullable(),
  studentNumber: text,
  guardians: z.array(namedRecord.extend({
    relationship: text,
    status: z.enum(["unverified", "verified", "restricted"]),
    email: text,
    phone: text,
    address: address.nullable(),
  })),
  applications: z.array(z.object({ code: text, round: text, grade, receivedAt: moment, late: flag, withdrawn: flag })),
  seats: z.array(z.object({ school: text, yearId: text, grade, state: text })),
}));

export const pair = shapeOf<PairDetail>()(z.object({
  children: z.array(childCard),
  preview: z.union([
    z.object({ refusal: text }),
    z.object({
      keptId: text,
      codes: z.array(z.object({ kept: text, closed: text })),
      released: texts,
      toVerify: texts,
    }),
  ]),
}));

export const rankings = shapeOf<RankingDetail>()(z.object({
  round: text,
  frozen: flag,
  lists: z.array(z.object({ guardian: text, at: moment.nullable(), programIds: texts, programs: texts })),
}));

export const lateQueue = shapeOf<LateQueue>()(z.object({
  arrivals: z.array(namedRecord.extend({
    kind: z.enum(["application", "acceptance"]),
    code: text,
    round: text,
    timeZone: text,
    school: text.nullable(),
    enteredBy: text.nullable(),
    deadline: moment,
    claimedAt: moment,
    receivedAt: moment,
    canBeOnTime: flag,
    decision: z.object({ onTime: flag, reason: text, by: text, at: moment }).nullable(),
  })),
  extensions: z.array(z.object({
    id: text,
    roundId: text,
    round: text,
    timeZone: text,
    contact: text,
    closesAt: moment,
    reason: text,
    grantedBy: text,
  })),
}));

export const readiness = shapeOf<Readiness>()(
  z.object({ duplicates: count, rankings: count, extensions: count, late: count }),
);
