import * as z from "zod";
import {
  type BuiltInDryRun,
  type DryRun,
  type FollowUp,
  OUTCOMES,
  type Page,
  type Run,
  type Sent,
  type WorkflowList,
} from "../../../schema/workflows/answers.ts";
import { workflowInput } from "../../../schema/workflows/definition.ts";
import { channel, count, flag, keyOf, moment, namedRecord, shapeOf, text, texts } from "./parts.ts";

const outcome = keyOf(OUTCOMES);
const outcomes = z.partialRecord(outcome, count);
const aboutStudent = z.object({ id: text, student: text, at: moment });
const run = aboutStudent.extend({ outcome, messages: count, emptyTokens: texts, tasks: count });
const sent = aboutStudent.extend({ channel: text, status: text });
const previews = z.array(z.object({ language: text, subject: text, body: text }));

export const workflows = shapeOf<WorkflowList>()(z.object({
  own: z.array(z.object({ workflow: workflowInput, active: flag, outcomes })),
  builtIn: z.array(
    namedRecord.extend({ when: text, active: flag, timings: z.record(text, z.number()), messages: count }),
  ),
  templates: z.array(namedRecord.extend({
    archived: flag,
    languages: texts,
    phrases: z.object({ acceptance: texts, refusal: texts }),
  })),
}));

export const history = shapeOf<Page<Run> | Page<Sent>>()(z.union([
  z.object({ entries: z.array(run), more: flag }),
  z.object({ entries: z.array(sent), more: flag }).describe("Of a built-in workflow."),
]));

export const dryRun = shapeOf<DryRun>()(
  z.object({ isCut: flag, outcomes, messages: count, schools: count, sample: z.array(run), previews }),
);

export const builtInDryRun = shapeOf<BuiltInDryRun>()(z.object({
  isCut: flag,
  isComing: flag,
  channels: z.partialRecord(channel, count),
  sample: z.array(sent.omit({ status: true })),
  previews,
}));

export const followUp = shapeOf<FollowUp>()(z.object({
  title: text,
  children: z.array(z.object({ choiceId: text, name: text, grade: text })),
  total: count,
}));
