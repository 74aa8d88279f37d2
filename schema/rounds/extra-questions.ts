import type { Reason } from "../core/errors.ts";

/** A question that an admin wrote for one round. It is shown as written, in every language. */
export type ExtraQuestion = {
  id: string;
  label: string;
  kind: "text" | "choice" | "yesNo";
  /** Empty unless it is a choice. */
  options: string[];
  required: boolean;
  /** Before an offer it is on the form; after one, with the registration checklist. */
  when: "before" | "after";
};

/** By the question's id: the text, the chosen option, "yes" or "no". An unanswered question has no entry. */
export type ExtraAnswers = Record<string, string>;

export function extrasAsked(questions: readonly ExtraQuestion[], when: ExtraQuestion["when"]): ExtraQuestion[] {
  return questions.filter((question) => question.when === when);
}

/** Leaves out blanks, and answers to anything that is not asked. */
export function answersTo(questions: readonly ExtraQuestion[], given: Partial<ExtraAnswers>): ExtraAnswers {
  return Object.fromEntries(questions.flatMap(({ id }) => given[id]?.trim() ? [[id, given[id].trim()]] : []));
}

/**
 * The form's required questions that an application has no answer to. It is accepted all the same: it may have been
 * written on paper, or offline before the question was required.
 */
export function unanswered(questions: readonly ExtraQuestion[], given: Partial<ExtraAnswers>): ExtraQuestion[] {
  return extrasAsked(questions, "before").filter(({ id, required }) => required && !given[id]);
}

export function problemWith({ label, kind, options, required }: ExtraQuestion, answer = ""): Reason | undefined {
  const params = { question: label };
  if (answer.trim() === "") return required ? { code: "answerMissing", params } : undefined;
  const listed = kind === "text" || (kind === "yesNo" ? ["yes", "no"] : options).includes(answer);
  return listed ? undefined : { code: "answerNotListed", params };
}

/** For staff, in English. */
export function answerInWords({ kind }: ExtraQuestion, answer: string): string {
  return kind === "yesNo" && answer === "yes" ? "Yes" : kind === "yesNo" && answer === "no" ? "No" : answer;
}
