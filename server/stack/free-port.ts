import { randomInt } from "node:crypto";
import { createServer } from "node:net";
import { codeOf, messageOf, StackError } from "./stack-error.ts";

// Below the ranges that systems use for outgoing connections, one of which could otherwise take a port before its
// service has started, or while it is down.
const FIRST_PORT = 15_000;
const LAST_PORT = 32_000;

const handedOut = new Set<number>();

export async function freePort(): Promise<number> {
  while (true) {
    const port = randomInt(FIRST_PORT, LAST_PORT);
    if (handedOut.has(port)) continue;
    handedOut.add(port);
    const error = await listenError(port, "0.0.0.0");
    if (!error) return port;
    if (codeOf(error) !== "EADDRINUSE") throw error;
  }
}

export async function assertPortFree(port: number, host: string, task = "dev"): Promise<void> {
  const error = await listenError(port, host);
  if (error) throw explainListenError(error, port, host, task);
}

/** zero-cache listens on every address of the machine. */
export async function assertZeroPortFree(port: number): Promise<void> {
  const error = await listenError(port, "0.0.0.0");
  if (!error) return;
  throw new StackError(
    codeOf(error) === "EADDRINUSE"
      ? `ZERO_PORT is ${port}, which is already in use. Stop the program that uses it, or choose another port.`
      : `ZERO_PORT is ${port}, on which zero-cache cannot listen (${messageOf(error)}). Set it to 1024 or above.`,
  );
}

export function explainListenError(error: Error, port: number, host: string, task = "dev"): StackError {
  if (codeOf(error) === "EADDRINUSE") {
    return new StackError(
      `Port ${port} is already in use. Stop the program that uses it, or choose another port:\n` +
        `  PORT=${port < 65_535 ? port + 1 : 8000} deno task ${task}`,
    );
  }
  return new StackError(
    `Cannot listen on port ${port} of ${host} (${messageOf(error)}).\n` +
      "Set PORT to 1024 or above, and HOST, if you set it, to an address of this machine.",
  );
}

function listenError(port: number, host: string): Promise<Error | undefined> {
  return new Promise((resolve) => {
    const server = createServer((socket) => socket.destroy());
    server.once("error", resolve);
    server.listen(port, host, () => server.close(() => resolve(undefined)));
  });
}
