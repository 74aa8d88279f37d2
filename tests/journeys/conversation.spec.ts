import { expect } from "@playwright/test";
import { PHONE } from "./support/device.ts";
import { test } from "./support/fixtures.ts";
import { byKeyboard, option } from "./support/form.ts";
import { currentRound } from "./support/people.ts";
import { AURORA, BIRCH, confirmationCode, expectAccessible, openApplicant, rowOf } from "./support/screens.ts";

test("a conversation in Honolulu, by keyboard, offline and across a restart, reaches the school and can be changed", async ({ newDevice, sql }) => {
  test.slow();
  const phone = await newDevice({ ...PHONE, timezoneId: "Pacific/Honolulu" });
  let { page } = phone;
  const press = (name: string | RegExp) => byKeyboard(page.getByRole("button", { name }), { press: "Enter" });
  const type = (label: string | RegExp, type: string) => byKeyboard(page.getByLabel(label, { exact: true }), { type });
  const yes = () => byKeyboard(page.getByRole("radio").first(), { press: "Space" });
  const title = () => page.getByRole("heading", { level: 1 });
  async function step(prompt: string, answer?: () => Promise<unknown>) {
    await expect(title()).toContainText(prompt);
    await answer?.();
    await expectAccessible(page);
    await press("Continue");
    await expect(title()).not.toContainText(prompt);
    await expect(title()).toBeFocused();
  }

  await page.goto("/apply-conversational?school=birch-hollow");
  await expect.poll(() => phone.storedWith("schoolPoints")).toEqual(["fairseat-geography"]);
  await expect.poll(() => phone.storedWith("walkMiles")).toEqual(["localStorage"]);
  await phone.readyForOffline();
  phone.network.set("down");
  await page.reload();

  await step("Let's find your child a school");
  await step("this device", yes);
  await step("how we look after your answers");
  await step("your child's name", async () => {
    await press("Continue");
    await expect(page.getByRole("group", { name: "There is a problem" })).toBeFocused();
    await type("Child's first name", "Thảo");
    await type("Child's last name", "O’Neil-Nguyễn");
  });
  await step("When was Thảo born?", async () => {
    await type("Month", "April");
    await type("Day", "4");
    await type("Year", "2012");
  });
  await step("Which grade will Thảo", async () => {
    await type(/^Grade in/, "Grade 4");
    await expect(page.getByText("which is unusual for this grade. You can still apply")).toBeVisible();
  });
  await step("go to a school now");
  await step("Where does Thảo live?", () => type("ZIP code", "55369"));
  await step("your district", async () => {
    await expect(page.getByText(/^You (may )?live in .*Osseo/)).toBeVisible();
    await press("Mark my home on a map");
    await byKeyboard(page.getByText("Type coordinates instead"), { press: "Enter" });
    await type("Latitude and longitude", "45.118, -93.402\n");
    await expect(page.getByText("You have marked your home on the map.")).toBeVisible();
    await expect(page.getByRole("button", { name: "Hide the map" })).toHaveAttribute("aria-expanded", "true");
  });
  await step("Which schools would you like for Thảo?", async () => {
    const offered = page.getByRole("list", { name: "Schools you can add" }).getByRole("listitem");
    await expect(offered.first()).toContainText(BIRCH);
    await expect(offered.filter({ hasText: AURORA })).toContainText(/Full day.*\d\.\d miles away · .*bus/);
    await press(`Add ${BIRCH}`);
    await press(`Add ${AURORA}`);
  });
  await step("a brother or sister", async () => {
    await yes();
    await type(`Name of the brother or sister at ${AURORA}`, "Liam O'Neil");
    await type(`Their grade now at ${AURORA}`, "Grade 2");
    await type(`Their student number at ${AURORA} (optional)`, "1000777");
  });
  await yes();
  await type("Name of the twin", "Thu");
  await expect.poll(() => phone.storedWith('"twinName":"Thu"')).toEqual(["fairseat-drafts"]);

  await phone.close();
  await phone.open();
  page = phone.page;
  await page.goto("/track");
  await expect(page.getByText("Connect to see your applications.")).toBeVisible();
  await page.goto("/apply-conversational");
  await expect(page.getByRole("region", { name: "Your answers so far" })).toContainText("April 4, 2012");
  await byKeyboard(page.getByRole("link", { name: "See all the questions on one page" }), { press: "Enter" });
  await expect(option(page, /^My child has a twin/, "Yes")).toBeFocused();
  await expect(page.getByLabel("Child's first name")).toHaveValue("Thảo");
  await byKeyboard(page.getByRole("link", { name: "Answer one question at a time" }), { press: "Enter" });
  await step("Is Thảo a twin?", () => expect(page.getByLabel("Name of the twin", { exact: true })).toHaveValue("Thu"));
  await step("work there", async () => {
    await yes();
    await type(`Name of the parent or guardian who works at ${BIRCH}`, "Mai at Birch");
  });
  await press("Change: Current school");
  await step("go to a school now", () => type("Current school (optional)", "Elm"));
  await step("tell us about yourself", async () => {
    await type("Your full name", "Mai");
    await type("You are the child's", "Parent");
  });
  await step("How can we reach you?", () => type("Phone number", "+1 763.555 0142"));
  await step("Which language", async () => {
    await yes();
    await type("Language to interpret", "Vietnamese");
  });
  await step("anyone else look after");
  await step("take the bus", yes);
  await step("Any documents", async () => {
    await yes();
    const camera = page.waitForEvent("filechooser");
    await press("Take a photo");
    await (await camera).setFiles("tests/support/samples/picture.jpg");
    await expect(page.getByText("Saved on this device. It is sent when you are online.")).toBeVisible();
  });
  await step("has a question for you", yes);
  await expect(title()).toHaveText("Check your answers");
  await expectAccessible(page);
  await press("Send application");
  await expect(page.getByText("Saved on this device, but not yet received")).toBeVisible();
  await expectAccessible(page);
  expect(await phone.context.cookies()).toEqual([]);

  phone.network.set("up");
  const code = await confirmationCode(page);
  const stored = () =>
    sql`
      select code, received_at, draw_id, birth_date, phone, program_ids ->> 0 as first
      from applications a join children c on c.id = a.child_id join guardians g on g.id = a.guardian_id
        join rankings r on r.application_id = a.id
      where given_name = 'Thảo' and family_name = 'O’Neil-Nguyễn'`.then((rows) => [...rows]);
  const received = await stored();
  expect(received).toMatchObject([{ code, birth_date: "2012-04-04", phone: "+17635550142" }]);
  expect(await phone.context.cookies()).toEqual([expect.objectContaining({ httpOnly: true, sameSite: "Lax" })]);
  // Not the role "secretary", which a document's record names.
  for (const key of ['secret"', 'secret\\"']) await expect.poll(() => phone.storedWith(key)).toEqual([]);

  const desk = await newDevice();
  await desk.signIn("registrar");
  const panel = await openApplicant(desk.page, "Thảo O’Neil-Nguyễn");
  await expect(rowOf(desk.page, "Thảo O’Neil-Nguyễn")).toContainText("Check age");
  for (
    const told of [
      "Check the age",
      "Liam O'Neil is in Grade 2",
      "Thu is applying too",
      "Vietnamese",
      "A friend or relative",
    ]
  ) {
    await expect(panel).toContainText(told);
  }
  const download = desk.page.waitForEvent("download");
  await panel.getByRole("link", { name: "picture.jpg" }).click();
  expect(await (await download).failure()).toBeNull();
  await panel.getByRole("button", { name: "Verify sibling priority" }).click();
  const claim = panel.getByRole("listitem").filter({ hasText: "is in Grade 2" });
  await expect(claim).toContainText(/^Sibling\s*Verified/);
  await expectAccessible(desk.page);
  expect(desk.frames.join()).not.toContain("Mai at Birch");

  await expect.poll(() => phone.storedWith('"family":[{')).toContain("fairseat-drafts");
  phone.network.set("down");
  await page.goto(`/edit/${code}`);
  await page.getByRole("button", { name: "Send changes" }).click();
  await expect(page.getByText("You have not changed anything.")).toBeVisible();
  await page.getByRole("button", { name: "Change: Schools" }).click();
  await page.getByRole("button", { name: `Move ${AURORA} up` }).click();
  await page.getByLabel(`Name of the brother or sister at ${AURORA}`).fill("Linh Nguyễn");
  await page.getByRole("button", { name: "Continue" }).click();
  await expect(page.getByText("Your changes are not sent yet.")).toBeVisible();
  await page.getByRole("button", { name: "Send changes" }).click();
  await expect(page.getByText("We will send your changes as soon as there is a connection.")).toBeVisible();
  await page.getByRole("button", { name: "Add a document" }).click();
  await page.getByLabel("Photos or files").setInputFiles("tests/support/samples/picture.pdf");
  await expect.poll(() => phone.storedWith("picture.pdf")).toContain("fairseat-drafts");
  await page.reload();
  await expect(page.getByRole("button", { name: "Send to the schools" })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Send to the schools" }).click();
  await expect(page.getByRole("list", { name: "Files", exact: true })).toContainText("picture.pdf");
  phone.network.set("up");
  await expect(page.getByText("We have received your changes")).toBeVisible();
  await expect(claim).toContainText(/^Sibling\s*Pending.*Linh Nguyễn/);
  await expect(panel.getByRole("link", { name: "picture.pdf" })).toBeVisible();
  expect(await stored()).toEqual([{ ...received[0], first: expect.stringContaining("aurora-lake") }]);
  const [sibling] = await sql`select id from claims where details ->> 'name' = 'Linh Nguyễn'`;
  await desk.page.goto(`/school/dashboard/sibling-verification?open=${sibling!.id}`);
  await expect(panel).toContainText("Sibling's number1000777");

  await expect.poll(() => phone.storedWith('"name":"Linh Nguyễn"')).toContain("fairseat-drafts");
  phone.network.set("down");
  await page.reload();
  await expect(page.getByText("This is how things stood on")).toBeVisible();
  await expect(page.getByRole("main")).toContainText("Linh Nguyễn");
  phone.network.set("up");

  // A refusal over one answer loses none of the others.
  const { id } = await currentRound(sql);
  await page.getByRole("button", { name: "Change: Schools" }).click();
  await page.getByRole("button", { name: `Move ${BIRCH} up` }).click();
  await page.getByLabel("Phone number").fill("7635550199");
  await page.getByRole("button", { name: "Continue" }).click();
  await sql`delete from round_schools where round_id = ${id} and school_id = 'birch-hollow'`;
  try {
    await page.getByRole("button", { name: "Send changes" }).click();
    await expect(page.getByRole("alert")).toContainText("does not offer this grade in this round");
  } finally {
    await sql`insert into round_schools values (${id}, 'birch-hollow')`;
  }
  await page.getByRole("button", { name: "Send changes" }).click();
  await expect(page.getByText("We have received your changes")).toBeVisible();
  expect(await stored()).toEqual([{ ...received[0], phone: "+17635550199" }]);

  await page.getByRole("button", { name: "Change: Getting to school" }).click();
  await option(page, /school bus/, "No").check();
  await page.getByRole("button", { name: "Continue" }).click();
  await sql`update rounds set status = 'frozen' where id = ${id}`;
  try {
    await page.getByRole("button", { name: "Send changes" }).click();
    await expect(page.getByRole("alert")).toContainText("Your changes were not accepted");
    await expect(page.getByRole("button", { name: "Send changes" })).toBeHidden();
  } finally {
    await sql`update rounds set status = 'open' where id = ${id}`;
  }
});
