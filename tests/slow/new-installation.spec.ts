import { Buffer } from "node:buffer";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test as base } from "@playwright/test";
import { type Device, startDevice } from "../journeys/support/device.ts";
import { editField, expectAccessible, expectAllReceived, rowOf } from "../journeys/support/screens.ts";
import { geoJson, THREE_DISTRICTS } from "../support/geo-files.ts";
import { chunkHeaders, PDF, startHeaders } from "../support/uploads.ts";
import { districtMachine } from "./support/production.ts";

const test = base.extend<{ machine: Awaited<ReturnType<typeof districtMachine>>; devices: Device[] }>({
  // deno-lint-ignore no-empty-pattern
  async machine({}, provide) {
    const machine = await districtMachine();
    await provide(machine);
    await machine.stop();
  },
  async devices({ machine: _ }, provide) {
    const devices: Device[] = [];
    await provide(devices);
    for (const device of devices) await device.stop();
    expect(devices.flatMap(({ faults }) => faults)).toEqual([]);
  },
});

const ROSTER =
  "Student Number,First Name,Last Name,Birth Date,Grade,School\n7701,Zephyrine,Thistlewood,4/23/2019,1,Agate Bay School";
const day = (days: number) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);

test("a district starts Fairseat, sets it up from the printed link, and comes back from a backup", async ({ machine, devices }) => {
  test.setTimeout(600_000);
  let sql = await machine.newDatabase("district");
  expect(await machine.task(["start"], { CLIENT_DIR: machine.folder }).ended)
    .toMatchObject({ ok: false, output: expect.stringContaining("Run `deno task build` first") });
  let running = await machine.start();
  const link = /\/first-run#\S+/.exec(running.output())![0];
  expect(running.output()).toContain("SMTP_URL is not set");

  devices.push(await startDevice(machine.url));
  const { page, network } = devices[0]!;
  const dialog = page.getByRole("dialog");
  const press = (name: string) => page.getByRole("button", { name, exact: true }).click();
  const go = (name: string) => page.getByRole("link", { name, exact: true }).first().click();
  const field = (label: string) => dialog.getByLabel(label, { exact: true });
  const sees = (text: string | RegExp) => expect(page.getByText(text).first()).toBeVisible();
  async function save(name: string) {
    await dialog.getByRole("button", { name }).click();
    await expect(dialog).toBeHidden();
  }
  async function nextStep(name: string) {
    await go("First steps");
    await page.locator("[aria-current=step]").getByRole("link", { name }).click();
  }

  await test.step("there is no demo, and nothing of development", async () => {
    expect(await sql`select from users union all select from schools`).toHaveLength(0);
    expect((await page.request.post("/api/dev/clock", { data: { days: 1 } })).status()).toBe(404);
    // It is loaded on demand, within the server's narrowed permissions.
    expect((await page.request.get("/api/openapi.json")).status()).toBe(200);
    await page.goto("/dev/inbox");
    await sees("The inbox exists only in development");
    await page.goto("/");
    await sees("No round is taking applications");
  });

  await test.step("the printed link makes the first admin", async () => {
    await page.goto("/first-run#a-guess");
    await sees("This link is not the one that Fairseat printed");
    await page.goto(link);
    await page.getByLabel(/name/i).fill("Ada Lindqvist");
    await page.getByLabel("Email").fill("ada@example.org");
    await page.getByLabel("Password").fill("four quiet green doors");
    await expectAccessible(page);
    await press("Create the admin");
    await expect(page.locator("[aria-current=step]")).toContainText("Academic years");
    await expectAccessible(page);
    for (const name of ["Academic years", "Rounds", "Programs"]) {
      await go(name);
      await expect(page.getByRole("heading", { name, level: 1 })).toBeVisible();
      await sees("No academic years yet");
    }
  });

  await test.step("the checklist leads to an open round", async () => {
    await nextStep("Create a year");
    for (const count of [1, 2]) {
      await press("New year");
      await save("Create year");
      await expect(page.getByRole("list", { name: "Academic years" }).getByRole("listitem")).toHaveCount(count);
    }
    const [{ id: nextYear }] = await sql`select id from academic_years where not is_active` as never[];

    await nextStep("Add a district");
    await press("New district");
    await field("Name").fill("North Shore");
    await field("Number").fill("279");
    await save("Create district");

    await nextStep("Add a school");
    await press("New school");
    await field("Name").fill("Agate Bay School");
    await field("City").fill("Agate Bay");
    await field("District").selectOption("North Shore");
    await save("Create school");

    await nextStep("Import a roster");
    await page.getByLabel("Files to import")
      .setInputFiles({ name: "roster.csv", mimeType: "text/csv", buffer: Buffer.from(ROSTER) });
    await page.getByRole("button", { name: /^Import 1 row/ }).click();
    await sees("Import finished");

    await nextStep("Add programs");
    await expect(page.getByLabel("Year shown")).toHaveValue(nextYear);
    await press("Add programs");
    await field("School").selectOption("Agate Bay School");
    await field("Grade 6").check();
    await field("Seats in each").fill("24");
    await save("Add 1 program");

    await nextStep("Create a round");
    await press("New round");
    await field("Name").fill("Spring round");
    await field("Opens").fill(`${day(9)}T08:00`);
    await field("Closes").fill(`${day(40)}T17:00`);
    await field("Agate Bay School").check();
    await field("Privacy notice").fill("North Shore asks so that it can hold its lottery.");
    await save("Create draft");
    await rowOf(page, "Spring round").click();
    await press("Open to families");
    await press("Open the round");
    await expect(page.getByRole("alertdialog")).toBeHidden();

    await go("First steps");
    await sees("Families can apply from the round's opening time");
    await expect(page.getByText("(done)")).toHaveCount(6);
    await go("Lottery");
    await sees(/^Opens \w+ \d+/);
  });

  const id = crypto.randomUUID();
  await test.step("the server's permissions let it store a file and start a thread", async () => {
    await page.request.post("/api/v1/uploads", { headers: startHeaders({ id, name: "a.pdf", size: PDF.length }) });
    expect((await page.request.patch(`/api/v1/uploads/${id}`, { headers: chunkHeaders(0), data: PDF })).status()).toBe(
      204,
    );
    const boundaries = await page.request.post("/api/v1/geo-files/boundaries?name=a.geojson", {
      data: Buffer.from(geoJson(THREE_DISTRICTS)),
    });
    expect(boundaries.status(), await boundaries.text()).toBe(200);
  });

  await test.step("an open browser follows a restore, and sends what it had not sent", async () => {
    const backup = join(machine.folder, "backup");
    await sql`
      insert into private.messages (id, channel, recipient, subject, body, status, queued_at, due_at)
      values ('waiting', 'mail', 'a@example.org', 'Hello', 'Hello', 'queued', now(), now() + interval '1 day')`;
    expect(await machine.task(["backup", backup]).ended)
      .toMatchObject({ ok: true, output: expect.stringContaining("files: 1") });
    await go("First steps");
    await go("Add programs");
    await press("Add programs");
    await field("School").selectOption("Agate Bay School");
    await field("Grade 7").check();
    await field("Seats in each").fill("10");
    await save("Add 1 program");
    await expect(rowOf(page, "Grade 7")).toBeVisible();

    network.set("down");
    await rowOf(page, "Grade 6").click();
    await editField(page, "Capacity", "31");
    await sees("Requested. It stays 24");
    await running.stop("SIGTERM", 30_000);
    expect(await running.ended).toMatchObject({ ok: true, output: expect.stringContaining("Fairseat has stopped.") });
    const printed = running.output() + readFileSync(join(machine.env.DATA_DIR, "logs/zero.log"), "utf8");
    expect(printed).not.toMatch(/Zephyrine|Thistlewood|NotCapable/);

    await sql.end();
    sql = await machine.newDatabase("restored");
    expect(await machine.task(["restore", backup]).ended).toMatchObject({ ok: true });
    running = await machine.start();
    expect(running.output()).not.toContain("/first-run");
    network.set("up");
    await expect(rowOf(page, "Grade 7")).toBeHidden({ timeout: 90_000 });
    await expectAllReceived(page);
    await expect(page.getByText("Requested. It stays")).toBeHidden();
    expect([...await sql`select capacity from programs where grade in ('6', '7')`]).toEqual([{ capacity: 31 }]);

    expect(running.output()).toContain("are on hold");
    await sees("Restored from a backup: automatic work is on hold");
    await press("Check and resume");
    await sees("first written after it");
    await press("Resume");
    await sees("Choose whether to send them.");
    await expectAccessible(page);
    const waiting = dialog.getByRole("radiogroup", { name: "The backup holds 1 message that had yet to leave" });
    await waiting.getByText("Cancel them").click();
    await save("Resume");
    await expect(page.getByText("automatic work is on hold")).toBeHidden();
    expect([...await sql`select status from private.messages where id = 'waiting'`]).toEqual([{ status: "cancelled" }]);
    await page.goto(link);
    await sees("This installation already has an admin");
    await running.stop("SIGTERM", 30_000);
  });

  await test.step("a database that holds the demo is refused", async () => {
    await sql`insert into users (id, kind, name) values ('demo-admin', 'account', 'Demo')`;
    await sql.end();
    expect(await machine.task(["start"]).ended)
      .toMatchObject({ ok: false, output: expect.stringContaining("holds the demo") });
  });
});
