import type { Workflow } from "../../../schema/workflows/definition.ts";
import { jsonb } from "../../db/connect.ts";
import { transact, type Work } from "../../db/work.ts";
import { log } from "../../log.ts";
import type { Services } from "../../services.ts";
import { actOn, type Cause } from "./act.ts";
import { startDeadlineRuns } from "./deadlines.ts";
import { isNotBeingPublished } from "./places.ts";
import { addToTasks, raiseWorkflowTasks, recountTasks, taskCauses } from "./raise-tasks.ts";

export const RUNS_PER_BATCH = 500;

/** A run ends in the transaction that queues its messages and raises its task, so it acts once. Says whether more may wait. */
async function runBatch(work: Work, id: string): Promise<boolean> {
  const { sql, now } = work;
  // Two servers take turns, and switching off stops the next batch.
  const [row] = await sql<{ definition: Workflow; on_since: Date }[]>`
    select definition, on_since from private.workflows where id = ${id} and on_since is not null for update`;
  if (!row) return false;
  const workflow = row.definition;
  const runs = await sql<(Cause & { id: string })[]>`
    select r.id, r.subject_id as "subjectId", r.deadline, r.deadline is null and exists (
      select from private.workflow_runs later
      where later.subject_id = r.subject_id and later.workflow_id = r.workflow_id
        and (later.caused_at, later.id) > (r.caused_at, r.id)
    ) as "isRepeated"
    from private.workflow_runs r
    where r.workflow_id = ${id} and r.outcome = 'waiting' and r.due_at <= ${new Date(now)}
      and r.caused_at >= ${row.on_since} and ${isNotBeingPublished(sql, sql`r.child_id`)}
    -- A child's choices stay in one batch, where they can share a message.
    order by r.due_at, r.child_id fetch first (${RUNS_PER_BATCH}::int) rows with ties`;
  if (runs.length === 0) return false;

  const acted = await actOn(work, workflow, runs, { dryRun: false });
  const causeOf = taskCauses(id, now);
  const ended = acted.map(({ outcome, messages, emptyTokens, tasks }, index) => ({
    ...{ id: runs[index]!.id, outcome, emptyTokens, messages: messages.length },
    cause: tasks[0] && causeOf(tasks[0]),
    choiceIds: tasks.map(({ choiceId }) => choiceId),
  }));
  await sql`
    update private.workflow_runs r set outcome = e.outcome, ended_at = ${new Date(now)}, messages = e.messages,
      empty_tokens = e."emptyTokens", task_cause = e.cause, choice_ids = e."choiceIds"
    from jsonb_to_recordset(${jsonb(sql, ended)})
      as e(id bigint, outcome text, messages int, "emptyTokens" jsonb, cause text, "choiceIds" text[])
    where r.id = e.id`;
  const causes = new Set(ended.flatMap(({ cause }) => cause ?? []));
  const isFull = runs.length >= RUNS_PER_BATCH;
  if (causes.size > 0) {
    // Counting again drops the choices that have gone since, but reads the whole day's runs, so only a last batch does.
    const counts = isFull ? await addToTasks(work, runs.map(({ id }) => id)) : await recountTasks(work, [...causes]);
    await raiseWorkflowTasks(work, workflow, counts);
  }
  return isFull;
}

/** Ends a run that was being started at the moment its workflow was switched off. */
async function cancelStrays({ sql, now }: Work): Promise<void> {
  await sql`
    update private.workflow_runs r set outcome = 'cancelled', ended_at = ${new Date(now)}
    where outcome = 'waiting'
      and not exists (select from private.workflows where id = r.workflow_id and on_since <= r.caused_at)`;
}

/** Does whatever is due. A workflow that fails holds up no other, and its runs wait for the next sweep. */
export async function sweepWorkflows(services: Services): Promise<void> {
  await transact(services, cancelStrays);
  const active = await services.sql<{ id: string }[]>`select id from private.workflows where on_since is not null`;
  for (const { id } of active) {
    try {
      await transact(services, (work) => startDeadlineRuns(work, id));
      let more = true;
      while (more) more = await transact(services, (work) => runBatch(work, id));
    } catch (err) {
      log.error({ err, category: "jobs", workflowId: id }, "a workflow failed and will be tried again");
    }
  }
}
