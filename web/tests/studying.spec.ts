// The screens around a problem.
import { once } from "node:events";
import { rmSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";

import { TWO_SUM, button, editor, expect, results, submit, tab, test } from "./support";

test("a first visit sets the language, the list and the date", async ({ page, workbench }) => {
  rmSync(workbench.path("floodmark.toml"));
  await workbench.open(page);
  await expect(page).not.toHaveURL(/token/);
  await page.getByLabel("Language").selectOption("Java");
  await page.getByLabel("List").selectOption("blind-75");
  await page.getByLabel("date").fill("2026-06-01");
  await page.getByLabel("Sun").check();
  await button(page, "Make my plan").click();
  await expect(page.getByRole("main")).toContainText("On pace for Monday 1 June");
  expect(JSON.parse(workbench.command("plan", "--json").stdout).by).toBe("2026-06-01");
  await button(page, /^Start /)
    .first()
    .click();
  await expect(editor(page)).toContainText("class Solution {");
});

test("a problem is found, solved and resized with the keyboard alone", async ({ page, workbench }) => {
  await workbench.open(page);
  await page.getByRole("heading", { name: "To do" }).waitFor();
  await page.keyboard.press("ControlOrMeta+k");
  await page.getByRole("table").waitFor();
  await page.keyboard.type("two sum\n");
  await editor(page).waitFor();
  await page.keyboard.press("e");
  await expect(editor(page)).toBeFocused();
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowUp");
  await expect(page.getByRole("separator", { name: "Height" })).toHaveAttribute("aria-valuenow", "49");
  await submit(page, TWO_SUM.right);
  await expect(results(page)).toContainText("✓ accepted");
});

test("what the terminal solves appears, and comes back as a recall", async ({ page, workbench }) => {
  await workbench.open(page);
  workbench.write("solutions/0001-two-sum/a.py", TWO_SUM.right);
  workbench.command("test", "1");
  await expect(page.getByRole("link", { name: "1. Two Sum: Solved" })).toBeVisible();

  await workbench.restart({ FLOODMARK_NOW: "2026-05-02T12:00:00Z" });
  await workbench.open(page, "recall");
  await button(page, /Show the answer/).click();
  await button(page, /^Good/).click();
  await expect(page.getByRole("main")).toContainText("today’s last recall");
  await page.reload();
  await expect(page.getByRole("main")).toContainText("No recall is due");
});

test("a lesson leads to its problems, and a list is shown in its order", async ({ page, workbench }) => {
  await workbench.open(page, "lessons/bfs");
  await page.getByRole("link", { name: "994. Rotting Oranges" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("994. Rotting Oranges");

  await page.getByRole("link", { name: "Problems" }).click();
  const first = page.locator("tbody tr").first();
  await expect(first).toContainText("1. Two Sum");
  await page.getByLabel("List").selectOption("NeetCode 150");
  await expect(first).toContainText("217. Contains Duplicate");
});

test("a mock interview has a clock, no help, and a debrief", async ({ page, workbench }) => {
  await page.clock.setFixedTime(0);
  await workbench.open(page, "interview");
  await button(page, "Start the clock").click();
  await expect(page.getByRole("timer")).toHaveText("45:00 left");
  await editor(page).waitFor();
  await expect(tab(page, "Hints")).toBeHidden();
  await page.getByRole("link", { name: "Hand in" }).click();
  await button(page, "Stop the clock").click();
  await button(page, "Get the verdicts").click();
  await expect(page.getByRole("main")).toContainText("of 45 minutes");
  await page.getByRole("link", { name: "Statistics" }).click();
  await expect(page.getByRole("main")).toContainText("0 of 2 solved");
});

test("a problem that cannot be fetched can be pasted", async ({ page, workbench, notices }) => {
  const site = createServer((_, response) => response.writeHead(403).end()).listen(0, "127.0.0.1");
  await once(site, "listening");
  await workbench.restart({
    FLOODMARK_LEETCODE_URL: `http://127.0.0.1:${(site.address() as AddressInfo).port}`,
    NO_PROXY: "*",
  });
  await workbench.open(page, "import?word=9001");
  await button(page, "Fetch").click();
  await expect(page.getByRole("alert")).toContainText("403");
  site.close();

  const statement =
    "9001. Twice\n\nReturn twice n.\n\nExample 1:\n\nInput: n = 2\nOutput: 4\n\nConstraints:\n\n0 <= n <= 100\n";
  const starter = "class Solution:\n    def twice(self, n: int) -> int:\n        ";
  await page.getByLabel("The statement").fill(statement);
  await page.getByLabel("The starter").fill(starter);
  await button(page, "Import").click();
  await submit(page, `${starter}return 2 * n\n`);
  await button(page, /make it the reference/).click();
  await expect.poll(() => notices).toContainEqual(expect.stringContaining("now the problem’s reference"));
});
