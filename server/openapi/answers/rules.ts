import * as z from "zod";
import type { Policy } from "../../../schema/explanations/public-record.ts";
import type { Demand } from "../../../schema/rules/demand.ts";
import { CLAIMS, MONITORED_FIELDS } from "../../../schema/rules/facts.ts";
import { FAULT_NAMES } from "../../../schema/rules/faults.ts";
import type { SetUp } from "../../../schema/rules/fields.ts";
import type { Matches } from "../../../schema/rules/inputs.ts";
import {
  FILL_ORDERS,
  OPERATORS,
  RULE_FIELDS,
  TARGET_KINDS,
  TIERS,
  TWIN_RULES,
} from "../../../schema/rules/rule-set.ts";
import { count, flag, grade, keyOf, moment, namedRecord, session, shapeOf, text, texts } from "./parts.ts";

export const tier = z.enum(TIERS);
export const claim = z.enum(CLAIMS);

const join = z.enum(["and", "or"]);
const condition = z.object({
  field: z.enum(["", ...RULE_FIELDS, ...MONITORED_FIELDS]),
  operator: z.enum(OPERATORS),
  values: texts,
});
const conditional = namedRecord.extend({
  active: flag,
  yearId: text.nullable(),
  when: z.object({
    join,
    conditions: z.array(z.union([condition, z.object({ join, conditions: z.array(condition) })])),
  }),
});
const share = z.object({ percent: z.number(), schoolIds: texts });

export const setUp = shapeOf<SetUp>()(z.object({
  years: texts,
  districts: z.array(namedRecord),
  schools: z.array(namedRecord.extend({ districtId: text })),
  programs: z.array(z.object({ schoolId: text, grade, session })),
}));

export const policy = shapeOf<Policy>()(z.object({
  version: count,
  savedAt: moment.nullable(),
  rules: z.object({
    tiers: z.array(z.object({ tier, on: flag })),
    rules: z.array(conditional.extend({
      priority: z.number(),
      actions: z.object({
        tier: tier.nullable(),
        weight: z.number().nullable(),
        reserve: share.nullable(),
        exclude: flag,
      }),
    })),
    targets: z.array(conditional.extend({ kind: z.enum(TARGET_KINDS), share })),
    fillOrder: z.enum(FILL_ORDERS),
    twinsLastSeat: z.enum(TWIN_RULES),
  }),
  names: setUp.pick({ schools: true, districts: true }),
  settings: z.object({
    late_applicants: z.enum(["staff", "end", "tier"]),
    verified_after_lottery: z.enum(["siblings", "any", "none"]),
    offer_grace_days: z.number(),
  }),
}));

export const demand = shapeOf<Demand>()(z.object({
  children: count,
  programs: z.array(z.object({
    id: text,
    schoolId: text,
    school: text,
    grade,
    session,
    capacity: count,
    seats: count,
    over: count,
    choices: count,
    firstChoices: count,
  })),
  schoolsWithoutPrograms: z.array(namedRecord),
  openClaims: z.array(z.object({
    schoolId: text,
    school: text,
    count,
    asked: count,
    first: z.array(z.object({ choiceId: text, child: text, tier: claim, asked: flag })),
  })),
  faults: z.array(namedRecord.extend({ kind: keyOf(FAULT_NAMES), message: text })),
}));

const counts = z.record(text, count);

export const matches = shapeOf<Matches>()(
  z.object({ children: count, tiers: counts, matched: counts, unknown: counts }),
);
