import type { Hono } from "hono";
import { expectDescribed } from "./described-answers.ts";

export type Browser = ReturnType<typeof openBrowser>;

/**
 * A cookie jar at one network address. Requests go straight to the app and open no socket. Every answer is held to the
 * API's description.
 */
export function openBrowser(app: Hono, address = "192.0.2.1") {
  const cookies = new Map<string, string>();
  const cookieHeader = () => [...cookies].map((pair) => pair.join("=")).join("; ");

  function keepCookies(response: Response): void {
    for (const line of response.headers.getSetCookie()) {
      const [name = "", value] = line.split(";")[0]!.split("=");
      if (value) cookies.set(name, value);
      else cookies.delete(name);
    }
  }

  async function request(path: string, init: { method?: string; body?: BodyInit; headers?: object } = {}) {
    const headers = { Cookie: cookieHeader(), ...init.headers };
    const response = await app.request(path, { ...init, headers }, { remoteAddr: { hostname: address } });
    keepCookies(response);
    const text = await response.text();
    const isJson = response.headers.get("Content-Type")?.includes("/json");
    const body = isJson ? JSON.parse(text) : {};
    if (isJson && response.ok) expectDescribed(init.method ?? "GET", path, body);
    return { status: response.status, headers: response.headers, text, body, data: body.data, error: body.error };
  }

  return {
    cookies,
    cookieHeader,
    keepCookies,
    request,
    get: (path: string, headers?: object) => request(path, { headers }),
    post: (path: string, body: unknown, headers?: object) =>
      request(path, { method: "POST", body: JSON.stringify(body), headers }),
  };
}
