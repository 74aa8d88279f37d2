import { Refusal } from "../../../schema/core/errors.ts";
import type { Grade } from "../../../schema/core/grades.ts";
import type { Row } from "../../../schema/tables.ts";
import { jsonb } from "../../db/connect.ts";
import { writeOrPile } from "../../db/pile.ts";
import type { Work } from "../../db/work.ts";

export type Ranked = Pick<Row<"applications">, "id" | "roundId" | "childId">;

/** The schools of a list that the round can take, in an order that says nothing of the list's. */
export async function schoolsOfList(
  { sql }: Work,
  round: Row<"rounds">,
  grade: Grade,
  programIds: readonly string[],
): Promise<string[]> {
  if (programIds.length > round.maxChoices) throw new Refusal("tooManyChoices", { max: round.maxChoices });
  const programs = await sql<{ schoolId: string }[]>`
    select p.school_id as "schoolId"
    from programs p join round_schools s on s.school_id = p.school_id and s.round_id = ${round.id}
    where p.id = any(${[...programIds]}) and p.year_id = ${round.yearId} and p.grade = ${grade}`;
  if (programs.length < programIds.length) throw new Refusal("programUnavailable");
  return [...new Set(programs.map(({ schoolId }) => schoolId))].sort();
}

/** Those that still have the child in view. One that the family has left learns nothing more. */
export async function schoolsChosen({ sql }: Work, applicationId: string): Promise<string[]> {
  const rows = await sql<{ id: string }[]>`
    select distinct school_id as id from choices
    where application_id = ${applicationId} and status not in ('withdrawn', 'declined', 'rejected', 'expired') order by id`;
  return rows.map(({ id }) => id);
}

/** Do this last: it locks counts that every applicant to these programs needs. */
export async function addChoices(work: Work, { id, roundId, childId }: Ranked, programIds: string[]): Promise<void> {
  await writeOrPile(work, insertChoices, programIds.map((programId) => ({ id, roundId, childId, programId })));
}

async function insertChoices({ sql }: Work, rows: readonly (Ranked & { programId: string })[]): Promise<void> {
  await sql`
    insert into choices (id, application_id, program_id, school_id, round_id, child_id, status)
    select a.id || ':' || p.id, a.id, p.id, p.school_id, a."roundId", a."childId", 'pending'
    from jsonb_to_recordset(${jsonb(sql, rows)}) as a(id text, "roundId" text, "childId" text, "programId" text)
      join programs p on p.id = a."programId"
    order by p.id, a.id
    on conflict (id) do nothing`;
}
