import { Hono } from "hono";
import { compress } from "hono/compress";
import { cookieName } from "../features/accounts/sessions.ts";
import type { Services } from "../services.ts";

export function openApiRoutes(services: Services): Hono {
  let text: string | undefined;
  return new Hono().get("/openapi.json", compress(), async (c) => {
    // Nothing else needs its schemas, so a server does not build them as it starts.
    const { openApiDocument } = await import("./document.ts");
    text ??= JSON.stringify(openApiDocument(cookieName(services, "account")));
    return c.body(text, 200, { "Content-Type": "application/json" });
  });
}
