import { isRegistering, itemState } from "../../../schema/registration/checklist.ts";
import { fieldsAfterOffer } from "../../../schema/registration/questions.ts";
import {
  callName,
  type Child,
  type Choice,
  isHeld,
  owedAnswers,
  questionedClaims,
  registrationOf,
  requestAbout,
  type Round,
  schoolName,
  schoolOfClaim,
} from "./family.ts";

export type Task = {
  kind: "offer" | "claim" | "question" | "register";
  /** What an outbox entry that deals with it is about. */
  subject: string;
  childId: string;
  names: { name: string; school: string };
  round: Round;
  by?: number;
};

/** Once a child is enrolled, only something that the school has asked for again is owed. */
export function hasToRegister(child: Child, choice: Choice, round: Round): boolean {
  if (!isRegistering(choice)) return false;
  const registration = registrationOf(child, choice);
  const items = round.checklist.map((item) => ({ ...item, ...itemState(registration, item.id) }));
  if (items.some(({ status }) => status === "returned")) return true;
  return choice.status === "accepted" && (
    items.some(({ status, required }) => required && status === "needed") ||
    !registration?.answeredAt && fieldsAfterOffer(round).length > 0
  );
}

/** What only the family can do, with the earliest deadline first. */
export function tasksOf(family: readonly Child[]): Task[] {
  const tasks = family.flatMap((child) =>
    child.applications.flatMap((application): Task[] => {
      const { round, choices } = application;
      if (!round) return [];
      const task = (kind: Task["kind"], subject: string, school: string, by?: number): Task => (
        { kind, subject, childId: child.id, names: { name: callName(child), school }, round, by }
      );
      return [
        ...choices.filter((choice) => choice.status === "placed" && !isHeld(child, choice))
          .map((choice) => task("offer", choice.id, schoolName(choice), choice.answerBy ?? undefined)),
        ...questionedClaims(application).filter((claim) => requestAbout(child, claim))
          .map((claim) => task("claim", claim.id, schoolOfClaim(application, claim))),
        ...owedAnswers(application).length > 0 ? [task("question", application.id, "")] : [],
        ...choices.filter((choice) => hasToRegister(child, choice, round))
          .map((choice) => task("register", choice.id, schoolName(choice))),
      ];
    })
  );
  return tasks.sort((a, b) => (a.by ?? Number.MAX_SAFE_INTEGER) - (b.by ?? Number.MAX_SAFE_INTEGER));
}
