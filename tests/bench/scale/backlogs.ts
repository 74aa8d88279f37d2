import { once } from "node:events";
import { SMTPServer } from "smtp-server";
import { DAY_MS } from "../../../schema/core/dates.ts";
import { CANCEL_SECONDS, draft as draftInput } from "../../../schema/mailings/inputs.ts";
import { KEEP, type RetentionKey } from "../../../schema/retention/settings.ts";
import { BLANK_WORKFLOW, type Workflow } from "../../../schema/workflows/definition.ts";
import { transact } from "../../../server/db/work.ts";
import { fingerprintOf, planMailing } from "../../../server/features/mailings/plan.ts";
import { queueMailing, reachFor } from "../../../server/features/mailings/queue.ts";
import { jobs } from "../../../server/features/registry.ts";
import type { Services } from "../../../server/services.ts";

type District = {
  services: Services;
  roundId: string;
  admin(type: string, args: object): Promise<unknown>;
  time(name: string, covers: "district" | "batch", samples: number, job: () => Promise<unknown>): Promise<void>;
};

const WORDS = { subject: "Open evening", body: "Dear {{parent_name}}, the open evening is on Monday." };

/** With a provider, messages wait in the queue. Only `timeMail` sends them, and it gives the port of its own server. */
function withMail(services: Services, port = 0): Services {
  const mail = { url: `smtp://127.0.0.1:${port}`, from: "no-reply@example.org", perSecond: 1_000_000 };
  return { ...services, config: { ...services.config, messages: { mail } } };
}

function later(services: Services, ms: number): Services {
  return { ...services, now: () => services.now() + ms };
}

async function count({ sql }: Services, rows: string): Promise<number> {
  return (await sql.unsafe(`select count(*)::int from ${rows}`))[0]!.count;
}

function requireWork(isDone: boolean, what: string): void {
  if (!isDone) throw new Error(`Nothing worth timing was done: ${what}.`);
}

/** Every application is due at once. A workflow that fails is only logged, so its results are counted. */
export async function timeWorkflows({ services, admin, roundId, time }: District) {
  const { sql } = services;
  async function sweep(name: string, given: Partial<Workflow>, results: string) {
    const id = crypto.randomUUID();
    await admin("workflow.save", { ...BLANK_WORKFLOW, id, name, ...given });
    await admin("workflow.switch", { id, version: 1, active: true });
    const runs = await sql`
      insert into private.workflow_runs (workflow_id, cause, subject_id, child_id, caused_at, due_at)
      select w.id, a.id, a.id, a.child_id, on_since, on_since from applications a, private.workflows w
      where a.round_id = ${roundId} and w.id = ${id}`;
    await sql`analyze private.workflow_runs`;
    const before = await count(services, results);
    await time(`workflows.sweep, ${name}`, "district", 1, () => jobs["workflows.sweep"](withMail(services), {}));
    const waiting = await sql`select from private.workflow_runs where workflow_id = ${id} and outcome = 'waiting'`;
    requireWork(waiting.length === 0, `${waiting.length} of ${runs.count} runs still wait`);
    requireWork(await count(services, results) > before, `no more rows in ${results}`);
  }

  await sweep("raising tasks", { taskTitle: "Say hello" }, "tasks");
  const templateId = crypto.randomUUID();
  await admin("template.create", { id: templateId, scopeId: "consortium", name: WORDS.subject, words: WORDS });
  const conditions: Workflow["conditions"] = [{ field: "grade", operator: "is", values: ["1", "2"] }];
  await sweep("writing to two grades", { templateId, conditions }, "private.messages");
}

/** To one grade of every school, since a send has a limit that the whole district would pass. */
export async function timeMailing({ services: withoutMail, roundId, time }: District) {
  const services = withMail(withoutMail);
  const id = crypto.randomUUID();
  const audience = { kind: "applicants", schoolId: null, roundId, statuses: ["placed", "waitlisted"], grade: "3" };
  const draft = draftInput.parse({ audience, words: { en: WORDS }, essential: true });
  const actor = { party: "staff", userId: "demo-admin", name: null } as const;
  await time("A bulk send, previewed and confirmed", "district", 1, () =>
    transact(services, async (work) => {
      const reach = (await reachFor(work, actor.userId, draft))!;
      const fingerprint = fingerprintOf(await planMailing(work, draft, reach.scopes));
      await queueMailing({ ...work, actor }, reach, { id, draft, fingerprint, accepted: [], at: null });
    }));
  const due = later(services, CANCEL_SECONDS * 1000);
  await time("mailings.sweep, starting a bulk send", "district", 1, () => jobs["mailings.sweep"](due, {}));
  requireWork(await count(services, `private.messages where reference = '${id}'`) > 0, "the send wrote no message");
}

/** From the queue that the workflow and the send have left, to an SMTP server that keeps nothing. */
export async function timeMail({ services, time }: District) {
  let received = 0;
  const smtp = new SMTPServer({
    disabledCommands: ["STARTTLS", "AUTH"],
    disableReverseLookup: true,
    closeTimeout: 100,
    onData(stream, _, done) {
      received++;
      stream.on("end", () => done()).resume();
    },
  });
  await once(smtp.listen(0, "127.0.0.1"), "listening");
  await using cleanup = new AsyncDisposableStack();
  cleanup.defer(() => new Promise<void>((resolve) => smtp.close(resolve)));
  await services.sql`analyze private.messages`;
  const sending = later(withMail(services, smtp.server.address().port), CANCEL_SECONDS * 1000);
  await time("mail.drain", "batch", 3, async () => {
    const before = received;
    await jobs["mail.drain"](sending, {});
    requireWork(received > before, "no mail arrived");
  });
}

/** Years later, as many sweeps as a rule's backlog takes. It goes last, since it erases the district. */
export async function timeRetention({ services, time }: District) {
  const { sql } = services;
  const setRule = (key: RetentionKey, years: string) =>
    sql`
      insert into system_settings (key, value) values (${key}, to_jsonb(${years}::text))
      on conflict (key) do update set value = excluded.value`;
  const batchesDone = () => count(services, "history where child_id is null and event = 'retention.applied'");

  async function erase(key: RetentionKey, table: string) {
    await setRule(key, "1");
    await sql`vacuum analyze`;
    const before = await count(services, table);
    await time(`retention.sweep, ${key}`, "district", 1, async () => {
      let done;
      do {
        done = await batchesDone();
        await jobs["retention.sweep"](later(services, 5 * 365 * DAY_MS), {});
      } while (await batchesDone() > done);
    });
    const left = await count(services, table);
    requireWork(left < before * 0.9, `${left} of ${before} rows of ${table} are left`);
    await setRule(key, KEEP);
  }
  // This year's students stay, and keep their messages and history for the other two rules.
  await erase("retain_applicants", "children");
  await erase("retain_messages", "private.messages");
  await erase("retain_history", "history");
}
