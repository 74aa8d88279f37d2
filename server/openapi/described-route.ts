import type * as z from "zod";
import type { Capability } from "../../schema/core/roles.ts";

export type JsonSchema = z.core.JSONSchema.BaseSchema;

/** A capability means staff who hold it. `held` is a sign-in that waits for its second step. */
export type Caller = "anyone" | "user" | "account" | "held" | "zero-cache" | "provider" | "monitor" | Capability;

/** Every route says how it answers, and one that answers JSON gives a schema. */
type Answer =
  /** What the answer has in `data`. */
  | { data: z.ZodType }
  /** The whole of an answer that has no `data`, and what it is instead with status 503. */
  | { json: z.ZodType; unavailable?: z.ZodType }
  /** An answer that is not JSON. */
  | { answer: { status?: number; type?: string } };

export type DescribedRoute = Answer & {
  who: Caller;
  does: string;
  /** The input that the route itself parses its JSON body with. */
  body?: z.ZodType;
  /** Any other body, by its media type. */
  content?: Record<string, JsonSchema>;
  query?: z.ZodObject;
  /** What each header holds. */
  headers?: Record<string, string>;
};

/** By method and pattern, as the route is given to Hono. */
export type DescribedRoutes = Record<string, DescribedRoute>;
