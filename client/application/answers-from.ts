import type { Submission } from "../../schema/applications/inputs.ts";
import type { ClaimDetails } from "../../schema/applications/particulars.ts";
import type { ClaimTier } from "../../schema/applications/statuses.ts";
import type { NewChild, NewGuardian } from "../../schema/children/inputs.ts";
import { type Answers, NO_ANSWERS, type OfGuardian } from "./answers.ts";

type Claim = { tier: ClaimTier; schoolId: string; details: ClaimDetails };

export type Stored = Omit<Submission, "applicationId" | "roundId" | "claims"> & { claims: readonly Claim[] };

export function childAnswers(
  { givenName, familyName, preferredName, birthDate }: NewChild,
): Pick<Answers, keyof NewChild> {
  const [year = "", month = "", day = ""] = birthDate?.split("-").map((part) => String(Number(part))) ?? [];
  return { givenName, familyName, preferredName, birthDate: { month, day, year } };
}

export function guardianAnswers(guardian: NewGuardian): Omit<OfGuardian, "shared"> {
  const { name, relationship, email, contactBy, language, interpreter } = guardian;
  const { street = "", city = "", zip = "", pin = null } = guardian.address ?? {};
  const phone = guardian.phone.replace(/^\+1(\d{3})(\d{3})(\d{4})/, "($1) $2-$3");
  const wantsInterpreter = interpreter ? "yes" : "no";
  return {
    name,
    relationship,
    phone,
    email,
    contactBy,
    language,
    interpreter,
    wantsInterpreter,
    street,
    city,
    zip,
    pin,
  };
}

function claimAnswers({ tier, schoolId, details }: Claim): Partial<Answers> {
  const { name = "", grade = "", studentNumber = "", job = "", school = "" } = details;
  switch (tier) {
    case "sibling":
      return {
        hasSibling: "yes",
        [`sibling:${schoolId}`]: name,
        [`siblingGrade:${schoolId}`]: grade,
        [`siblingNumber:${schoolId}`]: studentNumber,
      };
    case "twin":
      return { hasTwin: "yes", twinName: name };
    case "staff_child":
      return { hasStaff: "yes", [`staff:${schoolId}`]: name, [`staffJob:${schoolId}`]: job };
    case "continuity":
      return { [`continuity:${schoolId}`]: school };
    case "geographic":
      return {};
  }
}

/** Puts an application back into the form: one that was refused, or one that is to be changed. */
export function answersFrom(stored: Stored): Answers {
  const { guardian, grade, currentSchool, programIds, secondGuardian, wantsBus, documents } = stored;
  return Object.assign(
    { ...NO_ANSWERS, ...childAnswers(stored.child), grade, currentSchool, programIds, secondGuardian, documents },
    { childId: stored.knownChildId ?? "", contactsKept: !guardian, hasSibling: "no", hasTwin: "no", hasStaff: "no" },
    { hasSecondGuardian: secondGuardian ? "yes" : "no", wantsBus: wantsBus === null ? "" : wantsBus ? "yes" : "no" },
    guardian && guardianAnswers(guardian),
    ...stored.claims.map(claimAnswers),
    ...Object.entries(stored.answers).map(([id, answer]) => ({ [`extra:${id}`]: answer })),
  );
}
