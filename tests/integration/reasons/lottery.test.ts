import { DAY_MS } from "../../../schema/core/dates.ts";
import { LOTTERY_REASONS } from "../../../schema/core/reasons/lottery.ts";
import { roundAfter } from "../../../schema/lottery/engine/drand.ts";
import { DEFAULT_RULES } from "../../../schema/rules/rule-set.ts";
import { transact } from "../../../server/db/work.ts";
import { startHold } from "../../../server/features/restores/hold.ts";
import { lotteryOf } from "../../support/lottery.ts";
import { refusal, testReasons } from "../../support/reasons.ts";
import { admissions } from "../../support/scenes.ts";
import { startServer } from "../../support/server.ts";
import { oneClass } from "../../support/turning.ts";

const server = await startServer();
const { sql, make, clock } = server;
const admin = await server.staff("admin");
const send = (type: string, args: Record<string, string | number | string[]>) => refusal(admin.send(type, args));

async function freeze(args: object = {}, round?: { id: string }) {
  const { id } = round ?? await make.round({ status: "closed" });
  return { id, answer: await send("lottery.freeze", { roundId: id, publicSource: "Dice", ...args }) };
}

async function returningClass() {
  const school = await make.school();
  const { yearId, nextRound: round } = await oneClass(make, school);
  await sql`update rounds set status = 'closed' where id = ${round.id}`;
  return { round, yearId, schoolId: school.id };
}

testReasons(LOTTERY_REASONS, {
  beaconInvalid: async () => {
    const { id } = await freeze({ beaconRound: roundAfter(clock.now + DAY_MS) });
    return await send("lottery.run", { roundId: id, publicValue: "ab".repeat(48) });
  },
  beaconTimeMissing: async () => (await freeze({ beaconRound: "soon" })).answer,
  beaconTooFar: async () => (await freeze({ beaconRound: roundAfter(clock.now + 365 * DAY_MS) })).answer,
  beaconTooSoon: async () => (await freeze({ beaconRound: roundAfter(clock.now) })).answer,
  briefingNoSchool: async () => send("lottery.brief", { runId: (await make.run("approved")).id, schoolIds: ["none"] }),
  capacityExceeded: async () => {
    const { round, program } = await admissions(server, { capacity: 1 });
    await make.application([program]);
    const lottery = await lotteryOf(server, round);
    await lottery.freeze();
    const runId = await lottery.run();
    await admin.must("lottery.approve", { runId });
    await make.seat(program, await make.child());
    return await send("lottery.publish", { runId });
  },
  correctionReasonMissing: async () =>
    send("lottery.refreeze", { roundId: (await make.freeze()).id, expected: "", strategy: "standard", reason: " " }),
  freezeAfterRestore: async () => {
    const { round } = await returningClass();
    await sql.begin((within) => startHold(within, clock.now));
    const { answer } = await freeze({}, round);
    await sql`delete from system_settings where key = 'restore_hold'`;
    return answer;
  },
  freezeWhileHolding: async () => {
    const { round, ...school } = await returningClass();
    await transact(server.services, ({ enqueue }) => enqueue("rollup.hold", school, 3600));
    return (await freeze({}, round)).answer;
  },
  lotteryCannotRun: async () => {
    const round = await make.round({ status: "closed" });
    await make.application([await make.program(round)]);
    return (await freeze({ strategy: "priority-only" }, round)).answer;
  },
  lotteryRuleConflict: async () => {
    const round = await make.round({ status: "closed" });
    const unfinished = {
      ...{ id: "rule", name: "Unfinished", active: true, yearId: round.yearId, priority: 1 },
      when: { join: "and", conditions: [{ field: "", operator: "is", values: [] }] },
      actions: { tier: null, weight: 10, reserve: null, exclude: false },
    };
    await sql`
      insert into rule_versions (version, rules, changes, saved_by_name, saved_at)
      values (1, ${sql.json({ ...DEFAULT_RULES, rules: [unfinished] })}, '[]', '', now())`;
    return (await freeze({}, round)).answer;
  },
  strategyFixed: async () => {
    const { id: roundId } = await make.freeze();
    await sql`update freezes set public_value = '4' where round_id = ${roundId}`;
    return await send("lottery.refreeze", { roundId, expected: "", strategy: "balanced", reason: "Again" });
  },
});
