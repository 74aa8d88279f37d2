// The pieces that the schemas of answers are made of.
import * as z from "zod";
import { REASONS } from "../../../schema/core/errors.ts";
import { GRADES, SESSIONS } from "../../../schema/core/grades.ts";
import type { Json } from "../../../schema/core/json.ts";
import { LANGUAGE_CODES } from "../../../schema/core/languages.ts";
import type { ListWindow } from "../../../schema/core/list-window.ts";

export const text = z.string();
export const texts = z.array(text);
export const flag = z.boolean();
export const count = z.int().min(0);
export const moment = z.number().describe("Milliseconds since 1970.");
export const isoMoment = z.iso.datetime({ offset: true });
export const anyJson = z.custom<Json>();
export const nothing = z.null();

export const grade = z.enum(GRADES);
export const session = z.enum(SESSIONS);
export const language = z.enum(LANGUAGE_CODES);
export const channel = z.enum(["mail", "text", "letter", "none"]);
export const namedRecord = z.object({ id: text, name: text });
export const point = z.object({ lat: z.number(), lon: z.number() });
export const address = z.object({ street: text, city: text, zip: text, pin: point.optional() });
export const csv = z.object({ csv: text });

export function keyOf<Table extends Record<string, unknown>>(table: Table): z.ZodType<keyof Table & string> {
  return z.enum(Object.keys(table)) as z.ZodType<keyof Table & string>;
}

export const reason = z.object({
  code: keyOf(REASONS),
  params: z.record(text, z.union([text, z.number()])).optional(),
});

export function windowOf<Row>(row: z.ZodType<Row>): z.ZodType<ListWindow<Row>> {
  return z.object({ rows: z.array(row), total: count });
}

type Frozen<Type> = Json extends Type ? Json : { readonly [Key in keyof Type]: Frozen<Type[Key]> };

/** Holds a schema to the type that its route returns. It does not compile if either allows what the other does not. */
export function shapeOf<Type>(): <Schema extends z.ZodType<Type>>(
  schema: Schema & (Frozen<Type> extends Frozen<z.output<Schema>> ? unknown : "allows less than its type"),
) => Schema {
  return (schema) => schema;
}
