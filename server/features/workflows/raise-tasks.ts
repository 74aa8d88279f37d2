import { DAY_MS } from "../../../schema/core/dates.ts";
import { wallTimeOf } from "../../../schema/rounds/wall-time.ts";
import type { Workflow } from "../../../schema/workflows/definition.ts";
import type { Work } from "../../db/work.ts";
import { type Cause, closeTasks, raiseTasks } from "../tasks/raise.ts";
import type { Place } from "./places.ts";

const prefixOf = (workflowId: string): string => `workflow:${workflowId}:`;

/** A school gets one task for each workflow, round and day, however many children it concerns. */
export function taskCauses(workflowId: string, now: number): (place: Place) => string {
  const days = new Map<string, string>();
  return ({ roundId, timeZone }) => {
    if (!days.has(timeZone)) days.set(timeZone, wallTimeOf(now, timeZone).slice(0, 10));
    return `${prefixOf(workflowId)}${roundId}:${days.get(timeZone)}`;
  };
}

type Count = Cause & { roundId: string; size: number };

/** The sizes of these tasks, from all of their runs. */
export function recountTasks({ sql }: Work, causes: string[]): Promise<Count[]> {
  return sql<Count[]>`
    select c.school_id as "schoolId", r.task_cause as cause, c.round_id as "roundId", count(distinct c.child_id)::int as size
    from private.workflow_runs r join choices c on c.id = any(r.choice_ids)
    where r.task_cause = any(${causes}::text[]) group by 1, 2, 3`;
}

/** The sizes of the tasks that these runs have joined: what they were, and the children who are new to them. */
export function addToTasks({ sql }: Work, runIds: string[]): Promise<Count[]> {
  // Each `offset 0` keeps its subquery a lookup by key: a backlog can be newer than the planner's statistics.
  return sql<Count[]>`
    with joined as (
      select r.id, r.child_id, r.task_cause, c.school_id, c.round_id
      from (select * from private.workflow_runs where child_id = any(array(
        select child_id from private.workflow_runs where id = any(${runIds}::bigint[])
      )) offset 0) r,
        lateral (select school_id, round_id from choices where id = any(r.choice_ids) offset 0) c
    ), added as (
      select school_id, task_cause, round_id from joined group by school_id, task_cause, round_id, child_id
      having bool_and(id = any(${runIds}::bigint[]))
    )
    select a.school_id as "schoolId", task_cause as cause, a.round_id as "roundId", count(*)::int + coalesce((
      select size from tasks t where (t.school_id, t.cause) = (a.school_id, task_cause) and not t.cause_gone
    ), 0) as size
    from added a group by a.school_id, task_cause, a.round_id`;
}

export async function raiseWorkflowTasks({ sql, now }: Work, workflow: Workflow, counts: Count[]): Promise<void> {
  await raiseTasks(
    sql,
    now,
    counts.map(({ schoolId, cause, roundId, size }) => ({
      ...{ schoolId, cause, roundId, size, category: workflow.taskCategory, priority: workflow.taskPriority },
      title: `${workflow.taskTitle} (${size.toLocaleString("en-US")} ${size === 1 ? "child" : "children"})`,
      href: `/school/follow-up?task=${encodeURIComponent(cause)}`,
      dueOn: new Date(Date.parse(cause.slice(-10)) + workflow.taskDays * DAY_MS).toISOString().slice(0, 10),
    })),
  );
}

export async function closeWorkflowTasks({ sql, now }: Work, workflowId: string): Promise<void> {
  const raised = await sql<Cause[]>`
    select school_id as "schoolId", cause from tasks where starts_with(cause, ${prefixOf(workflowId)})`;
  await closeTasks(sql, now, raised);
}
