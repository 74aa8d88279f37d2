import { Hono } from "hono";
import * as v from "valibot";
import { MAX_OPERATIONS_PER_REQUEST, operationEnvelope } from "../../schema/core/envelope.ts";
import { reasonText, Refusal } from "../../schema/core/errors.ts";
import { requireUser } from "../features/accounts/sessions.ts";
import { HttpRefusal } from "../http/errors.ts";
import { jsonBody } from "../http/request.ts";
import type { Services } from "../services.ts";
import { applyInOrder } from "./apply-in-order.ts";
import { guardedQuery, readerOf } from "./guarded-query.ts";

const batch = v.object({
  operations: v.pipe(v.array(operationEnvelope), v.minLength(1), v.maxLength(MAX_OPERATIONS_PER_REQUEST)),
});

const read = v.object({ name: v.string(), args: v.optional(v.unknown(), null), userId: v.optional(v.string()) });

function parseEnvelope<Shape extends v.GenericSchema>(shape: Shape, body: unknown): v.InferOutput<Shape> {
  const parsed = v.safeParse(shape, body);
  if (!parsed.success) throw new Refusal("invalidInput", { field: v.getDotPath(parsed.issues[0]) ?? "body" });
  return parsed.output;
}

/** Writing and reading without a WebSocket, under the same rules. */
export function httpSyncRoutes(services: Services): Hono {
  return new Hono()
    // A batch is the oldest part of one outbox. Applied out of order, its earlier operations would look expired.
    .post("/ops", async (c) => {
      const { operations } = parseEnvelope(batch, await jsonBody(c));
      const order = { isOldest: true, receivedAt: services.now() };
      const sender = await requireUser(c, services, operations[0]!.userId);
      if (operations.some(({ userId }) => userId !== sender.id)) throw new HttpRefusal(401, "signInNeeded");

      const inOrder = operations.toSorted((a, b) => a.seq - b.seq);
      const receipts = await applyInOrder(services, sender, inOrder, order);
      return c.json({ data: receipts.map((each) => ({ ...each, message: each.reason && reasonText(each.reason) })) });
    })
    .post("/query", async (c) => {
      const { name, args, userId } = parseEnvelope(read, await jsonBody(c));
      const viewer = await requireUser(c, services, userId);
      const rows: unknown = await services.zql.run(
        guardedQuery(name, args, await readerOf(services.sql, viewer.id)) as never,
      );
      return c.json({ data: rows ?? null });
    });
}
