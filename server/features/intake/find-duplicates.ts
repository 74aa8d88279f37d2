import { keysOf, nameLikeness, type Names } from "../../../schema/intake/name-likeness.ts";
import { type Comparable, resemblance } from "../../../schema/intake/resemblance.ts";
import { jsonb } from "../../db/connect.ts";
import { transact, type Work } from "../../db/work.ts";
import type { Services } from "../../services.ts";

type Checking = Pick<Work, "sql" | "now">;
export type KeyedChild = Names & { id: string; birthDate: string | null };
type Child = KeyedChild & Comparable;

const CHILDREN_PER_BATCH = 200;
/** Comparing names holds up the server's other work, by about a millisecond for each child. */
const CHILDREN_WHEN_BUSY = 40;
/** A script that sends one name a thousand times must not make half a million pairs. */
const MOST_PAIRS_PER_CHILD = 10;
const MOST_COMPARED = 50;
const MOST_NAMES_READ = 2000;

/** Two copies of a child that arrive together would each be checked before the other could be found. */
export async function lockDuplicates({ sql }: Checking): Promise<void> {
  await sql`select pg_advisory_xact_lock(hashtext('fairseat duplicates'))`;
}

/** Checks every child that is new or renamed, whichever one the job was queued for. */
export async function findDuplicates(services: Services): Promise<void> {
  let more = true;
  while (more) more = await transact(services, checkBatch);
}

export async function findDuplicatesInBulk(
  services: Services,
  _: unknown,
  giveWay: () => Promise<void>,
): Promise<void> {
  while (await transact(services, (work) => checkBatch(work, CHILDREN_WHEN_BUSY))) await giveWay();
}

export async function checkEveryone(work: Checking): Promise<void> {
  let more = true;
  while (more) more = await checkBatch(work);
}

export async function checkAgain({ sql }: Checking, childId: string): Promise<void> {
  await sql`update private.child_keys set keys = null where child_id = ${childId}`;
}

export async function storeKeys({ sql }: Pick<Work, "sql">, children: readonly KeyedChild[]): Promise<void> {
  const rows = children.map((child) => ({ id: child.id, keys: keysOf(child) }));
  await sql`
    update private.child_keys k set keys = n.keys
    from jsonb_to_recordset(${jsonb(sql, rows)}) as n(id text, keys text[]) where n.id = k.child_id`;
}

async function checkBatch(work: Checking, size = CHILDREN_PER_BATCH): Promise<boolean> {
  const { sql } = work;
  await lockDuplicates(work);
  // Locked before the names are read, so that a rename made meanwhile queues the child again.
  const due = await sql<{ id: string }[]>`
    select child_id as id from private.child_keys where keys is null
    order by child_id limit ${size} for update`;
  if (due.length === 0) return false;
  const ids = due.map(({ id }) => id);
  const children = await comparables(work, ids);
  await storeKeys(work, children);
  await sql`delete from private.duplicates where not dismissed and (first_id = any(${ids}) or second_id = any(${ids}))`;
  await flag(work, children);
  return due.length === size;
}

/**
 * Those whose names are like the child's, likeliest first. Fellow entrants of the same age lead, so that no number of
 * withdrawn or late copies can crowd out the one that would give the child a second lottery number.
 */
export async function namesakesOf({ sql }: Checking, child: KeyedChild): Promise<string[]> {
  const keys = keysOf(child);
  const sharingAKey = await sql<KeyedChild[]>`
    select c.id, c.given_name as "givenName", c.family_name as "familyName", c.preferred_name as "preferredName"
    from private.child_keys k join children c on c.id = k.child_id
    where k.keys && ${keys}::text[] and c.id <> ${child.id} and not exists (
      select from private.duplicates d
      where d.dismissed and d.first_id = least(c.id, ${child.id}::text collate "C") collate "default"
        and d.second_id = greatest(c.id, ${child.id}::text collate "C") collate "default"
    )
    order by
      exists (
        select from applications theirs join applications own using (round_id, status, late)
        where theirs.child_id = c.id and own.child_id = ${child.id} and status = 'submitted' and not late
          and coalesce(c.birth_date = ${child.birthDate}::text, theirs.grade = own.grade)
      ) desc,
      coalesce(c.birth_date = ${child.birthDate}::text, false) desc, k.keys[1] = ${keys[0]!} desc, c.student_number
    limit ${MOST_NAMES_READ}`;
  return sharingAKey.values().filter((other) => nameLikeness(child, other)).take(MOST_COMPARED).map(({ id }) => id)
    .toArray();
}

async function flag(work: Checking, children: readonly Child[]): Promise<void> {
  const { sql } = work;
  const namesakes = await Promise.all(children.map((child) => namesakesOf(work, child)));
  const ids = [...new Set(namesakes.flat())];
  if (ids.length === 0) return;

  const byId = new Map((await comparables(work, ids)).map((other) => [other.id, other]));
  const pairs = children.flatMap((child, at) => pairsOf(child, namesakes[at]!.flatMap((id) => byId.get(id) ?? [])));
  const rows = jsonb(sql, pairs);
  await sql`
    insert into private.duplicates (first_id, second_id, signs, found_at)
    select *, ${new Date(work.now)} from jsonb_to_recordset(${rows}) as p(first text, second text, signs text[])
    on conflict do nothing`;
}

function pairsOf(child: Child, namesakes: readonly Child[]): object[] {
  const alike = namesakes.flatMap((other) => {
    const signs = resemblance(child, other);
    return signs ? [{ other, signs }] : [];
  });
  // A second guardian's Amina is the first guardian's Amina, and not also her twin Amira.
  const exact = alike.filter(({ signs }) => signs[0] === "same");
  const likely = alike.filter(({ other, signs }) =>
    signs[0] === "same" || exact.every((match) => resemblance(match.other, other))
  );
  return likely.slice(0, MOST_PAIRS_PER_CHILD).map(({ other, signs }) => {
    const [first, second] = [child.id, other.id].sort();
    return { first, second, signs };
  });
}

function comparables({ sql }: Checking, ids: string[]): Promise<Child[]> {
  return sql<Child[]>`
    select c.id, c.given_name as "givenName", c.family_name as "familyName", c.preferred_name as "preferredName",
      c.birth_date as "birthDate", c.state_id as "stateId",
      exists (select from applications where child_id = c.id) as "hasApplied",
      (
        select coalesce(jsonb_agg(g), '[]') from (
          select r.year_id as "yearId", a.grade from applications a join rounds r on r.id = a.round_id
          where a.child_id = c.id
          union select p.year_id, p.grade from seats s join programs p on p.id = s.program_id where s.child_id = c.id
        ) g
      ) as grades,
      (
        select coalesce(jsonb_agg(
          jsonb_build_object('userId', g.user_id, 'email', g.email, 'phone', g.phone, 'address', g.address)
        ), '[]')
        from guardianships link join guardians g on g.id = link.guardian_id where link.child_id = c.id
      ) as guardians
    from children c where c.id = any(${ids}) order by c.id`;
}
