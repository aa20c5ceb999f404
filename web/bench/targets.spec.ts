// Measures a release build against the targets in docs/web.md. It needs Linux, to read a process's memory.
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";

import { CHECKOUT, type Workbench, editor, expect, test } from "../tests/support";

const ROUNDS = Number(process.env.ROUNDS ?? 5);
const SOLUTIONS = ["snakes.py", "snakes.js", "Snakes.java", "snakes.cpp", "snakes.go", "snakes.rs"];
const SETTLE_MS = 1000;

function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;
}

function report(name: string, value: number, target: number, unit: string, detail = ""): void {
  console.log(`${name}: ${Number(value.toPrecision(3))}${unit} (target ${target}${unit}) ${detail}`);
  expect.soft(value, name).toBeLessThanOrEqual(target);
}

/** Runs in the page. It gives the page's clock at the first frame that has `selector`. */
function whenShown(selector: string): Promise<number> {
  return new Promise((resolve) => {
    const look = () => document.querySelector(selector) && requestAnimationFrame(() => resolve(performance.now()));
    new MutationObserver(look).observe(document, { childList: true, subtree: true });
    look();
  });
}

async function timeSubmit(page: Page): Promise<number> {
  // The result before this one has gone by the next task.
  const script = `(async () => {
    const began = performance.now();
    document.querySelector(".toolbar .primary").click();
    await new Promise((resolve) => setTimeout(resolve));
    return (await (${whenShown})(".headline .good")) - began;
  })()`;
  const took = await page.evaluate<number>(script);
  await expect(page.locator(".waiting-note")).toHaveCount(0);
  return took;
}

function residentMegabytes({ server }: Workbench): number {
  return Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${server?.pid}/status`, "utf8"))?.[1]) / 1024;
}

test("the page's size", () => {
  const folder = join(CHECKOUT, "web/dist");
  const sizes = readdirSync(folder).map((name) => gzipSync(readFileSync(join(folder, name))).length);
  report("Every file, gzipped", sizes.reduce((a, b) => a + b) / 1000, 500, " KB");
});

test("the first page", async ({ browser, workbench }) => {
  for (const [name, place, selector] of [
    ["Today", "today", ".rows button"],
    ["A problem", "problem/909", ".cm-content"],
  ]) {
    const times = [];
    for (let round = 0; round < ROUNDS; round++) {
      const page = await browser.newPage();
      await page.addInitScript(`window.shown = (${whenShown})(${JSON.stringify(selector)})`);
      await setTimeout(SETTLE_MS);
      await workbench.open(page, place);
      times.push(await page.evaluate<number>("window.shown"));
      await page.close();
    }
    report(`${name}, with an empty browser cache`, median(times), 500, " ms");
  }
});

test("from Submit to the result, and the idle server afterwards", async ({ page, workbench }) => {
  for (const name of SOLUTIONS) {
    const file = `solutions/0909-snakes-and-ladders/${name}`;
    const code = readFileSync(join(CHECKOUT, "benches/speed/solutions", name), "utf8");
    // Each edit is new to the cache, so that both sides compile.
    const edit = () => {
      const mark = crypto.randomUUID();
      workbench.write(file, `${name.endsWith(".py") ? "#" : "//"} ${mark}\n${code}`);
      return mark;
    };
    edit();
    await workbench.open(page, `problem/909?file=${file}`);
    const [inPage, inTerminal]: [number[], number[]] = [[], []];
    // The first round warms both.
    for (let round = 0; round <= ROUNDS; round++) {
      await expect(editor(page)).toContainText(edit());
      inPage.push(await timeSubmit(page));
      await expect(editor(page)).toContainText(edit());
      const began = performance.now();
      expect(workbench.command("test", "909", file).status).toBe(0);
      inTerminal.push(performance.now() - began);
    }
    const [submit, command] = [median(inPage.slice(1)), median(inTerminal.slice(1))];
    report(name, submit / command, 1.2, "×", `${submit.toFixed(0)} ms against ${command.toFixed(0)} ms`);
  }
  await setTimeout(SETTLE_MS);
  report("The idle server", residentMegabytes(workbench), 50, " MB");
});
