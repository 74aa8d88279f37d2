import { GRADES } from "../../../schema/core/grades.ts";
import type { RoundSchool } from "../../../schema/rounds/open-round.ts";
import { gradeName } from "../../messages/grade-name.ts";
import type { Question } from "../../forms/questions.ts";
import { t } from "../../messages/translate.ts";
import { text } from "../../ui/typography.ts";
import type { Answers } from "../answers.ts";
import { yesOrNo } from "../extra-fields.ts";
import type { Asking, Step } from "../occasion.ts";
import { nameOf } from "./child.tsx";
import { chosenPrograms } from "./schools.tsx";

export function chosenSchools(asking: Asking): RoundSchool[] {
  return [...new Set(chosenPrograms(asking).map(({ school }) => school))];
}

/** The schools from which a pathway leads into this one. */
export function feedersOf({ pathways = [] }: RoundSchool, grade: string): string[] {
  return [...new Set(pathways.filter(({ toGrade }) => toGrade === grade).map(({ fromSchool }) => fromSchool))].sort();
}

export function claimSteps(asking: Asking): Step[] {
  const { answers } = asking;
  const schools = chosenSchools(asking);
  if (schools.length === 0) return [];
  const [title, name] = [t("apply.priorities"), nameOf(asking)];
  const hint = schools.length > 1 ? t("apply.emptyIfNone") : undefined;

  const siblings = schools.flatMap(({ id, name: school }): Question<Answers>[] => [
    { id: `sibling:${id}`, kind: "text", label: t("apply.siblingName", { school }), hint },
    ...schools.length === 1 || answers[`sibling:${id}`]?.trim()
      ? [
        {
          id: `siblingGrade:${id}`,
          kind: "select",
          label: t("apply.siblingGrade", { school }),
          placeholder: t("apply.choose"),
          options: GRADES.map((grade) => ({ value: grade, label: gradeName(grade) })),
        } as const,
        { id: `siblingNumber:${id}`, kind: "text", label: t("apply.siblingNumber", { school }) } as const,
      ]
      : [],
  ]);
  const staff = schools.flatMap(({ id, name: school }): Question<Answers>[] => [
    { id: `staff:${id}`, kind: "text", label: t("apply.staffName", { school }), hint },
    ...schools.length === 1 || answers[`staff:${id}`]?.trim()
      ? [{ id: `staffJob:${id}`, kind: "text", label: t("apply.staffJob", { school }) } as const]
      : [],
  ]);
  const continuity = schools.flatMap((school): Question<Answers>[] => {
    const feeders = feedersOf(school, answers.grade).map((feeder) => ({ value: feeder, label: feeder }));
    return feeders.length === 0 ? [] : [{
      id: `continuity:${school.id}`,
      kind: "radio",
      label: t("apply.continuity", { school: school.name }),
      options: [...feeders, { value: "no", label: t("apply.continuityNone") }],
    }];
  });

  const steps: Step[] = [{
    id: "sibling",
    title,
    prompt: t("prompt.sibling", { name }),
    intro: <p className={text({ muted: true })}>{t("apply.prioritiesIntro")}</p>,
    questions: [
      { id: "hasSibling", kind: "radio", label: t("apply.hasSibling"), options: yesOrNo() },
      ...answers.hasSibling === "yes" ? siblings : [],
    ],
  }, {
    id: "twin",
    title,
    prompt: t("prompt.twin", { name }),
    questions: [
      { id: "hasTwin", kind: "radio", label: t("apply.hasTwin"), hint: t("apply.hasTwinHint"), options: yesOrNo() },
      ...answers.hasTwin === "yes" ? [{ id: "twinName", kind: "text", label: t("apply.twinName") } as const] : [],
    ],
  }, {
    id: "staff",
    title,
    prompt: t("prompt.staff"),
    questions: [
      { id: "hasStaff", kind: "radio", label: t("apply.hasStaff"), options: yesOrNo() },
      ...answers.hasStaff === "yes" ? staff : [],
    ],
  }, { id: "continuity", title, prompt: t("prompt.continuity", { name }), questions: continuity }];
  return steps.filter(({ questions }) => questions.length > 0);
}
