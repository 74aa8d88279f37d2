import { readFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { expect, type Page } from "@playwright/test";
import { firstOf, followingYear, yearStarting } from "../../schema/years/working-year.ts";
import type { Sql } from "../../server/db/connect.ts";
import { test } from "../journeys/support/fixtures.ts";
import { addAccount } from "../journeys/support/people.ts";
import { expectAccessible, syncStatus } from "../journeys/support/screens.ts";

test.use({ demo: { name: "years", applications: 60 } });

const picker = (page: Page) => page.getByLabel("Working year");
const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();
const follow = (page: Page, name: string) => page.getByRole("link", { name }).click();
const sees = (page: Page, text: string | RegExp) => expect(page.getByText(text).first()).toBeVisible();

async function demoYears(sql: Sql) {
  const active: string = (await sql`select id from academic_years where is_active`)[0]!.id;
  return { active, next: followingYear(active), later: followingYear(followingYear(active)) };
}

test("years are created, changed, activated and deleted, and each failure says why", async ({ newDevice, sql }) => {
  const { active, next, later } = await demoYears(sql);
  const desk = await newDevice();
  const { page } = desk;
  const card = (year: string) => page.getByRole("list", { name: "Academic years" }).locator("li", { hasText: year });
  async function confirm(step: string, year: string) {
    await press(page, `${step} ${year}`);
    await press(page, step);
  }
  /** Dismissing each toast makes room for the next. */
  async function toast(title: string) {
    const shown = page.locator("[data-scope=toast][data-part=root]", { hasText: title });
    await shown.locator("[data-part=close-trigger]").dispatchEvent("click");
    await expect(shown).toHaveCount(0);
  }
  await desk.signIn("admin");
  await follow(page, "Academic years");
  const [{ count }] = await sql`select count(*) from applications where round_id = ${`round-${next}`}` as never[];
  await expect(card(next)).toContainText(`${count} applications`);

  await test.step("create and edit", async () => {
    await press(page, "New year");
    await page.getByLabel("Name").fill("2027");
    await press(page, "Create year");
    await sees(page, "Write the year as two years in a row");
    await expectAccessible(page);
    await page.getByLabel("Name").fill(active);
    await press(page, "Create year");
    await toast("Failed to create academic year");
    await expect(page.getByRole("dialog")).toContainText("Academic year already exists");
    await page.getByLabel("Name").fill(later);
    await press(page, "Create year");
    await toast("Academic year created successfully");
    await expect(card(later)).toContainText("0 applications");
    await expect(card(later).getByRole("button", { name: "Copy last year's set-up" })).toBeVisible();
    await expectAccessible(page);

    await press(page, `Edit ${later}`);
    await page.getByLabel("First day").fill(`${firstOf(later)}-09-05`);
    await press(page, "Save");
    await toast("Academic year updated successfully");
    await expect(card(later)).toContainText("September 5");
  });

  await test.step("the screens follow the active year", async () => {
    await confirm("Activate", later);
    await toast("Academic year activated successfully");
    await expect(picker(page)).toHaveValue(later);
    await follow(page, "Seats");
    await sees(page, "No school has programs in this year");
    await follow(page, "Lottery");
    await sees(page, "No round has been opened yet");
    await expectAccessible(page);
    await follow(page, "Academic years");
    await confirm("Activate", active);
    await toast("Academic year activated successfully");
  });

  await test.step("a year in use stays, and a chosen year that is deleted warns", async () => {
    await confirm("Delete", next);
    await toast("Failed to delete academic year");
    await expect(page.getByRole("alertdialog")).toContainText(`${next} is in use: it has 1 round`);
    await press(page, "Cancel");
    await picker(page).selectOption(later);
    await confirm("Delete", later);
    await toast("Academic year deleted successfully");
    await expect(card(later)).toHaveCount(0);
    await sees(page, `${later} is not in the list of academic years`);
    await press(page, `Back to ${active}`);
  });

  await test.step("a year that someone else has just deleted cannot be changed", async () => {
    const gone = yearStarting(2000);
    for (const [step, button, verb] of [["Edit", "Save", "update"], ["Activate", "Activate", "activate"]]) {
      await sql`insert into academic_years values (${gone}, '2000-07-01', '2001-06-30')`;
      await press(page, `${step} ${gone}`);
      await sql`delete from academic_years where id = ${gone}`;
      await press(page, button!);
      await toast(`Failed to ${verb} academic year`);
      await sees(page, "That academic year does not exist");
      await press(page, "Cancel");
    }
  });

  await test.step("offline, the wall still switches, and years cannot be changed", async () => {
    await desk.readyForOffline();
    desk.network.set("down");
    await sees(page, "Changing a year needs a connection");
    await expect(page.getByRole("button", { name: "New year" })).toBeDisabled();
    await follow(page, "Settings");
    await sees(page, "Changing a setting needs a connection");
    await follow(page, "Seats");
    await picker(page).selectOption(next);
    await expect(page.getByText(`For the ${next} school year`, { exact: true })).toBeVisible();
    await sees(page, "Aurora Lake STEM Elementary");
    await press(page, `Back to ${active}`);
  });
});

test("a forced year switches open screens, empties the others, and can be undone", async ({ newDevice, sql }) => {
  const { active, next } = await demoYears(sql);
  await addAccount(sql, "forced", "registrar");
  const [pupil] = await sql`
    select student_number from seats join children on id = child_id
    where school_id = 'aurora-lake' and state = 'enrolled'
      and not exists (select from choices where child_id = children.id and round_id = ${`round-${next}`})`;
  const [office, desk] = [await newDevice({ serviceWorkers: "block" }), await newDevice()];
  const [admin, page] = [office.page, desk.page];
  const students = page.getByText(/^[\d,]+ students$/);
  const override = admin.getByLabel("School staff may choose another year");
  await office.signIn("admin");
  await follow(admin, "Settings");
  await desk.signIn("forced");
  await sees(page, /^\d+ applications?$/);
  await follow(page, "Enrolled");
  await expect(students).toBeVisible();

  await test.step("a setting can be undone, and one that is refused says why", async () => {
    await override.uncheck();
    await sees(admin, "Setting saved");
    await press(admin, "Undo");
    await expect(override).toBeChecked();

    await sql`insert into academic_years values ('2000-2001', '2000-07-01', '2001-06-30')`;
    await admin.route("**/api/ops", async (route) => {
      if (!route.request().postData()?.includes("2000-2001")) return await route.continue();
      await sql`delete from academic_years where id = '2000-2001'`;
      await route.continue();
    });
    await admin.getByLabel("Global year for school staff").selectOption("2000-2001");
    await sees(admin, "Not saved. That academic year does not exist.");
  });

  await test.step("a global year is only a default", async () => {
    await admin.getByLabel("Global year for school staff").selectOption(next);
    await expect(picker(page)).toHaveValue(next);
    await picker(page).selectOption(active);
    await expect(students).toBeVisible();
    const preferred = () => sql`select selected_academic_year as id from user_preferences where user_id = 'forced'`;
    await expect.poll(preferred).toEqual([{ id: active }]);
  });

  await test.step("without the override it is forced, and the server takes the other year's students back", async () => {
    desk.frames.length = 0;
    await override.uncheck();
    await expect(picker(page)).toBeDisabled();
    await expect(picker(page)).toHaveValue(next);
    await sees(page, "An admin has fixed this year");
    await sees(page, "No students are enrolled");
    await expect.poll(() => desk.frames.join()).toMatch(/"op":"del","tableName":"synced_seats"/);
    await expectAccessible(page);
    await expectAccessible(admin);
  });

  await test.step("freeing it brings back the preference and its records", async () => {
    await override.check();
    await expect(picker(page)).toHaveValue(active);
    await page.getByRole("searchbox").fill(pupil!.student_number);
    await sees(page, /^1 of \d+ students$/);
  });

  await test.step("a choice made offline is refused if the year was forced meanwhile", async () => {
    desk.network.set("down");
    await picker(page).selectOption(next);
    await picker(page).selectOption(active);
    await override.uncheck();
    await expect.poll(async () => (await sql`select from system_settings where value = 'false'`).length).toBe(1);
    desk.network.set("up");
    await sees(page, "Failed to save academic year preference");
    await sees(page, `An admin has fixed the year at ${next}.`);
    await expect(syncStatus(page)).not.toContainText("refused");
  });

  await test.step("an admin who forces the admins can undo it", async () => {
    await admin.getByLabel("Global year for admins").selectOption(next);
    await admin.getByLabel("Admins may choose another year").uncheck();
    await expect(picker(admin)).toBeDisabled();
    await admin.reload();
    await admin.getByLabel("Admins may choose another year").check();
    await expect(picker(admin)).toBeEnabled();
  });

  await test.step("requiring an authenticator asks first", async () => {
    await admin.getByRole("checkbox", { name: "Staff must use an authenticator app" }).click();
    await expect(admin.getByRole("alertdialog")).toContainText("signed out at once");
    await press(admin, "Turn on");
    await expect.poll(async () => (await sql`select value from system_settings where key like 'require%'`)[0]?.value)
      .toBe(true);
    await sql`delete from system_settings`;
  });
});

test("failed counts are reported", async ({ newDevice }) => {
  const desk = await newDevice({ serviceWorkers: "block" });
  const { page } = desk;
  await page.route(
    "**/application-counts",
    (route) => route.fulfill({ status: 503, json: { error: { code: "serverFault" } } }),
  );
  await desk.signIn("admin");
  await follow(page, "Academic years");
  await sees(page, "Failed to fetch academic years");
  await sees(page, "Applications could not be counted");
});

test("a working year that the server would not give is not passed off as the right one", async ({ newDevice }) => {
  const desk = await newDevice({ serviceWorkers: "block" });
  const { page } = desk;
  // The app asks for a query under a name that the server does not know, as one of an older release can.
  let retired = /\bmyPreferences\b/g;
  await page.route("/assets/*.js", (route) => {
    const file = join(process.env.TEST_CLIENT_DIR!, new URL(route.request().url()).pathname);
    const body = readFileSync(file, "utf8").replace(retired, "$&Retired");
    return route.fulfill({ contentType: "text/javascript", body });
  });
  await desk.signIn("teacher");
  await expect(page.getByText("Failed to fetch academic year", { exact: true })).toBeVisible();
  await expect(picker(page)).toHaveAccessibleDescription(/^Failed to fetch academic year, .* refresh the page/);

  retired = /\byears(?=\(null\)|:[\w$]+\(.staff)/g;
  await page.reload();
  await expect(page.getByText("Failed to fetch active years", { exact: true })).toBeVisible();
  await expect(picker(page)).toHaveAccessibleDescription(/^Failed to fetch active years, /);
});
