import { DAY_MS } from "../../../schema/core/dates.ts";
import { Refusal } from "../../../schema/core/errors.ts";
import { timeOfRound } from "../../../schema/lottery/engine/drand.ts";
import { type Source, type Strategy, STRATEGY_NAMES } from "../../../schema/lottery/engine/inputs.ts";
import { FAULT_TITLES } from "../../../schema/lottery/engine/results.ts";
import { freezesOf, type Frozen, isDrawn, laterStrategy, type Revision } from "../../../schema/lottery/revisions.ts";
import { jsonb } from "../../db/connect.ts";
import { SYSTEM, type Work } from "../../db/work.ts";
import { awaitAddresses } from "../intake/await-addresses.ts";
import { refuseUnlessReady } from "../intake/readiness.ts";
import { moveRound } from "../rounds/move-round.ts";
import { liveFaults } from "../rules/faults.ts";
import type { BuiltSnapshot, SnapshotOrder } from "./build-snapshot.ts";
import { runTask } from "./engine-thread.ts";
import { lockFreeze, lockRun, moveRun, recordStep } from "./move-run.ts";
import { readHead, rowsOf } from "./stored-snapshot.ts";
import { refuseUnheldSeats } from "./unheld-seats.ts";

type First = { roundId: string; strategy: Strategy; publicSource: string; beaconRound?: number };
type Later = { roundId: string; strategy?: Strategy; takeLiveRules: boolean; expected: string; reason: string };

/** Time for the freeze to finish and its hash to be seen. */
const BEACON_LEAD_MINUTES = 10;
/** The source can never be changed, so a mistyped year would hold the round for good. */
const BEACON_WITHIN_DAYS = 60;

export async function freeze(work: Work, { roundId, strategy, beaconRound, ...typed }: First): Promise<void> {
  const { yearId } = await moveRound(work, roundId, "freeze");
  if (beaconRound) checkBeaconTime(timeOfRound(beaconRound) - work.now);
  await refuseUnheldSeats(work, yearId);
  await refuseUnlessReady(work, roundId);
  await refuseFaultyRules(work, yearId);
  const publicSource = beaconRound ? `drand quicknet, round ${beaconRound}` : typed.publicSource;
  const source: Source = beaconRound
    ? { kind: "drand", round: beaconRound }
    : { kind: "typed", description: publicSource };

  const built = await build(work, {
    freeze: { roundId, frozenAt: work.now, source, previous: null },
    ...{ strategy, kind: "first", revision: 0, keepsRules: false },
  });
  await work.tx.mutate.freezes.insert({ roundId, ...listed(built), publicSource, beaconRound, revisions: [] });
  await store(work, built, 0);
  await recordStep(work, "lottery.freeze", roundId, { snapshotHash: built.hash, publicSource, strategy });
}

function checkBeaconTime(ahead: number): void {
  if (ahead < BEACON_LEAD_MINUTES * 60_000) throw new Refusal("beaconTooSoon", { minutes: BEACON_LEAD_MINUTES });
  if (ahead > BEACON_WITHIN_DAYS * DAY_MS) throw new Refusal("beaconTooFar", { days: BEACON_WITHIN_DAYS });
}

export async function refreeze(work: Work, { roundId, expected, reason, ...asked }: Later): Promise<void> {
  const { tx, sql } = work;
  const { round, freeze, runs } = await lockFreeze(work, roundId);
  const earlier = freezesOf(freeze);
  if (earlier.at(-1)!.snapshotHash !== expected) throw new Refusal("stateChanged");
  await awaitAddresses(work, roundId);
  const live = runs.find(({ revision, status }) => revision === earlier.length - 1 && status !== "failed");
  const run = live && await lockRun(work, live.id);
  const kind = run?.status === "published" ? "remainder" : "correction";
  if (run && kind === "correction") await moveRun({ ...work, actor: SYSTEM }, run, "supersede");

  const revision = earlier.length;
  const { head, commitment } = await readHead(sql, { roundId, revision: revision - 1 });
  const afterDraw = isDrawn(freeze, work.now);
  const due = kind === "remainder" ? laterStrategy(head.rules) : head.strategy;
  const strategy = asked.strategy ?? due;
  if (afterDraw && strategy !== due) throw new Refusal("strategyFixed", { strategy: STRATEGY_NAMES[due] });
  const keepsRules = kind === "remainder" || !asked.takeLiveRules;
  if (!keepsRules) await refuseFaultyRules(work, round.yearId);

  const built = await build(work, {
    freeze: { roundId, frozenAt: work.now, source: head.source, previous: expected },
    ...{ strategy, kind, revision, keepsRules },
  });
  const newRules = built.commitment.rules !== commitment.rules;
  const added: Revision = { ...listed(built), kind, reason, afterDraw, newRules };
  await tx.mutate.freezes.update({ roundId, revisions: [...freeze.revisions, added] });
  await store(work, built, revision);
  await sql`delete from briefings where round_id = ${roundId}`;
  await recordStep(work, `lottery.${kind}`, roundId, { snapshotHash: built.hash, strategy, reason });
}

async function refuseFaultyRules({ sql }: Work, yearId: string): Promise<void> {
  const [fault] = await liveFaults(sql, yearId);
  if (fault) throw new Refusal("lotteryRuleConflict", { name: fault.name, fault: fault.message });
}

/** A thread reads on a connection of its own. The round is held meanwhile, so its rankings cannot change. */
async function build({ sql, config }: Work, order: SnapshotOrder): Promise<BuiltSnapshot> {
  const [{ children }] = await sql<[{ children: number }]>`
    select count(*)::int as children from applications where round_id = ${order.freeze.roundId}`;
  const built = await runTask("buildSnapshot", order, { sql, databaseUrl: config.databaseUrl, children });
  if ("kind" in built) {
    throw new Refusal("lotteryCannotRun", { error: FAULT_TITLES[built.kind], remedy: built.message });
  }
  return built;
}

function listed({ hash, head, commitment }: BuiltSnapshot): Frozen {
  const seats = head.programs.reduce((sum, program) => sum + program.seats, 0);
  const { strategy, frozenAt, entrantCount } = commitment;
  return { snapshotHash: hash, strategy, entrants: entrantCount, seats, frozenAt };
}

async function store({ sql }: Work, built: BuiltSnapshot, revision: number): Promise<void> {
  const { hash, head, rulesVersion, commitment, buckets, pages } = built;
  await sql`
    insert into private.snapshots (round_id, revision, hash, head, rules_version, commitment, buckets)
    values (
      ${head.roundId}, ${revision}, ${hash}, ${jsonb(sql, head)}, ${rulesVersion}, ${jsonb(sql, commitment)},
      ${jsonb(sql, buckets)}
    )`;
  for (const page of pages) {
    await sql`
      insert into private.entrants (round_id, revision, draw_id, hash, entrant)
      select ${head.roundId}, ${revision}, field[1], field[2], field[3]::json from ${rowsOf(sql, page)}`;
  }
}
