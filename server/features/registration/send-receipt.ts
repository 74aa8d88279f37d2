import { fullName } from "../../../schema/children/names.ts";
import { DAY_MS, formatCalendarDate, formatMoment } from "../../../schema/core/dates.ts";
import { unanswered } from "../../../schema/rounds/extra-questions.ts";
import type { Row } from "../../../schema/tables.ts";
import { jsonb } from "../../db/connect.ts";
import { transact, type Work } from "../../db/work.ts";
import type { Services } from "../../services.ts";
import { lockMailbox, mailboxOf } from "../guardians/unproven-contact.ts";
import { type Way, waysTo } from "../guardians/ways.ts";
import { type Message, sendMessages } from "../messages/send.ts";
import { DAILY_TO_UNPROVEN } from "../messages/withhold.ts";
import { type Writer, writerFor } from "../templates/writer.ts";

type Facts =
  & Pick<Row<"applications">, "id" | "code" | "grade" | "late" | "answers" | "childId" | "guardianId">
  & Pick<Row<"children">, "givenName" | "familyName" | "preferredName" | "birthDate">
  & Pick<Row<"rounds">, "yearId" | "timeZone" | "status" | "extraQuestions">
  & { receivedAt: Date; language: string };

type Owed = Facts & { to: Way; mailbox: string | null };

/** Those that have had no receipt, and whose guardian's link is still verified. The oldest first. */
async function owedAmong(work: Work, applicationIds: string[]): Promise<Owed[]> {
  const found = await work.sql<Facts[]>`
    select a.id, a.code, a.grade, a.late, a.child_id as "childId", a.guardian_id as "guardianId",
      a.received_at as "receivedAt", g.language, r.year_id as "yearId", r.time_zone as "timeZone",
      c.given_name as "givenName", c.family_name as "familyName", c.preferred_name as "preferredName",
      c.birth_date as "birthDate", a.answers, r.status, r.extra_questions as "extraQuestions"
    from applications a join guardians g on g.id = a.guardian_id
    join guardianships link on (link.child_id, link.guardian_id, link.status) = (a.child_id, g.id, 'verified')
    join children c on c.id = a.child_id join rounds r on r.id = a.round_id
    where a.id = any(${applicationIds}) and not exists (
      select from private.receipt_messages m where (m.application_id, m.received_at) = (a.id, a.received_at)
    )
    order by a.received_at, a.id`;
  const ways = await waysTo(work, found.map(({ guardianId }) => guardianId));
  return found.map((facts) => {
    const to = ways.get(facts.guardianId)!;
    return { ...facts, to, mailbox: to.unproven ? mailboxOf(to.to) : null };
  });
}

/** Marks them as dealt with. Leaves out any that another job got to first, or whose address has had enough for a day. */
async function takeTurns(work: Work, owed: readonly Owed[]): Promise<Owed[]> {
  const { sql, now } = work;
  const mailboxes = [...new Set(owed.flatMap(({ mailbox }) => mailbox ?? []))].sort();
  await Promise.all(mailboxes.map((mailbox) => lockMailbox(work, mailbox)));
  const counts = await sql<{ mailbox: string; count: number }[]>`
    select mailbox, count(*)::int from private.receipt_messages
    where mailbox = any(${mailboxes}::text[]) and at > ${new Date(now - DAY_MS)} group by 1`;
  const today = new Map(counts.map(({ mailbox, count }) => [mailbox, count]));
  const allowed = new Set<Owed>();
  for (const each of owed) {
    const sent = each.mailbox && today.get(each.mailbox) || 0;
    if (sent < DAILY_TO_UNPROVEN) allowed.add(each);
    if (each.mailbox) today.set(each.mailbox, sent + 1);
  }

  const rows = owed.map((each) => ({ id: each.id, mailbox: allowed.has(each) ? each.mailbox : null }));
  const first = await sql<{ id: string }[]>`
    insert into private.receipt_messages (application_id, received_at, mailbox, at)
    select id, (select received_at from applications where id = n.id), mailbox, ${new Date(now)}
    from jsonb_to_recordset(${jsonb(sql, rows)}) as n(id text, mailbox text)
    on conflict do nothing returning application_id as id`;
  return [...allowed].filter((each) => first.some(({ id }) => id === each.id));
}

/**
 * Anyone can type a stranger's address into the form, so only a proven one is sent anything that was typed. The
 * schools are never listed: staff can change a guardian's address, and must not learn a ranking.
 */
function receiptFor({ config }: Work, t: Writer, owed: Owed): Message {
  const { to, code, birthDate } = owed;
  const proven = !to.unproven;
  const canAnswer = owed.status === "open" || owed.status === "closed";
  const lacksAnswer = canAnswer && unanswered(owed.extraQuestions, owed.answers).length > 0;
  const details = [
    proven && t.part("receipt", "child", { student_name: fullName(owed) }),
    proven && to.channel === "mail" && birthDate &&
    t.part("receipt", "born", { date: formatCalendarDate(birthDate, t.language) }),
  ];
  return {
    ...t.message("receipt", to, {
      confirmation_code: code,
      time: formatMoment(owed.receivedAt.getTime(), owed.timeZone, t.language),
      child_details: details.filter(Boolean).join("\n"),
      grade: owed.grade,
      year: owed.yearId,
      late_note: owed.late && t.part("receipt", "late"),
      answer_note: lacksAnswer && t.part("receipt", "unanswered"),
      link: `${config.publicUrl}/confirmation/${code}`,
      stranger_note: !proven && t.part("receipt", "notYours"),
    }),
    about: { guardianId: owed.guardianId, childIds: [owed.childId] },
    immediate: true,
  };
}

export async function sendReceipts(services: Services, all: { applicationId: string }[]): Promise<void> {
  await transact(services, async (work) => {
    const due = await takeTurns(work, await owedAmong(work, all.map(({ applicationId }) => applicationId)));
    const messages: Message[] = [];
    for (const [language, speakers] of Map.groupBy(due, (owed) => owed.language)) {
      const t = await writerFor(work, language);
      messages.push(...speakers.map((owed) => receiptFor(work, t, owed)));
    }
    await sendMessages(work, messages);
  });
}

export function sendReceipt(services: Services, data: { applicationId: string }): Promise<void> {
  return sendReceipts(services, [data]);
}
