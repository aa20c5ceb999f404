// Nothing typed is lost.
import { mkdirSync, rmSync } from "node:fs";

import { button, editor, enter, expect, test } from "./support";

const FILE = "solutions/0001-two-sum/mine.py";

test.beforeEach(async ({ page, workbench }) => {
  workbench.write(FILE, "# first\r\n");
  await workbench.open(page, "problem/1");
  await expect(editor(page)).toHaveText("# first");
});

test("typing is saved with the file's line ends, and another editor's change appears", async ({ page, workbench }) => {
  await enter(page, "# typed\n");
  await expect.poll(() => workbench.read(FILE)).toBe("# typed\r\n");
  workbench.write(FILE, "# from outside\n");
  await expect(editor(page)).toHaveText("# from outside");
});

test("a reload or the back button straight after typing loses nothing", async ({ page, workbench }) => {
  await enter(page, "# before a reload");
  await page.reload();
  await expect(editor(page)).toHaveText("# before a reload");
  await expect.poll(() => workbench.read(FILE)).toBe("# before a reload");

  await page.getByRole("link", { name: "Problems" }).click();
  await page.getByRole("link", { name: "1. Two Sum", exact: true }).click();
  await enter(page, "# before going back");
  await page.goBack();
  await expect.poll(() => workbench.read(FILE)).toBe("# before going back");
});

for (const [choice, kept, beside] of [
  ["Keep mine", "# mine", "# theirs"],
  ["Take the file’s", "# theirs", "# mine"],
] as const) {
  test(`after a restart, "${choice}" keeps both sides of a conflict`, async ({ page, workbench }) => {
    await workbench.stop();
    await enter(page, "# mine");
    await expect(page.getByRole("alert")).toContainText("floodmark is not running");
    workbench.write(FILE, "# theirs");
    await workbench.start();
    await expect(page.getByRole("alert")).toContainText("floodmark was restarted");
    await workbench.open(page, "problem/1");

    await button(page, choice).click();
    await expect(page.getByText("Saved", { exact: true })).toBeVisible();
    expect([FILE, FILE.replace(".py", "-2.py")].map((it) => workbench.read(it))).toEqual([kept, beside]);
    await workbench.open(page, "problem/1");
    await expect(editor(page)).toHaveText(kept);
  });
}

test("a tab that outlives its server saves once the browser is let in again", async ({ page, context, workbench }) => {
  await workbench.stop();
  await enter(page, "# while it was down");
  await workbench.start();
  await workbench.open(await context.newPage());
  await expect.poll(() => workbench.read(FILE)).toBe("# while it was down");
});

test("what cannot be written outlasts a reload, and is saved when it can be", async ({ page, workbench }) => {
  const obstacle = workbench.path(".floodmark/edits.lock");
  mkdirSync(obstacle, { recursive: true });
  await enter(page, "# no room");
  await expect(page.getByRole("alert")).toContainText("kept in this browser");
  await page.reload();
  await expect(editor(page)).toHaveText("# no room");
  expect(workbench.read(FILE)).toBe("# first\r\n");
  rmSync(obstacle, { recursive: true });
  await expect.poll(() => workbench.read(FILE)).toBe("# no room");
});
