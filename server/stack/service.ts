import { setTimeout as delay } from "node:timers/promises";
import { type Child, type Command, spawnChild } from "./child.ts";
import { logTail } from "./log-file.ts";
import type { Progress } from "./progress.ts";
import { messageOf, StackError } from "./stack-error.ts";
import { waitUntil } from "./wait-until.ts";

export type Service = {
  /** Resolves when ready, on the same port as before. Does nothing to a service that is running. */
  start(): Promise<void>;
  stop(): Promise<void>;
  /** SIGKILL for the whole process tree. It stays down until `start`. */
  kill(): Promise<void>;
};

export type Supervision = {
  restartOnExit: boolean;
  progress: Progress;
  /** Cancels a start, and any restart. */
  signal: AbortSignal;
};

export type ServiceSpec = {
  command: Command;
  isReady(): Promise<boolean>;
  beforeStart?(): Promise<void>;
  /** Begun each time that it becomes ready. */
  alongside?(isRunning: () => boolean): Promise<void>;
  readyWithinMs: number;
  stopSignal: NodeJS.Signals;
  stopWithinMs: number;
};

const FIRST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 16_000;
const STEADY_AFTER_MS = 30_000;

export function createService(spec: ServiceSpec, supervision: Supervision): Service {
  const { name, log } = spec.command;
  const { progress } = supervision;
  let child: Child | undefined;
  let wanted = new AbortController();
  let queue: Promise<unknown> = Promise.resolve();
  let pauseMs = FIRST_PAUSE_MS;

  function inTurn(job: () => Promise<void>): Promise<void> {
    const result = queue.then(job);
    queue = result.catch(() => {});
    return result;
  }

  async function launch(signal: AbortSignal): Promise<void> {
    signal.throwIfAborted();
    if (child?.running()) return;
    await spec.beforeStart?.();
    const started = child = spawnChild(spec.command);
    const settled = await waitUntil(() => !started.running() || spec.isReady(), spec.readyWithinMs, signal);
    if (!settled) {
      await started.kill();
      throw new StackError(`${name} was not ready after ${spec.readyWithinMs / 1000} s. ${logTail(log)}`);
    }
    if (!started.running()) {
      throw new StackError(`${name} could not start (${(await started.exited).how}). ${logTail(log)}`);
    }
    void spec.alongside?.(() => started.running());
    void supervise(started, signal);
  }

  async function supervise(started: Child, signal: AbortSignal): Promise<void> {
    const readyAt = performance.now();
    const { how } = await started.exited;
    if (signal.aborted) return;
    progress(`${name} stopped unexpectedly (${how}); see ${log ?? "its output"}`);
    if (performance.now() - readyAt > STEADY_AFTER_MS) pauseMs = FIRST_PAUSE_MS;
    while (supervision.restartOnExit && !signal.aborted) {
      progress(`${name} will restart in ${pauseMs / 1000} s`);
      try {
        await delay(pauseMs, undefined, { signal });
        pauseMs = Math.min(pauseMs * 2, LONGEST_PAUSE_MS);
        await inTurn(() => launch(signal));
        return progress(`${name} is running again`);
      } catch (error) {
        if (!signal.aborted) progress(messageOf(error));
      }
    }
  }

  function takeDown(end: (running: Child) => Promise<void>): Promise<void> {
    wanted.abort(new StackError(`${name} was stopped before it was ready.`));
    wanted = new AbortController();
    return inTurn(async () => {
      if (child) await end(child);
    });
  }

  return {
    start(): Promise<void> {
      const signal = AbortSignal.any([wanted.signal, supervision.signal]);
      return inTurn(() => launch(signal));
    },
    stop: () => takeDown((running) => running.stop(spec.stopSignal, spec.stopWithinMs)),
    kill: () => takeDown((running) => running.kill()),
  };
}
