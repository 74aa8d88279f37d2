import { deepStrictEqual } from "node:assert";
import { TrieRouter } from "hono/router/trie-router";
import * as z from "zod";
import { describedRoutes } from "../../server/openapi/document.ts";

const router = new TrieRouter<string>();
for (const key of Object.keys(describedRoutes)) {
  const [method = "", pattern = ""] = key.split(" ");
  if (pattern.startsWith("/api/")) router.add(method, pattern, key);
}

/** Fails on a successful JSON answer that does not fit its route's schema, or has a field that the schema leaves out. */
export function expectDescribed(method: string, path: string, body: { data?: unknown }): void {
  const key = router.match(method, path.replace(/^https?:\/\/[^/]+|\?.*/g, ""))[0][0]?.[0];
  // Some tests add routes of their own.
  if (!key) return;
  const route = describedRoutes[key]!;
  if ("answer" in route) throw new Error(`${key} answers JSON, but is described without a schema.`);
  const [schema, answer] = "data" in route ? [route.data, body.data] : [route.json, body];
  const { data, error } = schema.safeParse(answer);
  if (error) throw new Error(`The answer of ${key} does not fit its description:\n${z.prettifyError(error)}`);
  deepStrictEqual(answer, data);
}
