import { expect } from "@playwright/test";
import { test } from "../journeys/support/fixtures.ts";
import { syncStatus } from "../journeys/support/screens.ts";
import { openDesk } from "./support/desk.ts";

test.use({ demo: { name: "faults", applications: 1000 } });

test("edits survive the browser being killed the moment it says they are saved", async ({ newDevice, sql }) => {
  const device = await newDevice();
  const desk = await openDesk(device, sql);
  await device.readyForOffline(desk.childId);
  await device.close();
  device.network.set("down");
  await desk.reopen();

  await desk.note("Called about the bus.");
  await desk.rename("Tia");
  await expect(syncStatus(device.page)).toContainText("2 changes saved on this device");
  await device.kill();

  await desk.reopen();
  await desk.expectWaiting(2);
  await desk.expectShown();
  device.network.set("up");
  await desk.expectRecovered();
});

test("500 waiting edits are on screen after a restart, and stay there while they drain", async ({ newDevice, sql }) => {
  const device = await newDevice();
  const desk = await openDesk(device, sql);
  await device.readyForOffline(desk.childId);
  device.network.set("down");
  for (let count = 1; count <= 500; count += 50) {
    await desk.note(`Note ${count}`);
    await desk.expectWaiting(count);
    await desk.renameOffline(Array.from({ length: 49 }, (_, index) => `Name ${count + 1 + index}`));
  }

  await device.close();
  await desk.reopen();
  await desk.expectWaiting(500);
  await desk.expectShown();

  const shown = await desk.record().evaluateHandle((panel) => {
    const states = new Set<string>();
    const look = () => {
      const names = [...panel.querySelectorAll("input")].filter(({ value }) => value.startsWith("Name "));
      states.add(`${names.map(({ value }) => value)}, ${panel.querySelectorAll("[aria-label=Notes] li").length} notes`);
      requestAnimationFrame(look);
    };
    look();
    return states;
  });
  device.network.set("up");
  await desk.expectRecovered();
  expect(await shown.evaluate((states) => [...states])).toEqual(["Name 500, 10 notes"]);
});

test("an edit that begins before the last one shows does not clash with it", async ({ newDevice, sql }) => {
  const desk = await openDesk(await newDevice(), sql);
  await desk.record().getByLabel("Preferred name").evaluate(async (field: HTMLInputElement) => {
    field.focus();
    for (const name of ["First", "Second"]) {
      field.select();
      document.execCommand("insertText", false, name);
      await Promise.resolve();
      field.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
    }
  });

  await expect.poll(async () => {
    const [{ registers }] = await sql`select registers from children where id = ${desk.childId}`;
    return registers.preferredName?.versions.map(({ value }) => value);
  }).toEqual(["Second"]);
});

const DAMAGE = [
  { what: "is damaged", change: { clock: "noon", type: null }, reason: "was damaged on this device" },
  { what: "is too large to send", change: { args: { body: "x".repeat(1_100_000) } }, reason: "too large" },
];

for (const { what, change, reason } of DAMAGE) {
  test(`a stored change that ${what} is refused with its text, and the rest are sent`, async ({ newDevice, sql }) => {
    const device = await newDevice();
    const desk = await openDesk(device, sql);
    await device.readyForOffline(desk.childId);

    device.network.set("down");
    await desk.rename("First");
    await desk.note("Hard to replace.");
    await desk.note("Behind it.");
    await desk.rename("Last");
    await desk.expectWaiting(4);
    await device.page.goto("/favicon.svg");
    await device.page.evaluate(damageSecondEntry, change);
    desk.forgetNote("Hard to replace.");

    await device.close();
    device.network.set("up");
    await desk.reopen();
    const refusal = desk.record().getByRole("alert");
    await expect(refusal).toContainText(reason);
    await expect(refusal).toContainText("Hard to replace.");
    await desk.expectRecovered();
  });
}

async function damageSecondEntry(change: object) {
  const done = <Value>(request: IDBRequest<Value>) =>
    new Promise<Value>((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
  // Zero may hold a sound copy of the operation, which would hide the damage.
  for (const { name = "" } of await indexedDB.databases()) {
    if (name.startsWith("rep:")) await done(indexedDB.deleteDatabase(name));
  }
  const database = await done(indexedDB.open("fairseat-outbox"));
  const outbox = database.transaction("fairseat-outbox", "readwrite").objectStore("fairseat-outbox");
  const key = ["demo-registrar", "entry", 2];
  const entry = await done(outbox.get(key));
  outbox.put({ ...entry, operation: { ...entry.operation, ...change } }, key);
  await new Promise((committed) => outbox.transaction.oncomplete = committed);
}
