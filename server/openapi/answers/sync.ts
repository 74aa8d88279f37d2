import * as z from "zod";
import type { Receipt } from "../../../schema/core/envelope.ts";
import { anyJson, moment, nothing, reason, shapeOf, text } from "./parts.ts";

export const receipts = shapeOf<(Receipt & { message: string | null })[]>()(z.array(z.object({
  id: text,
  status: z.enum(["applied", "conflict", "rejected"]),
  reason: reason.nullable(),
  message: text.nullable(),
  result: anyJson,
  receivedAt: moment,
})));

const row = z.looseObject({});

export const queryRows = z.union([z.array(row), row, nothing]).describe(
  "The query's rows, each with its related rows. A query for one row gives that row, or null.",
);

export const zeroMessage = z.looseObject({ kind: text }).describe("Zero's protocol defines the rest.");
