import * as z from "zod";
import type { Explanation } from "../../../schema/explanations/explanation.ts";
import type { OwnEntry, PublicDraw } from "../../../schema/explanations/public-record.ts";
import type { BriefedChild } from "../../../schema/lottery/briefing.ts";
import { entrant } from "../../../schema/lottery/engine/audit/read.ts";
import { STRATEGIES } from "../../../schema/lottery/engine/inputs.ts";
import { OUTCOMES } from "../../../schema/lottery/engine/results.ts";
import { count, flag, grade, moment, session, shapeOf, text, texts } from "./parts.ts";
import { tier } from "./rules.ts";

const strategy = z.enum(STRATEGIES);

export const draws = shapeOf<PublicDraw[]>()(z.array(z.object({
  roundId: text,
  name: text,
  yearId: text,
  timeZone: text,
  publicSource: text,
  publicValue: text.nullable(),
  freezes: z.array(z.object({
    kind: z.enum(["first", "correction", "remainder"]),
    snapshotHash: text,
    strategy,
    entrants: count,
    seats: count,
    frozenAt: moment,
    reason: text,
    afterDraw: flag,
    newRules: flag,
    rulesVersion: count.nullable(),
  })),
})));

export const briefing = shapeOf<BriefedChild[]>()(z.array(z.object({
  choiceId: text,
  givenName: text,
  familyName: text,
  grade,
  session,
  position: count.nullable().describe("On the waitlist. Null for an offer."),
})));

const commitment = z.object({
  roundId: text,
  frozenAt: moment,
  source: z.union([
    z.object({ kind: z.literal("typed"), description: text }),
    z.object({ kind: z.literal("drand"), round: count }),
  ]),
  previous: text.nullable(),
  strategy,
  rules: text,
  programs: text,
  entrants: text,
  entrantCount: count,
});

export const ownEntries = shapeOf<OwnEntry[]>()(z.array(z.object({
  applicationId: text,
  childName: text,
  roundId: text,
  numberedAs: text,
  number: text.nullable(),
  frozen: z.object({
    snapshotHash: text,
    record: z.union([entrant, text]),
    proof: z.object({ commitment, buckets: texts, neighbours: texts }),
  }).nullable(),
})));

const cutoff = z.union([
  z.object({ tier, weight: z.number(), from: z.number() }),
  z.enum(["roomLeft", "noSeats", "tooFew"]),
]);

const drawn = z.object({
  outcome: z.enum(OUTCOMES),
  position: count.nullable(),
  byTwinRule: flag,
  seats: count,
  reserved: count,
  applicants: count,
  cutoff,
  grounds: z.object({
    tier,
    weight: z.number(),
    ruleNames: texts,
    excludedBy: text.nullable(),
    behind: z.enum(["tier", "weight", "number"]).nullable(),
    reserves: z.array(z.object({ name: text, seats: count, isTaken: flag, cutoff })),
  }).nullable(),
});

const move = z.object({
  from: count.nullable(),
  to: count.nullable(),
  cause: z.enum(["offered", "reserve", "left", "joined", "priority", "override", "reverted"]),
  at: moment,
  own: flag,
});

export const explanations = shapeOf<Explanation[]>()(z.array(z.object({
  applicationId: text,
  lottery: z.object({ number: text, strategy, rulesVersion: count }).nullable(),
  choices: z.array(z.object({ programId: text, drawn: drawn.nullable(), moves: z.array(move) })),
})));
