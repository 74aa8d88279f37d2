import { describe, expect, test } from "vitest";
import * as z from "zod";
import { queryDefinitions } from "../../../schema/queries.ts";
import { describedRoutes } from "../../../server/openapi/document.ts";
import { jsonSchemaOf } from "../../../server/openapi/json-schema.ts";
import { expectationsFor } from "../../permissions/expectations.ts";
import type { SignedIn } from "../../permissions/viewers.ts";
import { buildWorld } from "../../permissions/world.ts";
import type { Browser } from "../../support/browser.ts";
import { routesOf, startServer } from "../../support/server.ts";
import { createZeroTables } from "../../support/zero-cache.ts";
import { accountExamples } from "./account-examples.ts";
import { DEPTH, mutator } from "./mutate.ts";
import { routeExamples } from "./route-examples.ts";
import { type Case, type Example, spoilRequest, wireOf } from "./spoil-request.ts";
import { startStandIns } from "./stand-ins.ts";
import { brief, idsIn, watch } from "./watch.ts";

/** These start a thread or hash a password. */
const SLOW = /simulations|geo-files|auth\/(sign-up|reset)\/confirm|profile\/password|invitation\/sign-up/;

/** They need a server without admins, as in first-run.test.ts. */
const NO_SUCCESS_HERE = /first-run/;

/** What a refusal writes on purpose. */
const MAY_WRITE: [RegExp, string[]][] = [
  // A wrong code or name is counted, and a provider's answer can be used only once.
  [/\/confirm$/, ["private.one_time_codes"]],
  [/guardians\/join$/, ["private.guardian_invitations"]],
  [/rollover\/open$/, ["private.rollover_links"]],
  [/sign-on\/finish$/, ["private.sign_on_trips"]],
  // A record that names the file shows why it never came.
  [/POST .*\/uploads/, ["file_attachments", "private.file_access_logs"]],
];

const standIns = await startStandIns();
const server = await startServer({ env: standIns.env, config: { zeroCacheUrl: standIns.zeroCacheUrl } });
await createZeroTables(server.sql);
const { judge, forget } = await watch(server, standIns.urls);
const world = await buildWorld(server);
const { routes: rows, queries } = await expectationsFor(world, server);
const examples = { ...accountExamples({ server, world, standIns }), ...routeExamples({ server, world, standIns }) };
const ids = idsIn(world);
const { body: document } = await server.browser().get("/api/openapi.json");

/** Without an example of its own, a route has the one from its permission test. */
async function exampleOf(route: string): Promise<Example> {
  if (examples[route]) return await examples[route]();
  const { to, path, body, headers } = rows[route]!;
  const viewer = (["family", "admin"] as const).find((each) => to.includes(each)) ?? to[0] as SignedIn;
  const browser = server.browser();
  for (const cookie of world.people[viewer].browser.cookies) browser.cookies.set(...cookie);
  return { browser, path, body, headers };
}

async function send(method: string, browser: Browser, request: Case) {
  const answer = await browser.request(request.path, { method, ...wireOf(request) });
  return { ...answer, isRefused: answer.status >= 400 };
}

/** Why an example's answer does not show the served description of its route to be true, and to say something. */
function misfits(method: string, pattern: string, { status, body }: { status: number; body: unknown }): string[] {
  if (status !== 200) return [`its example got ${status}, so its answer could not be checked`];
  const { responses } = document.paths[pattern.replace(/:(\w+)/g, "{$1}")][method.toLowerCase()];
  const schema = z.fromJSONSchema(responses[200].content["application/json"].schema);
  const { error } = schema.safeParse(body);
  if (error) return [z.prettifyError(error)];
  return schema.safeParse({ data: true }).success ? ["its description allows any answer"] : [];
}

test.each(routesOf(server.app))("%s meets spoiled requests with no fault and no partial write", async (route) => {
  const [method = "", pattern = ""] = route.split(" ");
  const [described, mutation, found] = [describedRoutes[route]!, mutator(route, ids), [] as string[]];
  const mayWrite = MAY_WRITE.find(([routes]) => routes.test(route))?.[1];
  const hasInput = method !== "GET" || described.query || /[:*]/.test(pattern);
  const cases = (SLOW.test(route) || !hasInput ? 2 : 7) * DEPTH;

  let example: Example | undefined;
  // The last is not spoiled, to show that the others were a step away from success.
  for (let left = cases; left >= 0; left--) {
    if (!example || left === 0 && mayWrite) [example] = [await exampleOf(route), await forget()];
    const { browser, path = pattern, ...rest } = example;
    const request = left === 0 ? { path, ...rest } : spoilRequest(route, described, { path, ...rest }, mutation);
    const { isRefused, faults } = await judge(async () => {
      const answer = await send(method, browser, request);
      const isDescribed = described.body?.safeParse(request.body).success ?? true;
      if (!answer.isRefused && !isDescribed && request.raw === undefined) {
        found.push(`${brief(request)} was accepted, though its description says otherwise`);
      }
      if (left === 0 && examples[route] && answer.isRefused) found.push(`its example got ${answer.text}`);
      if (left === 0 && !("answer" in described) && !NO_SUCCESS_HERE.test(route)) {
        found.push(...misfits(method, pattern, answer));
      }
      return answer;
    }, mayWrite);
    found.push(...faults.map((fault) => `${fault}, for ${brief(request)}`));
    if (!isRefused && examples[route]) example = undefined;
  }
  expect(found).toEqual([]);
}, 120_000 * DEPTH);

test.each(Object.entries(queryDefinitions))("the query %s meets spoiled arguments with no fault", async (
  name,
  { audience, input },
) => {
  const [{ mutate }, found] = [mutator(name, ids), [] as string[]];
  const { browser } = world.people[audience === "staff" ? "admin" : "family"];
  const valid = queries[name]!.args ?? null;
  for (let left = valid ? 3 * DEPTH : 1; left > 0; left--) {
    const body = { name, args: mutate(valid, jsonSchemaOf(input)) };
    const { faults } = await judge(() => send("POST", browser, { path: "/api/query", body }));
    found.push(...faults.map((fault) => `${fault}, for ${brief(body)}`));
  }
  expect(found).toEqual([]);
});

describe("the judge", () => {
  const { sql, make } = server;
  const refused = { status: 400, isRefused: true };

  test("sees a write that outlives a refusal, and not one that was rolled back", async () => {
    expect((await judge(() => make.district().then(() => refused))).faults)
      .toEqual(["was refused, but wrote access, districts"]);
    const undone = sql.begin((sql) => sql`update districts set name = name || '!'`.then(() => Promise.reject()));
    expect((await judge(() => undone.catch(() => refused))).faults).toEqual([]);
  });

  test("sees a fault, with its cause", async () => {
    await sql`alter table private.pages rename to gone`;
    const { faults } = await judge(() => send("GET", server.browser(), { path: "/api/v1/pages/privacy" }));
    await sql`alter table private.gone rename to pages`;
    expect(faults).toEqual(["answered 503", expect.stringContaining('"private.pages" does not exist')]);
  });
});
