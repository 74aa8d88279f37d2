import { randomBytes, randomInt } from "node:crypto";
import { makeCode } from "../../../schema/applications/confirmation-code.ts";
import type { Submission } from "../../../schema/applications/inputs.ts";
import { APPLICATION_LIFECYCLE } from "../../../schema/applications/statuses.ts";
import { Refusal } from "../../../schema/core/errors.ts";
import { answersTo, extrasAsked } from "../../../schema/rounds/extra-questions.ts";
import { db, type Row } from "../../../schema/tables.ts";
import type { OperationWork } from "../../sync/handler.ts";
import { addChild } from "../children/add-child.ts";
import { changeGuardian, linkOfSender } from "../children/family-edits.ts";
import { inviteGuardian } from "../guardians/invite-guardian.ts";
import { recordHistory } from "../history/record.ts";
import { type Contacts, isLateFor } from "../rounds/deadline-for.ts";
import { holdRounds } from "../rounds/move-round.ts";
import { attachDocuments, shareDocuments } from "./documents.ts";
import { lockChildren } from "./move-choices.ts";
import { addChoices, schoolsOfList } from "./ranking.ts";
import { stateClaims } from "./stated-claims.ts";

/** Online, the sender is the guardian. Otherwise they are staff, who say when the school received it. */
export type Origin = { kind: "online" } | { kind: "paper" | "phone"; receivedAt: number };

export type Received = { code: string; late: boolean; childId: string; guardianId: string };

/** The one way in for an application, whoever typed it. */
export async function receiveApplication(
  work: OperationWork,
  submission: Submission,
  origin: Origin,
): Promise<Received> {
  const { tx, sql } = work;
  const { roundId, grade, programIds } = submission;
  const receivedAt = origin.kind === "online" ? work.now : origin.receivedAt;
  const round = await holdRound(work, roundId);
  if (round.status === "draft" || receivedAt < round.opensAt) throw new Refusal("roundNotOpen");
  const sent = await sql`select from applications where id = ${submission.applicationId}`;
  if (sent.length > 0) throw new Refusal("alreadySubmitted");
  const schoolIds = await schoolsOfList(work, round, grade, programIds);

  const { childId, guardianId, withdrawn } = await familyOf(work, round, submission, origin);
  const id = withdrawn?.id ?? submission.applicationId;
  const application = { id, roundId, childId, guardianId };
  const code = withdrawn?.code ?? makeCode(randomInt);
  const [contacts] = await sql<[Contacts & { language: string }]>`
    select email, phone, language from guardians where id = ${guardianId}`;
  const late = await isLateFor(work, round, contacts, receivedAt);
  // An answer to a question that the round may not ask yet is not stored.
  await tx.mutate.applications[withdrawn ? "update" : "insert"]({
    ...application,
    code,
    status: APPLICATION_LIFECYCLE.submit.to,
    grade,
    currentSchool: round.questionsBefore.includes("currentSchool") ? submission.currentSchool : "",
    wantsBus: submission.wantsBus,
    answers: answersTo(extrasAsked(round.extraQuestions, "before"), submission.answers),
    origin: origin.kind,
    late,
    claimedAt: work.claimedAt,
    receivedAt,
    registers: {},
  });
  if (origin.kind !== "online") await sql`update applications set entered_by = ${work.stamp.userId} where id = ${id}`;
  if (withdrawn) {
    // The draw id stays, so that withdrawing is no way to draw again.
    await tx.mutate.rankings.update({ applicationId: id, programIds, proposals: [] });
    await sql`delete from claims where application_id = ${id}`;
    await sql`delete from choices where application_id = ${id}`;
  } else {
    const [drawId, salt] = [randomBytes(16).toString("hex"), randomBytes(16).toString("hex")];
    await tx.mutate.rankings.insert({ applicationId: id, childId, programIds, proposals: [], drawId, salt });
  }
  await recordHistory(withdrawn ? await afterEarlierEntries(work, childId) : work, [{
    event: "application.submitted",
    subjectId: id,
    childId,
    details: origin.kind === "online" ? { late } : { late, origin: origin.kind },
    scopes: schoolIds,
    family: true,
  }]);
  if (submission.claims.length > 0) await stateClaims(work, application, guardianId, submission.claims, schoolIds);
  await attachDocuments(work, application, submission.documents, schoolIds);
  if (submission.secondGuardian) {
    const { language } = contacts;
    await inviteGuardian(work, { childId, inviterId: guardianId, contact: submission.secondGuardian, language });
  }

  await Promise.all([
    work.enqueue("application.receipt", { applicationId: id }),
    work.enqueue("duplicates.find", { childId }),
    work.enqueue("residency.check", { guardianId }),
  ]);
  await addChoices(work, application, programIds);
  if (withdrawn) await shareDocuments(work, id);
  return { code, late, childId, guardianId };
}

/** A submission is dated by its request, which may also have brought the withdrawal that it follows. */
async function afterEarlierEntries(work: OperationWork, childId: string): Promise<OperationWork> {
  const [{ at }] = await work.sql<[{ at: Date }]>`select max(at) as at from history where child_id = ${childId}`;
  return { ...work, now: Math.max(work.now, Number(at) + 1) };
}

/** The round, held at its present stage until the transaction ends. */
export async function holdRound(work: OperationWork, roundId: string): Promise<Row<"rounds">> {
  const [found] = await work.sql<{ yearId: string }[]>`select year_id as "yearId" from rounds where id = ${roundId}`;
  if (!found) throw new Refusal("notFound");
  return (await holdRounds(work, found.yearId)).find(({ id }) => id === roundId)!;
}

/** `withdrawn` is a known child's earlier application in the round, which this one revives. */
async function familyOf(
  work: OperationWork,
  round: Row<"rounds">,
  { knownChildId: childId, child, guardian }: Submission,
  origin: Origin,
): Promise<{ childId: string; guardianId: string; withdrawn?: Row<"applications"> }> {
  if (!childId) {
    if (!guardian) throw new Refusal("guardianNameMissing");
    const birthDate = round.questionsBefore.includes("birthDate") ? child.birthDate : null;
    return await addChild(work, { ...child, birthDate }, guardian, origin.kind === "online" ? work.stamp.userId : null);
  }
  const link = await linkOfSender(work, childId);
  await lockChildren(work, [childId]);
  const earlier = await work.tx.run(db.applications.where("childId", childId).where("roundId", round.id).one());
  if (earlier && earlier.status !== "withdrawn") throw new Refusal("childAlreadyApplied");
  if (earlier && round.status !== "open" && round.status !== "closed") throw new Refusal("editsClosed");
  if (guardian) await changeGuardian(work, link, guardian);
  return { childId, guardianId: link.guardianId, withdrawn: earlier };
}
