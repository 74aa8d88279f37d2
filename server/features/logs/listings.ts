import { DAY_MS } from "../../../schema/core/dates.ts";
import type { ErrorFilter, SystemFilter } from "../../../schema/logs/inputs.ts";
import {
  type ErrorGroup,
  type ErrorRecord,
  GROUPS_LISTED,
  OCCURRENCES_LISTED,
  type SystemGroup,
  type SystemListing,
  type SystemRecord,
} from "../../../schema/logs/records.ts";
import type { Services } from "../../services.ts";

/** The filters choose the groups. A group's figures are always those of all its records. */
export async function errorGroups({ sql, now }: Services, filter: ErrorFilter): Promise<ErrorGroup[]> {
  const { search, days, type = null, severity = null, source = null } = filter;
  return await sql<ErrorGroup[]>`
    select fingerprint, min(error_name) as name, min(error_message) as message, min(error_type) as type,
      min(severity) as severity, min(coalesce(custom_data ->> 'endpoint', custom_data ->> 'job', url)) as url,
      sum(error_count)::int as count, count(distinct user_id)::int as users,
      min(occurred_at) as "firstSeen", max(occurred_at) as "lastSeen"
    from private.error_logs group by fingerprint
    having bool_or(
      received_at > ${new Date(now() - days * DAY_MS)}
      and error_type = coalesce(${type}, error_type) and severity = coalesce(${severity}, severity)
      and source = coalesce(${source}, source)
      and strpos(
        lower(concat_ws(' ', error_id, error_name, error_message, error_code, url, custom_data ->> 'endpoint')),
        lower(${search})
      ) > 0
    )
    order by max(occurred_at) desc, fingerprint limit ${GROUPS_LISTED}`;
}

/** The latest, after any whose ID was searched for. */
export async function errorsIn({ sql }: Services, fingerprint: string, search: string): Promise<ErrorRecord[]> {
  const rows = await sql<(ErrorRecord & { position: string })[]>`
    select * from private.error_logs where fingerprint = ${fingerprint}
    order by strpos(error_id, upper(${search})) > 0 desc, occurred_at desc, position desc limit ${OCCURRENCES_LISTED}`;
  return rows.map(({ position: _, ...record }) => record);
}

export async function systemGroups({ sql, now }: Services, filter: SystemFilter): Promise<SystemListing> {
  const { search, days, level = null, category = null } = filter;
  const groups = await sql<SystemGroup[]>`
    select fingerprint, min(level) as level, min(category) as category, min(message) as message,
      min(coalesce(details ->> 'type', details ->> 'job', details ->> 'route', details ->> 'fault')) as subject,
      sum(times)::int as count, min(logged_at) as "firstSeen", max(logged_at) as "lastSeen"
    from private.system_logs group by fingerprint
    having bool_or(
      logged_at > ${new Date(now() - days * DAY_MS)}
      and level = coalesce(${level}, level) and category = coalesce(${category}, category)
      and strpos(lower(message || ' ' || details::text), lower(${search})) > 0
    )
    order by max(logged_at) desc, max(id) desc limit ${GROUPS_LISTED}`;
  const categories = await sql<{ category: string }[]>`select distinct category from private.system_logs order by 1`;
  return { groups, categories: categories.map((row) => row.category) };
}

export async function eventsIn({ sql }: Services, fingerprint: string): Promise<SystemRecord[]> {
  return await sql<SystemRecord[]>`
    select id, level, category, message, details, user_id, academic_year, times, logged_at
    from private.system_logs where fingerprint = ${fingerprint} order by id desc limit ${OCCURRENCES_LISTED}`;
}
