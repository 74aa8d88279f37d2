import type { QueryResultType } from "@rocicorp/zero";
import { CHOICE_LIFECYCLE } from "../../../schema/applications/statuses.ts";
import { eventsOpenTo } from "../../../schema/core/transitions.ts";
import type { queries } from "../../../schema/queries.ts";
import { type ExtraQuestion, unanswered } from "../../../schema/rounds/extra-questions.ts";
import { withSession } from "../../messages/grade-name.ts";

export type Family = QueryResultType<typeof queries.myFamily>;
export type Keys = QueryResultType<typeof queries.myKeys>;
export type Child = NonNullable<Family[number]["guardianships"][number]["child"]>;
export type Application = Child["applications"][number];
export type Choice = Application["choices"][number];
export type Claim = Application["claims"][number];
export type Round = NonNullable<Application["round"]>;

/** Children who are applying come first. */
export function childrenOf(family: Family, keys: Keys = []): Child[] {
  const children = [...family.flatMap(({ guardianships }) => guardianships), ...keys].flatMap(({ child }) =>
    child ?? []
  );
  const latest = (child: Child): number => child.applications[0]?.receivedAt ?? 0;
  return [...new Map(children.map((child) => [child.id, child])).values()]
    .sort((a, b) => latest(b) - latest(a) || a.givenName.localeCompare(b.givenName));
}

export function rankedChoices({ choices, ranking }: Application): Choice[] {
  return (ranking?.programIds ?? []).flatMap((id) => choices.find(({ programId }) => programId === id) ?? []);
}

export function schoolName({ program }: Pick<Choice, "program">): string {
  return program?.school ? withSession(program.school.name, program.session) : "";
}

export function callName({ preferredName, givenName }: Child): string {
  return preferredName || givenName;
}

export function schoolOfClaim({ choices }: Application, { schoolId }: Pick<Claim, "schoolId">): string {
  return choices.find((choice) => choice.schoolId === schoolId)?.program?.school?.name ?? "";
}

/** The school's latest request about a claim, if this guardian may read it. */
export function requestAbout({ claimMessages }: Child, claim: Claim): Child["claimMessages"][number] | undefined {
  return claimMessages.findLast(({ claimId, party }) => claimId === claim.id && party === "staff");
}

export function registrationOf({ registrations }: Child, choice: Choice): Child["registrations"][number] | undefined {
  return registrations.find(({ choiceId }) => choiceId === choice.id);
}

export function isOpen({ status }: Choice): boolean {
  return eventsOpenTo(CHOICE_LIFECYCLE, status, "family").includes("withdraw");
}

/** Claims that wait for the family, at schools that are still considering the child. */
export function questionedClaims({ claims, choices }: Application): Claim[] {
  return claims.filter(({ status, schoolId }) =>
    status === "needs_info" && choices.some((choice) => choice.schoolId === schoolId && isOpen(choice))
  );
}

export function canEdit({ status, round }: Application): boolean {
  return status === "submitted" && (round?.status === "open" || round?.status === "closed");
}

/** Required questions that have no answer, while one can still be given. */
export function owedAnswers(application: Application): ExtraQuestion[] {
  return canEdit(application) ? unanswered(application.round!.extraQuestions, application.answers) : [];
}

/** An acceptance that arrived after the offer's deadline waits for staff. */
export function isHeld({ history }: Child, { id, status }: Choice): boolean {
  const latest = history.find(({ subjectId, event }) => subjectId === id && event.startsWith("choice."));
  return status === "placed" && latest?.event === "choice.held";
}
