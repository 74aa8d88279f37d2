import { handleQueryRequest } from "@rocicorp/zero/server";
import { Hono } from "hono";
import { timingSafeEqual } from "hono/utils/buffer";
import * as v from "valibot";
import { type Operation, operationEnvelope } from "../../schema/core/envelope.ts";
import { replicaSchema } from "../../schema/replica-schema.ts";
import { requireUser } from "../features/accounts/sessions.ts";
import { HttpRefusal } from "../http/errors.ts";
import { limitBody } from "../http/guards.ts";
import { limitSyncCalls } from "../http/limit-requests.ts";
import { jsonBody } from "../http/request.ts";
import type { Services } from "../services.ts";
import { acknowledge } from "./acknowledge.ts";
import { applyInOrder } from "./apply-in-order.ts";
import { guardedQuery, readerOf } from "./guarded-query.ts";
import { alreadyHandled } from "./receipts.ts";

const push = v.object({ mutations: v.array(v.unknown()) });
const applyMutation = v.object({ name: v.literal("apply"), args: v.tuple([operationEnvelope]) });

function operationsIn(body: unknown): Operation[] {
  return (v.is(push, body) ? body.mutations : []).flatMap((mutation) => {
    const parsed = v.safeParse(applyMutation, mutation);
    return parsed.success ? parsed.output.args : [];
  });
}

/** What zero-cache calls, with the cookie of the browser that it is serving. */
export function zeroRoutes(services: Services): Hono {
  return new Hono()
    .use(
      async (c, next) => {
        const isZero = await timingSafeEqual(c.req.header("X-Api-Key") ?? "", services.config.syncApiKey);
        if (!isZero) throw new HttpRefusal(403, "notFound");
        await next();
      },
      limitSyncCalls(services.config),
      limitBody(16 * 1024),
    )
    .post("/query", async (c) => {
      const viewer = await requireUser(c, services);
      const reader = await readerOf(services.sql, viewer.id);
      const response = await handleQueryRequest({
        handler: (name, args) => guardedQuery(name, args, reader),
        schema: replicaSchema,
        request: c.req.raw,
        userID: viewer.id,
        logLevel: "warn",
      });
      return Response.json(response);
    })
    .post("/mutate", async (c) => {
      const body = await jsonBody(c);
      const order = { isOldest: false, receivedAt: services.now() };
      const sender = await requireUser(c, services);

      // Zero takes a mutator's exception as final. Applying first turns a temporary fault into a failed push instead,
      // which leaves the changes on screen and waiting. Anything passed over here stays in the outbox, for /api/ops.
      const operations = operationsIn(body).filter(({ userId }) => userId === sender.id);
      const handled = await alreadyHandled(services.sql, sender.id, operations);
      await applyInOrder(services, sender, operations.filter(({ id }) => !handled.has(id)), order);

      const response = await acknowledge(services, {
        userId: sender.id,
        query: c.req.query(),
        body,
        size: operations.length,
      });
      return Response.json(response);
    });
}
