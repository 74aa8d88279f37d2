import { once } from "node:events";
import { request } from "node:http";
import { expect, test } from "vitest";
import { SOCKET_ALLOWANCE } from "../../../server/sync/zero-proxy.ts";
import type { Person } from "../../support/people.ts";
import { startServer } from "../../support/server.ts";
import { listen } from "../../support/zero-cache.ts";

// Stands in for zero-cache, and answers each message with the cookie that it was given.
const zeroCacheUrl = listen((upgrade) => {
  const [cookie, protocol] = ["Cookie", "Sec-WebSocket-Protocol"].map((name) => upgrade.headers.get(name) ?? undefined);
  const { socket, response } = Deno.upgradeWebSocket(upgrade, { protocol });
  socket.addEventListener("message", ({ data }) => socket.send(JSON.stringify({ data, cookie })));
  return response;
});
const server = await startServer({ config: { zeroCacheUrl } });
const origin = listen((incoming) => server.app.fetch(incoming));

const urlFor = ({ id }: Person) => `${origin}/zero/sync/v1/connect?userID=${id}`;

/** The status of a handshake, which a WebSocket would keep to itself. */
function handshake(person: Person, given: Record<string, string | undefined>): Promise<number | undefined> {
  const headers = Object.entries({
    "Cookie": person.browser.cookieHeader(),
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": btoa("sixteen letters."),
    ...given,
  }).filter(([, value]) => value !== undefined);
  return new Promise((resolve, reject) => {
    const sent = request(urlFor(person), { headers: Object.fromEntries(headers), agent: false }).on("error", reject);
    sent.on("response", (answer) => resolve(answer.resume().statusCode));
    sent.on("upgrade", (answer, socket) => {
      socket.destroy();
      resolve(answer.statusCode);
    });
    sent.end();
  });
}

test("the socket is relayed to zero-cache with only the cookie of the replica's own user", async () => {
  const { browser } = await server.family();
  const guest = await server.guest({ browser });
  const socket = new WebSocket(urlFor(guest).replace("http", "ws"), {
    protocols: ["first%20message"],
    headers: { Cookie: browser.cookieHeader() },
  });
  await once(socket, "open");
  socket.send("ping");
  const [{ data }] = await once(socket, "message");
  socket.close();

  expect(JSON.parse(data)).toEqual({ data: "ping", cookie: browser.cookieHeader().split("; ")[1] });
});

test.each([
  ["many messages", SOCKET_ALLOWANCE.messages, "x"],
  ["long messages", 20, "x".repeat(SOCKET_ALLOWANCE.characters / 20)],
])("a socket is closed for sending %s within a minute, and the next minute starts afresh", async (_, count, text) => {
  const guest = await server.guest();
  const headers = { Cookie: guest.browser.cookieHeader() };
  const socket = new WebSocket(urlFor(guest).replace("http", "ws"), { headers });
  await once(socket, "open");
  let answers = 0;
  socket.addEventListener("message", () => answers++);

  for (const minute of [1, 2]) {
    server.clock.now += 60_000;
    for (let sent = 0; sent < count; sent++) socket.send(text);
    await expect.poll(() => answers, { timeout: 30_000 }).toBe(minute * count);
  }
  socket.send("x");

  expect(await once(socket, "close")).toMatchObject([{ code: 1008, reason: "Too much was sent in a minute" }]);
  expect(answers).toBe(2 * count);
});

test("the socket is refused to another site and to another user's cookie", async () => {
  const [guest, other] = [await server.guest(), await server.guest()];
  expect(await handshake(guest, {})).toBe(101);
  expect(await handshake(guest, { Origin: "https://elsewhere.example" })).toBe(403);
  expect(await handshake(guest, { Cookie: other.browser.cookieHeader() })).toBe(401);
});

test.each([
  { "Sec-WebSocket-Key": undefined },
  { "Connection": "close" },
  { "Sec-WebSocket-Protocol": "not a token" },
  { "Sec-WebSocket-Protocol": "one, two" },
])("the malformed handshake %o is refused without a fault", async (headers) => {
  expect(await handshake(await server.guest(), headers)).toBe(400);
});
