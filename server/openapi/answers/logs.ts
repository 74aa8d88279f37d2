import * as z from "zod";
import { ERROR_TYPES, SEVERITIES } from "../../../schema/logs/classify.ts";
import {
  type DatabaseFacts,
  ERROR_SOURCES,
  type ErrorGroup,
  type ErrorRecord,
  LOG_LEVELS,
  type SystemListing,
  type SystemRecord,
} from "../../../schema/logs/records.ts";
import { CRUMB_KINDS } from "../../../schema/logs/report.ts";
import { count, flag, isoMoment, moment, shapeOf, text, texts } from "./parts.ts";

const maybe = text.nullable();
const [errorType, severity, level] = [z.enum(ERROR_TYPES), z.enum(SEVERITIES), z.enum(LOG_LEVELS)];
const group = z.object({ fingerprint: text, message: text, count, firstSeen: isoMoment, lastSeen: isoMoment });
const details = z.record(text, z.union([text, z.number(), flag]));
const crumbs = z.array(z.object({ at: moment, kind: z.enum(CRUMB_KINDS), what: text }));
const size = z.object({ width: z.number(), height: z.number() });

export const errorGroups = shapeOf<ErrorGroup[]>()(
  z.array(group.extend({ name: text, type: errorType, severity, url: maybe, users: count })),
);

export const errors = shapeOf<ErrorRecord[]>()(z.array(z.object({
  error_id: text,
  error_type: errorType,
  severity,
  source: z.enum(ERROR_SOURCES),
  error_name: text,
  error_message: text,
  error_stack: text,
  error_code: maybe,
  status_code: z.int().nullable(),
  user_id: maybe,
  user_email: maybe,
  user_role: maybe,
  school_id: maybe,
  session_id: maybe,
  session_duration: z.number().nullable(),
  app_version: text,
  environment: text,
  academic_year: maybe,
  feature: maybe,
  component: maybe,
  url: maybe,
  http_method: maybe,
  user_agent: maybe,
  viewport: size.nullable(),
  screen_info: size.extend({ pixelRatio: z.number() }).nullable(),
  breadcrumbs: crumbs,
  last_actions: crumbs,
  error_count: count,
  fingerprint: text,
  tags: texts,
  custom_data: details,
  occurred_at: isoMoment,
  received_at: isoMoment,
})));

export const systemGroups = shapeOf<SystemListing>()(z.object({
  groups: z.array(group.extend({ level, category: text, subject: maybe })),
  categories: texts,
}));

export const events = shapeOf<SystemRecord[]>()(z.array(z.object({
  id: text,
  level,
  category: text,
  message: text,
  details,
  user_id: maybe,
  academic_year: maybe,
  times: count,
  logged_at: isoMoment,
})));

export const database = shapeOf<DatabaseFacts>()(z.object({
  version: text,
  bytes: count,
  connections: count,
  migrations: z.array(z.object({ version: count, name: text, ranAt: isoMoment.nullable() })),
  tables: z.array(z.object({ name: text, rows: count, published: flag })),
  slots: z.array(z.object({ name: text, active: flag, walStatus: maybe, lagBytes: z.number().nullable() })),
  jobs: z.array(z.object({ name: text, state: text, count })),
}));
