import * as z from "zod";
import { CHOICE_STATUSES } from "../../../schema/applications/statuses.ts";
import type { Figures, Letter, Mailing, Page, Preview, Unreached } from "../../../schema/mailings/answers.ts";
import type { InboxMessage } from "../../../schema/messages/inbox.ts";
import {
  channel,
  count,
  flag,
  isoMoment,
  language,
  moment,
  namedRecord,
  shapeOf,
  text,
  texts,
  windowOf,
} from "./parts.ts";

const standing = z.enum([...CHOICE_STATUSES, "projected"]);
const children = z.array(namedRecord);

export const preview = shapeOf<Preview>()(z.object({
  fingerprint: text,
  messages: count,
  children: count,
  standings: z.partialRecord(standing, count),
  channels: z.partialRecord(channel, count),
  untranslated: z.partialRecord(language, count),
  unsubscribed: count,
  unnamed: count,
  gone: count,
  withoutGuardian: children,
  empty: z.array(z.object({ token: text, children })),
  warnings: z.array(z.object({ kind: z.enum(["notSeated", "seated", "repeat"]), children })),
  samples: z.array(z.object({ language, channel, guardian: text, subject: text, body: text })),
  listed: z.array(namedRecord.extend({ school: text, standing })),
}));

const counts = z.object({
  queued: count,
  sent: count,
  failed: count,
  bounced: count,
  withheld: count,
  cancelled: count,
  kept: count,
  delivered: count,
  clicked: count,
});

export const mailings = shapeOf<{ now: number; mailings: Mailing[] }>()(z.object({
  now: moment,
  mailings: z.array(counts.extend({
    id: text,
    subject: text,
    audience: text,
    author: text,
    size: count,
    status: z.enum(["waiting", "started", "cancelled", "stopped"]),
    fault: text.nullable(),
    startsAt: moment,
    letters: count,
  })),
}));

export const figures = shapeOf<Figures>()(z.object({
  total: counts,
  channels: z.array(counts.extend({ channel })),
  kinds: z.array(counts.extend({ name: text })),
}));

export const unreached = shapeOf<Page<Unreached>>()(windowOf(z.object({
  guardianId: text,
  name: text,
  phone: text,
  language: text,
  interpreter: text,
  children: texts,
  messages: z.array(
    z.object({ id: text, subject: text.nullable(), channel, fault: text.nullable(), bounced: flag, at: moment }),
  ),
})));

export const letters = shapeOf<Page<Letter>>()(windowOf(
  z.object({ id: text, to: text, from: text, language: text.nullable(), subject: text, body: text }),
));

export const subscription = z.object({ unsubscribed: flag });

export const inbox = shapeOf<InboxMessage[]>()(z.array(z.object({
  id: text,
  channel: z.enum(["mail", "text"]),
  to: text,
  subject: text,
  body: text,
  queuedAt: isoMoment,
})));
