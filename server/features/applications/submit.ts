import { readContact } from "../../../schema/accounts/inputs.ts";
import type { Submission } from "../../../schema/applications/inputs.ts";
import { Refusal } from "../../../schema/core/errors.ts";
import type { OperationWork, Outcome } from "../../sync/handler.ts";
import { forgetDraft } from "../drafts/store.ts";
import { mailboxOf } from "../guardians/unproven-contact.ts";
import { receiveApplication } from "./receive.ts";

const MAX_APPLICATIONS_PER_ROUND = 20;

export async function submit(work: OperationWork, submission: Submission): Promise<Outcome> {
  await checkSender(work, submission);
  await forgetDraft(work, work.stamp.userId, submission.applicationId);
  const { code, late } = await receiveApplication(work, submission, { kind: "online" });
  return { result: { code, late } };
}

/** A known child's other guardian may be applying at the same moment. */
export function touchedBy({ knownChildId, applicationId, secondGuardian }: Submission): string[] | undefined {
  if (knownChildId) return;
  const invited = readContact(secondGuardian);
  return [`application ${applicationId}`, ...invited ? [`mailbox ${mailboxOf(invited)}`] : []];
}

async function checkSender({ sql, stamp: { userId } }: OperationWork, submission: Submission): Promise<void> {
  const lock = sql`select from users where id = ${userId} for no key update`;
  const read = sql<{ staff: boolean; sent: number }[]>`
    select
      exists (select from private.memberships where user_id = ${userId}) as staff,
      (
        select count(*)::int from applications a join guardians g on g.id = a.guardian_id
        where g.user_id = ${userId} and a.round_id = ${submission.roundId} and a.id <> ${submission.applicationId}
      ) as sent`;
  const [, [sender]] = await Promise.all([lock, read]);
  // Staff would become the child's guardian, and keep sight of the ranking.
  if (sender!.staff) throw new Refusal("staffCannotApply");
  if (sender!.sent >= MAX_APPLICATIONS_PER_ROUND) {
    throw new Refusal("tooManyApplications", { max: MAX_APPLICATIONS_PER_ROUND });
  }
}
