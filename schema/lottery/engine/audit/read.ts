import * as z from "zod";
import { GRADES, SESSIONS } from "../../../core/grades.ts";
import { CLAIMS } from "../../../rules/facts.ts";
import { STRATEGIES } from "../inputs.ts";
import { AUDIT_FORMAT, AUDIT_NAME } from "./write.ts";

/** Something in an audit file that cannot be read or does not agree, with its place. */
export class AuditError extends Error {
  override name = "AuditError";

  constructor(line: number | null, message: string) {
    super(line === null ? message : `line ${line}: ${message}`);
  }
}

const hash = z.string().regex(/^[0-9a-f]{64}$/, "expected 64 lower-case hexadecimal digits");
const text = z.string();

// Strict throughout: a field that no hash covers could otherwise pass for part of the record.
const commitment = z.strictObject({
  roundId: text,
  frozenAt: z.int(),
  source: z.discriminatedUnion("kind", [
    z.strictObject({ kind: z.literal("typed"), description: text }),
    z.strictObject({ kind: z.literal("drand"), round: z.int() }),
  ]),
  previous: hash.nullable(),
  strategy: z.enum(STRATEGIES),
  rules: hash,
  programs: hash,
  entrants: hash,
  entrantCount: z.int(),
});

const program = z.strictObject({
  id: text,
  seats: z.int(),
  schoolId: text,
  districtId: text,
  grade: z.enum(GRADES),
  session: z.enum(SESSIONS),
});

export const entrant = z.strictObject({
  drawId: text,
  salt: text,
  twinOf: text.nullable(),
  homeDistrictId: text.nullable(),
  zip: text.nullable(),
  currentSchoolId: text,
  choices: z.array(z.strictObject({ programId: text, claims: z.array(z.enum(CLAIMS)) })),
});

const draw = z.strictObject({ publicValue: text, signature: text.nullable(), seed: hash });

const record = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("freeze"), value: commitment, hash }),
  z.strictObject({ type: z.literal("rules"), value: z.looseObject({}) }),
  z.strictObject({ type: z.literal("program"), value: program, hash }),
  z.strictObject({ type: z.literal("entrant"), value: entrant, hash }),
  z.strictObject({ type: z.literal("draw"), value: draw }),
  z.strictObject({ type: z.literal("placement"), value: z.looseObject({ drawId: text }) }),
  z.strictObject({ type: z.literal("totals"), value: z.looseObject({ programId: text }) }),
]);

const heading = z.strictObject({ type: z.literal(AUDIT_NAME), value: z.strictObject({ format: z.int() }) });

export type AuditRecord = z.output<typeof record> & { line: number };
export type RecordOf<Type> = Extract<AuditRecord, { type: Type }>;
export type Lines = Iterable<string> | AsyncIterable<string>;

export function pathOf(path: readonly PropertyKey[]): string {
  return path.map((key) => typeof key === "number" ? `[${key}]` : `.${String(key)}`).join("").replace(/^\./, "");
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The records after the first line, each well formed. Blank lines are passed over. */
export async function* readRecords(lines: Lines): AsyncGenerator<AuditRecord> {
  let line = 0;
  let hasBegun = false;
  for await (const text of lines) {
    line++;
    if (text.trim() === "") continue;
    const json = parsed(text);
    if (!hasBegun) {
      assertHeading(json, line);
      hasBegun = true;
      continue;
    }
    if (json === undefined) throw new AuditError(line, "this is not JSON. The file may have been cut short");
    const { data, error } = record.safeParse(json);
    if (error) throw new AuditError(line, `${pathOf(error.issues[0]!.path) || "record"}: ${error.issues[0]!.message}`);
    yield { ...data, line };
  }
  if (!hasBegun) throw new AuditError(null, "the file is empty");
}

function assertHeading(json: unknown, line: number): void {
  const format = heading.safeParse(json).data?.value.format;
  if (format === undefined) {
    throw new AuditError(
      line,
      `an audit file has one JSON record on each line and begins with "${AUDIT_NAME}". Use the file as it was downloaded`,
    );
  }
  if (format !== AUDIT_FORMAT) {
    throw new AuditError(line, `the file is in format ${format}, and this verifier reads format ${AUDIT_FORMAT}`);
  }
}
