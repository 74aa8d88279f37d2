import { expect, test } from "vitest";
import * as z from "zod";
import { operationEnvelope } from "../../../schema/core/envelope.ts";
import { operationDefinitions } from "../../../schema/operations.ts";
import { queryDefinitions } from "../../../schema/queries.ts";
import { describedRoutes } from "../../../server/openapi/document.ts";
import { expectDescribed } from "../../support/described-answers.ts";
import { routesOf, startServer } from "../../support/server.ts";

const server = await startServer();
const { body: document, text } = await server.browser().get("/api/openapi.json");
const { schemas } = document.components;

test("every route is described in server/openapi/routes, and every described route exists", () => {
  expect(Object.keys(describedRoutes).sort()).toEqual(routesOf(server.app).sort());
});

test("the served description has each of them, with Hono's patterns as path parameters", () => {
  expect(document.openapi).toBe("3.1.0");
  expect(Object.values(document.paths).flatMap(Object.keys)).toHaveLength(routesOf(server.app).length);
  expect(Object.keys(document.paths).join()).not.toMatch(/[:*\\]/);
  expect(document.paths["/api/go/{token}/{path}"].get.parameters)
    .toMatchObject([{ in: "path", name: "token" }, { in: "path", name: "path" }]);
});

test("a body and a query are described as they are sent, before any default is filled in", () => {
  expect(document.paths["/api/auth/sign-in"].post.requestBody.content["application/json"].schema)
    .toMatchObject({ required: ["identifier", "password"], properties: { password: { maxLength: 1024 } } });
  expect(document.paths["/api/v1/imports/{id}/rows"].get.parameters)
    .toMatchObject([{ name: "id" }, { name: "list", required: true }, { name: "after", required: false }]);
});

test("every operation and query has the schema of its arguments", () => {
  const members = (union: string) => Object.keys(schemas[union].discriminator.mapping);
  expect(members("Operation")).toEqual(operationDefinitions.map(({ type }) => type));
  expect(members("Query")).toEqual(Object.keys(queryDefinitions));
  const own = schemas["Operation.program.set-capacity"].allOf[1];
  expect(own.properties.args.required).toEqual(["programId", "expected", "capacity"]);
  expect(Object.keys({ ...schemas.Envelope.properties, ...own.properties }).sort())
    .toEqual(Object.keys(operationEnvelope.entries).sort());
});

test("every reference leads somewhere", () => {
  const references = new Set([...text.matchAll(/"\$ref":"(.*?)"/g)].map(([, reference]) => reference!));
  const follow = (reference: string) => reference.split("/").slice(1).reduce((part, key) => part?.[key], document);
  expect([...references].filter((reference) => !reference.startsWith("#/") || !follow(reference))).toEqual([]);
});

test("the described cookie is the one that signing in sets", async () => {
  const { browser } = await server.family();
  expect([...browser.cookies.keys()]).toEqual([document.components.securitySchemes.session.name]);
});

test("the check of every test's answers sees a wrong field, a missing or extra one, and JSON with no schema", () => {
  const check = (path: string, data: object) => () => expectDescribed("GET", path, { data });
  const wording = { corrections: {}, reviewedEditions: [] };
  expect(check("/api/v1/wording/es?a=b", wording)).not.toThrow();
  expect(check("/api/v1/wording/es", { ...wording, reviewedEditions: [1] })).toThrow("reviewedEditions[0]");
  expect(check("/api/v1/wording/es", { corrections: {} })).toThrow("does not fit");
  expect(check("/api/v1/wording/es", { ...wording, secret: 1 })).toThrow("secret");
  expect(check("/api/metrics", {})).toThrow("without a schema");
});

test("a health check that fails answers as it is described", async () => {
  const { status, body } = await server.browser().get("/api/health");
  const { schema } = document.paths["/api/health"].get.responses[status].content["application/json"];
  expect(z.fromJSONSchema(schema).parse(body)).toEqual({ status: "unavailable", failing: ["sync"] });
});
