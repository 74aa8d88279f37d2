import { isLate } from "../../../schema/rounds/statuses.ts";
import type { Row } from "../../../schema/tables.ts";
import type { Work } from "../../db/work.ts";

type Round = Pick<Row<"rounds">, "id" | "status" | "closesAt">;

/** A family, as its application names it. */
export type Contacts = { email: string; phone: string };

export function contactKeys({ email, phone }: Contacts): string[] {
  return [email.toLowerCase(), phone.replace(/ ext\..*/, "")].filter(Boolean);
}

/** A family's own deadline: the round's, or a later one that staff gave it. */
export async function deadlineFor({ sql }: Pick<Work, "sql">, round: Round, family: Contacts): Promise<number> {
  const [own] = await sql<[{ closesAt: Date | null }]>`
    select max(closes_at) as "closesAt" from private.extensions
    where round_id = ${round.id} and contact = any(${contactKeys(family)}::text[])`;
  return Math.max(round.closesAt, Number(own.closesAt ?? 0));
}

/** `receivedAt` is in the past for paper. Nothing is on time for a lottery that has been frozen. */
export async function isLateFor(work: Work, round: Round, family: Contacts, receivedAt: number): Promise<boolean> {
  if (round.status === "frozen" || round.status === "published") return true;
  const closesAt = await deadlineFor(work, round, family);
  // Closing a round brings its deadline forward, so one that was waiting its turn by then is still on time.
  const byDateAlone = closesAt > round.closesAt || receivedAt < work.now || receivedAt < round.closesAt;
  return isLate({ status: byDateAlone ? "open" : round.status, closesAt }, receivedAt);
}
