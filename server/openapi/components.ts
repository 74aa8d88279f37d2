import type { Operation } from "../../schema/core/envelope.ts";
import type { OperationDefinition } from "../../schema/core/operation.ts";
import { operationDefinitions } from "../../schema/operations.ts";
import { queryDefinitions } from "../../schema/queries.ts";
import { reason, text } from "./answers/parts.ts";
import type { JsonSchema } from "./described-route.ts";
import { jsonSchemaOf, named } from "./json-schema.ts";

const uuid: JsonSchema = { type: "string", format: "uuid" };
const count: JsonSchema = { type: "integer", minimum: 0 };

function object(properties: Record<string, JsonSchema>, optional: string[] = []): JsonSchema {
  return { type: "object", properties, required: Object.keys(properties).filter((key) => !optional.includes(key)) };
}

const ENVELOPE: Record<Exclude<keyof Operation, "type" | "version" | "args">, JsonSchema> = {
  id: uuid,
  userId: { type: "string" },
  deviceId: uuid,
  seq: { type: "integer", minimum: 1, description: "Counts from 1 for each user on each device." },
  clock: object({ wall: { ...count, description: "Milliseconds since 1970." }, count }),
  dependsOn: { type: "array", items: uuid, description: "If one of these was rejected, so is this." },
};

function operation({ type, version, input }: OperationDefinition): JsonSchema {
  const own = object({ type: { const: type }, version: { const: version }, args: jsonSchemaOf(input) });
  return { allOf: [named("Envelope"), own] };
}

/** One schema for each member, named `prefix.member`, and their union. */
function union(name: string, propertyName: string, members: [string, JsonSchema][]): Record<string, JsonSchema> {
  const nameOf = (member: string): string => `${name}.${member}`;
  const mapping = Object.fromEntries(members.map(([member]) => [member, named(nameOf(member)).$ref]));
  return {
    [name]: { oneOf: members.map(([member]) => named(nameOf(member))), discriminator: { propertyName, mapping } },
    ...Object.fromEntries(members.map(([member, schema]) => [nameOf(member), schema])),
  };
}

export function sharedSchemas(): Record<string, JsonSchema> {
  const queries = Object.entries(queryDefinitions).map(([name, { input }]): [string, JsonSchema] => [
    name,
    object(
      { name: { const: name }, args: jsonSchemaOf(input), userId: { type: "string" } },
      input.safeParse(null).success ? ["args", "userId"] : ["userId"],
    ),
  ]);
  return {
    Refusal: object({ error: jsonSchemaOf(reason.extend({ message: text })) }),
    Envelope: object(ENVELOPE, ["dependsOn"]),
    ...union("Operation", "type", operationDefinitions.map((each) => [each.type, operation(each)])),
    ...union("Query", "name", queries),
  };
}
