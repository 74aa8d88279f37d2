import * as z from "zod";
import { type Capability, rolesThatCan } from "../../schema/core/roles.ts";
import { sharedSchemas } from "./components.ts";
import type { Caller, DescribedRoute, DescribedRoutes } from "./described-route.ts";
import { jsonSchemaOf, named } from "./json-schema.ts";
import { ACCOUNT_ROUTES } from "./routes/accounts.ts";
import { ADMIN_ROUTES } from "./routes/admins.ts";
import { FAMILY_ROUTES } from "./routes/families.ts";
import { FILE_ROUTES } from "./routes/files.ts";
import { MESSAGE_ROUTES } from "./routes/messages.ts";
import { PUBLIC_ROUTES } from "./routes/public.ts";
import { STAFF_ROUTES } from "./routes/staff.ts";
import { SYSTEM_ROUTES } from "./routes/system.ts";

const BY_TAG: Record<string, DescribedRoutes> = {
  System: SYSTEM_ROUTES,
  Public: PUBLIC_ROUTES,
  Accounts: ACCOUNT_ROUTES,
  Families: FAMILY_ROUTES,
  Staff: STAFF_ROUTES,
  Admins: ADMIN_ROUTES,
  Files: FILE_ROUTES,
  Messages: MESSAGE_ROUTES,
};

export const describedRoutes: DescribedRoutes = Object.assign({}, ...Object.values(BY_TAG));

const CALLERS: Record<Exclude<Caller, Capability>, { words: string; needs?: string[] }> = {
  anyone: { words: "anyone" },
  user: { words: "an account or a guest", needs: ["session"] },
  account: { words: "an account", needs: ["session"] },
  held: { words: "a sign-in that waits for its second step", needs: ["session"] },
  "zero-cache": { words: "zero-cache, with a browser's cookie", needs: ["session", "syncKey"] },
  monitor: { words: "a monitor that has METRICS_TOKEN", needs: ["metricsToken"] },
  provider: { words: "the provider of mail or texts, with its signature" },
};

function callerOf(who: Caller): { words: string; needs?: string[] } {
  return who in CALLERS
    ? CALLERS[who as keyof typeof CALLERS]
    : { words: `the roles ${rolesThatCan([who as Capability]).join(", ")}`, needs: ["session"] };
}

/** `/go/:token/*` becomes `/go/{token}/{path}`. */
function templateOf(pattern: string): string {
  return pattern.replace(/:(\w+)(\{.*?\})?/g, "{$1}").replace("*", "{path}");
}

function parametersOf(template: string, { query, headers = {} }: DescribedRoute): object[] {
  const text = { type: "string" };
  const { properties = {}, required = [] } = query ? jsonSchemaOf(query) : {};
  return [
    ...[...template.matchAll(/\{(\w+)\}/g)].map(([, name]) => ({ in: "path", name, required: true, schema: text })),
    ...Object.entries(properties)
      .map(([name, schema]) => ({ in: "query", name, required: required.includes(name), schema })),
    ...Object.entries(headers).map(([name, description]) => ({ in: "header", name, description, schema: text })),
  ];
}

function responsesOf(route: DescribedRoute): object {
  const json = (description: string, body: z.ZodType): object => (
    { description, content: { "application/json": { schema: jsonSchemaOf(body) } } }
  );
  if ("data" in route) return { 200: json("Success", z.object({ data: route.data })) };
  if ("json" in route) {
    return {
      200: json("Success", route.json),
      ...route.unavailable && { 503: json("Unavailable", route.unavailable) },
    };
  }
  const { status = 200, type } = route.answer;
  return { [status]: { description: "Success", ...type && { content: { [type]: { schema: {} } } } } };
}

function describe(template: string, tag: string, route: DescribedRoute): object {
  const { who, does, body } = route;
  const { words, needs } = callerOf(who);
  const bodies = Object.entries(body ? { "application/json": jsonSchemaOf(body) } : route.content ?? {});
  const content = Object.fromEntries(bodies.map(([type, schema]) => [type, { schema }]));
  return {
    tags: [tag],
    summary: does,
    description: `For ${words}.`,
    security: needs ? [Object.fromEntries(needs.map((scheme) => [scheme, []]))] : [],
    parameters: parametersOf(template, route),
    ...bodies.length > 0 && { requestBody: { required: true, content } },
    responses: { ...responsesOf(route), default: { $ref: "#/components/responses/Refusal" } },
  };
}

/** The OpenAPI 3.1 description. `cookie` is the name of an account's cookie, which differs between installations. */
export function openApiDocument(cookie: string): object {
  const paths: Record<string, Record<string, object>> = {};
  for (const [tag, routes] of Object.entries(BY_TAG)) {
    for (const [key, route] of Object.entries(routes)) {
      const [method = "", pattern = ""] = key.split(" ");
      const template = templateOf(pattern);
      (paths[template] ??= {})[method.toLowerCase()] = describe(template, tag, route);
    }
  }
  return {
    openapi: "3.1.0",
    info: { title: "Fairseat", version: "1" },
    tags: Object.keys(BY_TAG).map((name) => ({ name })),
    paths,
    components: {
      schemas: sharedSchemas(),
      responses: {
        Refusal: { description: "A refusal or a fault", content: { "application/json": { schema: named("Refusal") } } },
      },
      securitySchemes: {
        session: { type: "apiKey", in: "cookie", name: cookie, description: "Or another that /api/auth has set." },
        metricsToken: { type: "http", scheme: "bearer" },
        syncKey: { type: "apiKey", in: "header", name: "X-Api-Key" },
      },
    },
  };
}
