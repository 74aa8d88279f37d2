import { Hono } from "hono";
import { Refusal } from "../../schema/core/errors.ts";
import { isLive, requireSession } from "../features/accounts/sessions.ts";
import { HttpRefusal } from "../http/errors.ts";
import { sameOriginOnly } from "../http/guards.ts";
import type { Services } from "../services.ts";

const SESSION_CHECK_MS = 15_000;
/** What a browser may send on one socket in a minute. A week's backlog, or a dashboard's queries, is far less. */
export const SOCKET_ALLOWANCE = { messages: 20_000, characters: 20_000_000 };
const POLICY_VIOLATION = 1008;

/** Gives browsers one origin, and lets only a signed-in user's sync socket through to zero-cache. */
export function zeroProxy(services: Services): Hono {
  return new Hono().get("/sync/:version{v\\d+}/connect", sameOriginOnly, async (c) => {
    if (c.req.header("Upgrade")?.toLowerCase() !== "websocket") throw new HttpRefusal(404, "notFound");
    const session = await requireSession(c, services, c.req.query("userID") ?? "");

    const target = new URL(
      `/sync/${c.req.param("version")}/connect`,
      services.config.zeroCacheUrl.replace("http", "ws"),
    );
    target.search = new URL(c.req.url).search;
    // Zero sends its first message as the subprotocol, which has to be echoed.
    const protocol = c.req.header("Sec-WebSocket-Protocol");
    const { socket: browser, response } = upgrade(c.req.raw, protocol);

    browser.addEventListener("open", () => {
      // A browser can hold a guest's cookie and an account's. zero-cache gets only the one that this replica is for.
      const zero = new WebSocket(target, {
        protocols: protocol ? [protocol] : [],
        headers: { Cookie: session.cookie },
      });
      const watch = setInterval(async () => {
        if (!await isLive(services, session).catch(() => true)) browser.close();
      }, SESSION_CHECK_MS);
      browser.addEventListener("close", () => clearInterval(watch));
      limit(browser, services);
      relay(browser, zero);
      relay(zero, browser);
    });
    return response;
  });
}

function upgrade(request: Request, protocol: string | undefined): Deno.WebSocketUpgrade {
  const malformed = new Refusal("invalidInput", { field: "the WebSocket handshake" });
  // Passing on anything but one token would throw in an event listener, which ends the process.
  if (protocol !== undefined && !/^[\w!#$%&'*+.^`|~-]+$/.test(protocol)) throw malformed;
  try {
    return Deno.upgradeWebSocket(request, { protocol });
  } catch {
    throw malformed;
  }
}

/** Closes a socket that sends too much. Nothing is lost by it: the outbox goes by HTTP, and Zero connects again. */
function limit(browser: WebSocket, { now }: Services): void {
  let spent = { since: now(), messages: 0, characters: 0 };
  browser.addEventListener("message", (event) => {
    if (now() - spent.since >= 60_000) spent = { since: now(), messages: 0, characters: 0 };
    spent.messages++;
    // Zero sends only text.
    spent.characters += typeof event.data === "string" ? event.data.length : Infinity;
    if (spent.messages <= SOCKET_ALLOWANCE.messages && spent.characters <= SOCKET_ALLOWANCE.characters) return;
    event.stopImmediatePropagation();
    browser.close(POLICY_VIOLATION, "Too much was sent in a minute");
  });
}

function relay(from: WebSocket, to: WebSocket): void {
  const early: string[] = [];
  to.addEventListener("open", () => early.splice(0).forEach((message) => to.send(message)));
  from.addEventListener("message", ({ data }) => {
    if (to.readyState === WebSocket.OPEN) to.send(data);
    else if (to.readyState === WebSocket.CONNECTING) early.push(data);
  });
  from.addEventListener("close", () => to.close());
  from.addEventListener("error", () => to.close());
}
