import * as z from "zod";
import { MAX_OPERATIONS_PER_REQUEST } from "../../../schema/core/envelope.ts";
import { reportsInput, slowInput } from "../../../schema/logs/inputs.ts";
import { nothing, text } from "../answers/parts.ts";
import * as sync from "../answers/sync.ts";
import type { DescribedRoutes } from "../described-route.ts";
import { named } from "../json-schema.ts";

export const SYSTEM_ROUTES: DescribedRoutes = {
  "GET /api/health": {
    who: "anyone",
    does: "200 when Postgres and sync are ready, else 503 with the parts that are `failing`",
    json: z.object({ status: z.literal("ok") }),
    unavailable: z.object({ status: z.literal("unavailable"), failing: z.array(z.enum(["postgres", "sync"])) }),
  },
  "GET /api/metrics": { who: "monitor", does: "Metrics, as Prometheus text", answer: { type: "text/plain" } },
  "GET /api/openapi.json": { who: "anyone", does: "This description", json: z.looseObject({ openapi: text }) },
  "GET /api/v1/environment": {
    who: "anyone",
    does: "Whether this is `development` or `production`",
    data: z.object({ environment: z.enum(["development", "production"]) }),
  },
  "POST /api/ops": {
    who: "user",
    does: "Applies the oldest operations of one outbox, each once, and returns their receipts",
    content: {
      "application/json": {
        type: "object",
        required: ["operations"],
        properties: {
          operations: { type: "array", items: named("Operation"), minItems: 1, maxItems: MAX_OPERATIONS_PER_REQUEST },
        },
      },
    },
    data: sync.receipts,
  },
  "POST /api/query": {
    who: "user",
    does: "Runs one of the synced queries once, under the same access rules",
    content: { "application/json": named("Query") },
    data: sync.queryRows,
  },
  "GET /zero/sync/:version{v\\d+}/connect": {
    who: "user",
    does: "Opens the replica's WebSocket",
    query: z.object({ userID: z.string() }),
    answer: { status: 101 },
  },
  "POST /api/zero/query": {
    who: "zero-cache",
    does: "Adds the access rules to queries, in Zero's protocol",
    content: { "application/json": {} },
    json: sync.zeroMessage,
  },
  "POST /api/zero/mutate": {
    who: "zero-cache",
    does: "Applies pushed operations, in Zero's protocol",
    content: { "application/json": {} },
    query: z.object({ schema: z.string(), appID: z.string() }),
    json: sync.zeroMessage,
  },
  "POST /api/v1/logs/errors": {
    who: "anyone",
    does: "Takes a browser's error reports and returns their ids",
    body: reportsInput,
    data: z.array(text),
  },
  "POST /api/v1/logs/slow": {
    who: "anyone",
    does: "Takes a browser's report of a slow request",
    body: slowInput,
    data: nothing,
  },
  "GET /assets/*": { who: "anyone", does: "A file of the built client", answer: { type: "*/*" } },
  "GET /*": { who: "anyone", does: "The app, for any other path outside /api", answer: { type: "text/html" } },
};
