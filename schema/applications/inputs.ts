import * as z from "zod";
import { contact, guardianFields, newChild, newGuardian } from "../children/inputs.ts";
import { GRADES } from "../core/grades.ts";
import { because, line, newId, paragraphs, recordId } from "../core/input.ts";
import { fileRefs } from "../files/inputs.ts";
import { extraAnswers } from "../rounds/extra-inputs.ts";
import { MAX_DOCUMENTS } from "./particulars.ts";

export const currentSchool = line(200);
export const noteBody = paragraphs(2000).min(1, because("noteEmpty"));
export const documents = fileRefs(MAX_DOCUMENTS);

const grade = z.enum(GRADES, because("gradeMissing"));

/** Best first. */
export const programIds = z.array(recordId).min(1, because("choicesMissing")).max(12, because("tooManyChoices"))
  .refine((ids) => new Set(ids).size === ids.length, because("choiceRepeated"));

const name = line(200).min(1, because("claimNameMissing"));

function claimOf<const Tier extends string, Details extends z.ZodRawShape>(tier: Tier, details: Details) {
  return z.object({ tier: z.literal(tier), schoolId: recordId, details: z.object(details) });
}

const claims = z.array(z.discriminatedUnion("tier", [
  claimOf("sibling", { name, grade, studentNumber: line(200).optional() }),
  claimOf("twin", { name }),
  claimOf("staff_child", { name, job: line(200) }),
  claimOf("continuity", { school: line(200).min(1) }),
])).max(48).refine((all) => new Set(all.map(({ tier, schoolId }) => `${tier} ${schoolId}`)).size === all.length);

/** The defaults keep an application valid that has waited on a device since before a question existed. */
export const submission = z.object({
  applicationId: newId,
  roundId: recordId,
  /** A child whom the sender already reaches. The record stays as it is, and `child` only names it. */
  knownChildId: recordId.nullable().default(null),
  child: newChild,
  grade,
  currentSchool,
  programIds,
  claims: claims.default([]),
  /** Null only for a known child, whose guardian's record then stays as it is. */
  guardian: newGuardian.nullable(),
  /** Where to send a second guardian's invitation. It grants nothing. */
  secondGuardian: contact.default(""),
  wantsBus: z.boolean().nullable().default(null),
  documents: documents.default([]),
  answers: extraAnswers.default({}),
});

export type Submission = z.output<typeof submission>;
export type StatedClaim = Submission["claims"][number];

/** Only what was changed, so that two devices' edits of different answers both stand. */
export const revision = z.object({
  applicationId: recordId,
  child: newChild.partial(),
  guardian: guardianFields.partial(),
  grade,
  currentSchool,
  programIds,
  claims,
  wantsBus: z.boolean().nullable(),
  documents,
  answers: extraAnswers,
}).partial().required({ applicationId: true });

export type Revision = z.output<typeof revision>;
