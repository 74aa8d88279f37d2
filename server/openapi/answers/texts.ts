// The words that admins can edit: templates, pages and translations.
import * as z from "zod";
import type { AssistantStatus } from "../../../schema/assistant/request.ts";
import type { PageTexts } from "../../../schema/pages/pages.ts";
import type { Template, Version } from "../../../schema/templates/template.ts";
import { TRANSLATED, type WordingRecords } from "../../../schema/wording/corrections.ts";
import type { Wording } from "../../../schema/wording/texts.ts";
import { count, flag, language, moment, namedRecord, nothing, shapeOf, text, texts } from "./parts.ts";

const words = z.object({ subject: text, body: text, sms: text.optional(), parts: z.record(text, text).optional() });
const current = z.object({ words, version: count, isBuiltIn: flag, machine: flag, stale: flag });

export const templates = shapeOf<Template[]>()(z.array(namedRecord.extend({
  kind: z.enum(["builtIn", "own"]),
  scopeId: text,
  archived: flag,
  languages: z.object({ en: current, es: current.optional(), hmn: current.optional(), so: current.optional() }),
})));

export const versions = shapeOf<Version[]>()(z.array(z.object({
  language,
  version: count,
  words: words.nullable(),
  machine: flag,
  restoredFrom: count.nullable(),
  assisted: flag,
  savedBy: text,
  savedAt: moment,
})));

export const assistant = shapeOf<AssistantStatus>()(
  z.union([z.object({ model: nothing }), z.object({ model: text, host: text })]),
);

export const page = shapeOf<PageTexts>()(
  z.record(language, z.object({ body: text.nullable(), version: count, updatedAt: moment.nullable() })),
);

export const wording = shapeOf<Wording>()(z.object({ corrections: z.record(text, text), reviewedEditions: texts }));

export const wordingRecords = shapeOf<WordingRecords>()(z.object({
  corrections: z.array(z.object({ language, key: text, text, source: text, by: text, at: moment })),
  reviews: z.array(
    z.object({ language: z.enum(TRANSLATED), reviewer: text, by: text, at: moment, editions: texts, seen: texts }),
  ),
  ownTexts: z.array(z.object({ text, place: text })),
}));
