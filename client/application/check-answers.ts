import { type Submission, submission } from "../../schema/applications/inputs.ts";
import { isFutureDate, readDateParts } from "../../schema/core/dates.ts";
import type { Reason } from "../../schema/core/errors.ts";
import { reasonOf } from "../../schema/core/input.ts";
import type { Json } from "../../schema/core/json.ts";
import { problemWith } from "../../schema/rounds/extra-questions.ts";
import type { Problem } from "../forms/questions.ts";
import { language, ownText, t, tReason } from "../messages/translate.ts";
import { type Answers, knownChildOf, PAGE_LANGUAGE } from "./answers.ts";
import type { Asking } from "./occasion.ts";
import { applicationSteps } from "./steps.ts";
import { chosenSchools, feedersOf } from "./steps/claims.tsx";
import { chosenPrograms, isOutOfReach } from "./steps/schools.tsx";

type Id = Problem<Answers>["id"];

/** `asked` names the question behind each detail. */
type TypedClaim = { tier: string; schoolId: string; asked: Record<string, Id> };

export type Checked = { problems: Problem<Answers>[]; submission?: Submission };

function claimsIn(asking: Asking): TypedClaim[] {
  const { answers } = asking;
  return chosenSchools(asking).flatMap((school) => {
    const { id } = school;
    // A blank is left out, or it would count as a change to a claim that never had a number.
    const numbered = answers[`siblingNumber:${id}`]?.trim() && { studentNumber: `siblingNumber:${id}` as const };
    const claims: (Omit<TypedClaim, "schoolId"> | false)[] = [
      answers.hasSibling === "yes" && Boolean(answers[`sibling:${id}`]?.trim()) &&
      { tier: "sibling", asked: { name: `sibling:${id}`, grade: `siblingGrade:${id}`, ...numbered } },
      answers.hasTwin === "yes" && { tier: "twin", asked: { name: "twinName" } },
      answers.hasStaff === "yes" && Boolean(answers[`staff:${id}`]?.trim()) &&
      { tier: "staff_child", asked: { name: `staff:${id}`, job: `staffJob:${id}` } },
      feedersOf(school, answers.grade).includes(answers[`continuity:${id}`] ?? "") &&
      { tier: "continuity", asked: { school: `continuity:${id}` } },
    ];
    return claims.flatMap((claim) => claim ? { ...claim, schoolId: id } : []);
  });
}

/** What was typed, in the shape of a submission. An answer that the form no longer shows is left out. */
export function asTyped(asking: Asking): Record<Exclude<keyof Submission, "applicationId">, Json> {
  const { answers, round } = asking;
  const { givenName, familyName, preferredName, street, city, zip, pin, name, relationship, phone, email } = answers;
  const born = readDateParts(answers.birthDate);
  const birthDate = round.questionsBefore.includes("birthDate") && "date" in born ? born.date : null;
  return {
    roundId: round.id,
    knownChildId: knownChildOf(answers),
    child: { givenName, familyName, preferredName, birthDate },
    grade: answers.grade,
    currentSchool: round.questionsBefore.includes("currentSchool") ? answers.currentSchool : "",
    programIds: chosenPrograms(asking).map(({ program }) => program.id),
    claims: claimsIn(asking).map(({ asked, ...claim }) => ({
      ...claim,
      details: Object.fromEntries(Object.entries(asked).map(([detail, id]) => [detail, answers[id] ?? ""])),
    })),
    guardian: answers.contactsKept ? null : {
      ...{ name, relationship, phone, email, contactBy: answers.contactBy },
      address: { street, city, zip, ...pin && { pin } },
      language: answers.language === PAGE_LANGUAGE ? language.get() : answers.language,
      interpreter: answers.wantsInterpreter === "yes" ? answers.interpreter : "",
    },
    secondGuardian: answers.hasSecondGuardian === "yes" && !answers.contactsKept ? answers.secondGuardian : "",
    wantsBus: answers.wantsBus ? answers.wantsBus === "yes" : null,
    documents: answers.documents,
    answers: Object.fromEntries(round.extraQuestions.map(({ id }) => [id, answers[`extra:${id}`] ?? ""])),
  };
}

/** What the server's rules cannot see, because it is about the form: a yes with nothing after it, or half a date. */
function problemsOfForm(asking: Asking): Problem<Answers>[] {
  const { answers, round } = asking;
  const problems: Problem<Answers>[] = [];
  const refuse = (id: Id, reason: Reason): number => problems.push({ id, message: tReason(reason) });

  if (!answers.shared) problems.push({ id: "shared", message: t("apply.sharedMissing") });
  const born = readDateParts(answers.birthDate);
  if ("code" in born) refuse("birthDate", born);
  else if (isFutureDate(born.date, Date.now())) refuse("birthDate", { code: "birthDateFuture" });

  const chosen = chosenPrograms(asking);
  if (chosen.length > round.maxChoices) {
    refuse("programIds", { code: "tooManyChoices", params: { max: round.maxChoices } });
  }
  const far = chosen.find((offered) => isOutOfReach(asking, offered));
  if (far) problems.push({ id: "programIds", message: t("apply.removeOutside", { school: far.school.name }) });

  const tiers = claimsIn(asking).map(({ tier }) => tier);
  const first = chosen[0]?.school.id;
  if (!tiers.includes("sibling")) problems.push({ id: `sibling:${first}`, message: t("apply.siblingMissing") });
  if (!answers.twinName.trim()) problems.push({ id: "twinName", message: t("apply.twinMissing") });
  if (!tiers.includes("staff_child")) problems.push({ id: `staff:${first}`, message: t("apply.staffMissing") });
  if (!answers.interpreter.trim()) problems.push({ id: "interpreter", message: t("apply.interpreterMissing") });
  if (!answers.secondGuardian.trim()) refuse("secondGuardian", { code: "secondGuardianInvalid" });

  for (const question of round.extraQuestions) {
    const id = `extra:${question.id}` as const;
    // Staff can enter only what the paper says.
    const required = question.required && asking.kind !== "paper";
    const reason = problemWith({ ...question, required, label: ownText(question.label) }, answers[id]);
    if (reason) refuse(id, reason);
  }
  const asked = new Set(applicationSteps(asking).flatMap(({ questions }) => questions.map(({ id }) => id)));
  return problems.filter(({ id }) => asked.has(id));
}

function questionAt(asking: Asking, path: readonly PropertyKey[]): Id {
  const [part, index] = path;
  const last = String(path.at(-1));
  if (part === "claims") return claimsIn(asking)[index as number]?.asked[last] ?? "programIds";
  if (part === "answers") return `extra:${last}`;
  if (part === "documents") return part;
  // Every other answer has the name of the last part of its path.
  return path.includes("pin") ? "pin" : last as Id;
}

/** The server's own rules, applied to what was typed. They are large, so the form loads them after it has appeared. */
export function checkAnswers(applicationId: string, asking: Asking): Checked {
  const { data, error } = submission.safeParse({ applicationId, ...asTyped(asking) });
  const problems = [
    ...problemsOfForm(asking),
    ...(error?.issues ?? []).map((issue) => ({
      id: questionAt(asking, issue.path),
      message: tReason(reasonOf(issue)),
    })),
  ];
  return problems.length > 0 ? { problems } : { problems, submission: data };
}
