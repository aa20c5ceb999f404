// A problem, from its statement to an accept.
import { TWO_SUM, button, editor, enter, expect, reading, results, submit, tab, test } from "./support";

test("a failure is traced and kept, and the accept reaches the terminal's history", async ({
  page,
  workbench,
  notices,
}) => {
  await workbench.open(page, "problem/1");
  await submit(page, TWO_SUM.wrong);
  await expect(results(page)).toContainText("wrong answer");
  await expect(button(page, "Cancel")).toBeHidden();
  await button(page, "Keep as a case").click();
  await expect.poll(() => notices).toContainEqual(expect.stringMatching(/Saved as|already the case/));

  await button(page, "Trace it").click();
  await expect(page.getByRole("slider")).toBeFocused();
  await page.keyboard.press("End");
  await expect(page.locator(".lit-line")).toContainText("return [seen");

  await submit(page, TWO_SUM.right);
  await expect(results(page)).toContainText("✓ accepted");
  await expect(results(page)).toContainText(/Stored cases.*Sweep.*Search.*target O\(n\)/);
  await expect(page.getByRole("img", { name: "Time against size" })).toBeVisible();
  expect(workbench.command("stats").stdout).toMatch(/\b1(\/| of )\d+/);

  await button(page, "Editorial").click();
  await expect(reading(page).locator("pre").first()).toBeVisible();
  await tab(page, "Attempts").click();
  await button(page, "Show attempt 1").click();
  await expect(page.locator(".cm-deletedChunk").first()).toBeVisible();
  await button(page, /^Next: /).click();
  await expect(page).not.toHaveURL(/problem\/(1|0001-two-sum)\?/);
});

test("errors are shown on their lines, and a job can be cancelled", async ({ page, workbench }) => {
  await workbench.open(page, "problem/1");
  await enter(page, TWO_SUM.right.replace("seen = {}", "seen = {}[7]"));
  await page.keyboard.press("ControlOrMeta+'");
  await expect(page.locator(".cm-line:has-text('{}[7]') + .line-note")).toContainText("KeyError");

  await enter(page, TWO_SUM.right);
  await expect(page.locator(".line-note")).toBeHidden();
  // The request is held back, so that the job cannot end before it is cancelled.
  await page.route("**/api/stress", () => {});
  const [sent, dropped] = [
    page.waitForRequest("**/api/stress"),
    page.waitForEvent("requestfailed", (it) => it.url().endsWith("/stress")),
  ];
  await button(page, "Stress").click();
  await sent;
  await button(page, "Cancel").click();
  await dropped;
  await expect(results(page)).toContainText("Cancelled");
  await button(page, "Run").click();
  await expect(results(page)).toContainText("cases passed");
});

test("cases are checked as they are typed, split when pasted, and saved", async ({ page, workbench }) => {
  await workbench.open(page, "problem/1");
  await page.getByLabel("Input").fill("[1]\n2");
  await expect(results(page)).toContainText(/✗.*nums/);
  await expect(button(page, "Save case")).toBeDisabled();

  await page.getByLabel("Input").fill("[41,42]\n83\n[51,52]\n103");
  await expect(button(page, "typed-2")).toBeVisible();
  await button(page, "Save case").click();
  await expect(button(page, "typed-1")).toBeHidden();
  expect(workbench.read("problems/0001-two-sum/cases/custom.toml")).toContain("83");
  await page.reload();
  await expect(page.getByLabel("Input")).toHaveValue("nums = [51,52]\ntarget = 103");
});

test("a grid is painted with the mouse and the keys, and replayed", async ({ page, workbench }) => {
  await workbench.open(page, "problem/994");
  await page.getByLabel("Input").fill("[[0,0,0],[0,0,0]]");
  await button(page, "Row 0, column 0: 0").waitFor();
  await button(page, "1").click();
  await button(page, /^Row 0, column 0/).hover();
  await page.mouse.down();
  await button(page, /^Row 0, column 1/).hover();
  await page.mouse.up();
  await button(page, "2").click();
  await button(page, /^Row 0, column 0/).press("ArrowDown");
  await page.keyboard.press("Space");
  await expect(page.getByLabel("Input")).toHaveValue("grid = [[1,1,0],[2,0,0]]");

  await button(page, "Replay").click();
  await expect(page.locator(".board span")).toHaveCount(6);
});

test("the editor indents, completes, copies, takes Vim's keys and changes language", async ({ page, workbench }) => {
  await workbench.open(page, "problem/1");
  await enter(page, "class Solution:\n    def twoSum(self, nums, target):");
  await expect(page.locator(".token-keyword").first()).toBeVisible();
  await page.keyboard.type("\nheappu");
  await page.getByRole("option", { name: "heappush", exact: true }).click();
  await page.keyboard.type("(");
  await button(page, "Copy").click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain("\n        heappush()");

  await page.getByLabel("Language").selectOption("Rust");
  await expect(editor(page)).toContainText("impl Solution");
  await page.getByLabel("Language").selectOption("Python");
  await expect(editor(page)).toContainText("heappush()");

  await page.getByRole("link", { name: "Settings" }).click();
  await page.getByLabel("Vim keys").check();
  await page.goBack();
  await page.locator(".cm-vim-panel").waitFor();
  await editor(page).pressSequentially("Gdd");
  await expect(editor(page)).not.toContainText("heappush");
});

test("a reset brings the starter back, and can be undone", async ({ page, workbench }) => {
  const file = "solutions/0001-two-sum/mine.py";
  workbench.write(file, TWO_SUM.right);
  await workbench.open(page, "problem/1");
  await button(page, "Reset").click();
  await button(page, "Replace my code").click();
  await expect.poll(() => workbench.read(file)).not.toContain("seen");
  await expect(editor(page)).toContainText("def twoSum");
  await editor(page).press("ControlOrMeta+z");
  await expect.poll(() => workbench.read(file)).toBe(TWO_SUM.right);
});

test("hints come one at a time, and the editorial only when asked for", async ({ page, workbench }) => {
  await workbench.open(page, "problem/1?tab=Hints");
  await button(page, /Show hint 1/).click();
  await expect(reading(page).locator(".callout")).toHaveCount(1);
  workbench.command("show", "1", "--hint");
  await expect(reading(page).locator(".callout")).toHaveCount(2);

  workbench.write("problems/0001-two-sum/editorial.md", "Remember what you saw.\n\n```python\nreturn 1\n```\n");
  await tab(page, "Editorial").click();
  await expect(reading(page)).not.toContainText("Remember");
  await button(page, "Show the editorial").click();
  await expect(reading(page).locator("pre .token-keyword")).toHaveText("return");
});

test("statements, prints, notes and file names stay text", async ({ page, workbench }) => {
  const markup = "<img src=x onerror=alert(1)>";
  workbench.write("problems/0001-two-sum/statement.md", `${markup}\n\n![a](/a.png)`);
  workbench.write("notes/0001-two-sum.md", markup);
  workbench.write(
    `solutions/0001-two-sum/${markup}.py`,
    TWO_SUM.right.replace("seen = {}", `seen = {}; print("${markup}")`),
  );
  await workbench.open(page, "problem/1");
  await button(page, "Run").click();
  await expect(results(page)).toContainText(markup);
  await expect(reading(page)).toContainText(markup);
  await expect(page.locator("main img")).toHaveCount(0);
  await tab(page, "Notes").click();
  await expect(page.getByRole("textbox", { name: "Notes" })).toHaveText(markup);
});

test("a missing language says how to install it", async ({ page, workbench }) => {
  await workbench.restart({ PATH: "", HOME: workbench.folder });
  await workbench.open(page, "problem/1?language=go");
  await submit(page, "func twoSum(nums []int, target int) []int { return nil }");
  await page.getByRole("link", { name: "See which languages work" }).click();
  await expect(page.getByRole("listitem").filter({ hasText: /^Go/ })).toContainText("To install it");
});
