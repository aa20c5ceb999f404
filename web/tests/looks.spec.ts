// Every screen in light, in dark and at half width: axe finds nothing serious, and nothing overflows.
// With FLOODMARK_SCREENSHOTS=FOLDER, each is also saved there to be looked at.
import AxeBuilder from "@axe-core/playwright";
import type { Page } from "@playwright/test";

import { TWO_SUM, button, expect, results, submit, tab, test } from "./support";

const LOOKS = [
  { name: "light", colorScheme: "light", width: 1366 },
  { name: "dark", colorScheme: "dark", width: 1366 },
  { name: "half", colorScheme: "light", width: 683 },
] as const;

async function inspect(page: Page, screen: string) {
  await expect(page.locator(".waiting-note")).toHaveCount(0);
  for (const { name, colorScheme, width } of LOOKS) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 768 });
    const folder = process.env.FLOODMARK_SCREENSHOTS;
    if (folder) await page.screenshot({ path: `${folder}/${screen}-${name}.png` });
    expect
      .soft(await page.getByRole("main").evaluate((it) => it.scrollWidth - it.clientWidth), `${screen}, ${name}`)
      .toBe(0);
    if (name === "half") continue;
    const axe = new AxeBuilder({ page }).setLegacyMode();
    const { violations } = await (name === "dark" ? axe.withRules("color-contrast") : axe).analyze();
    const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    const found = serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    expect.soft(found, `${screen}, ${name}`).toEqual([]);
  }
  await page.setViewportSize({ width: LOOKS[0].width, height: 768 });
}

test("the screens around a problem", async ({ page, workbench }) => {
  workbench.write("solutions/0001-two-sum/a.py", TWO_SUM.right);
  workbench.command("test", "1");
  await workbench.restart({ FLOODMARK_NOW: "2026-05-02T12:00:00Z" });
  workbench.command("plan", "--by", "2026-06-01", "--per-day", "3");
  const screens = [
    "today",
    "problems?find=sum",
    "lessons",
    "lessons/bfs",
    "interview",
    "statistics",
    "settings",
    "import",
    "recall",
  ];
  for (const screen of screens) {
    await workbench.open(page, screen);
    await page.getByRole("heading", { level: 1 }).waitFor();
    if (screen === "recall") await button(page, /Show the answer/).click();
    await inspect(page, screen.replace(/\W/g, "-"));
  }
});

test("a problem's screens", async ({ page, workbench }) => {
  await workbench.open(page, "problem/994");
  await button(page, "+ Row").waitFor();
  await inspect(page, "statement");
  await button(page, "Replay").click();
  await page.getByRole("slider").press("ArrowRight");
  await inspect(page, "replay");

  await workbench.open(page, "problem/1");
  await submit(page, TWO_SUM.wrong);
  await button(page, "Trace it").click();
  await page.getByRole("slider").press("End");
  await inspect(page, "trace");
  await submit(page, TWO_SUM.right);
  await expect(results(page)).toContainText("✓ accepted");
  await tab(page, "Attempts").click();
  await button(page, "Show attempt 1").click();
  await inspect(page, "accepted");
  await tab(page, "Notes").click();
  await button(page, "Run").click();
  await expect(results(page)).toContainText("cases passed");
  await inspect(page, "notes");
});
