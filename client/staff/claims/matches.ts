import type { QueryRowType } from "@rocicorp/zero";
import { fullName } from "../../../schema/children/names.ts";
import { type Likeness, typedLikeness } from "../../../schema/claims/likeness.ts";
import type { ClaimEvidence } from "../../../schema/claims/terms.ts";
import { programLabel } from "../../../schema/core/grades.ts";
import { ROLES } from "../../../schema/core/roles.ts";
import type { queries } from "../../../schema/queries.ts";
import type { Row } from "../../../schema/tables.ts";
import type { Applicant } from "../applications/applicant.ts";
import type { QueuedClaim } from "./queue.ts";

/** A fact about a match, and whether it speaks for the claim. */
type Sign = [words: string, agrees: boolean];

export type Match = { id: string; name: string; about: string; signs: Sign[] };

const MOST_SHOWN = 5;

const nameSign = (likeness: Likeness | null): Sign =>
  likeness ? [likeness === "same" ? "Same name" : "Similar name", true] : ["Another name", false];

function best(matches: Match[]): Match[] {
  const score = ({ signs }: Match): number =>
    signs.reduce((sum, [words, agrees]) => sum + (words.startsWith("Same") ? 2 : agrees ? 1 : 0), 0);
  const distinct = [...new Map(matches.map((match) => [match.id, match])).values()];
  return distinct.sort((a, b) => score(b) - score(a)).slice(0, MOST_SHOWN);
}

export function siblingMatches(
  { details, childId }: Pick<QueuedClaim, "details" | "childId">,
  roster: readonly QueryRowType<typeof queries.roster>[],
  household: ClaimEvidence["household"],
): Match[] {
  return best(roster.flatMap(({ child, program }) => {
    if (!child || !program || child.id === childId) return [];
    const likeness = typedLikeness(details.name ?? "", child);
    const shares = household.find((member) => member.childId === child.id)?.shares;
    const hasNumber = details.studentNumber === child.studentNumber;
    if (!likeness && !shares && !hasNumber) return [];
    const signs = [nameSign(likeness)];
    if (details.studentNumber) signs.push([`${hasNumber ? "Same" : "Another"} student number`, hasNumber]);
    if (details.grade) {
      signs.push(details.grade === program.grade ? ["Grade as stated", true] : ["Another grade", false]);
    }
    if (shares) signs.push([`Same ${shares}`, true]);
    return { id: child.id, name: fullName(child), about: `${programLabel(program)} · ${child.studentNumber}`, signs };
  }));
}

export function twinMatches({ details, applicant }: QueuedClaim, applicants: readonly Applicant[]): Match[] {
  return best(applicants.flatMap(({ child, application }) => {
    const likeness = child && child.id !== applicant.childId && typedLikeness(details.name ?? "", child);
    if (!likeness || !application) return [];
    const signs = [nameSign(likeness)];
    const born = applicant.child?.birthDate;
    if (born && child.birthDate) {
      signs.push(born === child.birthDate ? ["Same birth date", true] : ["Another birth date", false]);
    }
    if (application.guardianId === applicant.application?.guardianId) signs.push(["Same guardian", true]);
    const about = `Applying for ${programLabel({ grade: application.grade, session: "full" })}`;
    return { id: child.id, name: fullName(child), about, signs };
  }));
}

export function staffMatches({ details }: Pick<QueuedClaim, "details">, staff: readonly Row<"assignees">[]): Match[] {
  return best(staff.flatMap(({ userId, name, role }) => {
    const [givenName = "", ...rest] = name.split(" ");
    const likeness = typedLikeness(details.name ?? "", { givenName, familyName: rest.join(" ") });
    return likeness ? { id: userId, name, about: ROLES[role].title, signs: [nameSign(likeness)] } : [];
  }));
}
