// A real server on a workspace of its own, and a page that may neither fail nor leave the machine.
import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { type Page, test as base, expect } from "@playwright/test";

export { expect };

export const CHECKOUT = resolve(import.meta.dirname, "../..");
const BINARY = resolve(CHECKOUT, process.env.FLOODMARK_BINARY ?? "target/debug/floodmark");

export const TWO_SUM = {
  right: `class Solution:
    def twoSum(self, nums: List[int], target: int) -> List[int]:
        seen = {}
        for i, num in enumerate(nums):
            if target - num in seen:
                return [seen[target - num], i]
            seen[num] = i
`,
  wrong: `class Solution:
    def twoSum(self, nums: List[int], target: int) -> List[int]:
        seen = {}
        for i, num in enumerate(nums):
            seen[num] = i
            if target - num in seen:
                return [seen[target - num], i]
`,
};

export class Workbench {
  readonly folder = mkdtempSync(join(tmpdir(), "flood märk "));
  env: NodeJS.ProcessEnv = {
    ...process.env,
    FLOODMARK_CACHE_DIR: join(CHECKOUT, "target/tmp/cache"),
    FLOODMARK_NOW: "2026-03-02T12:00:00Z",
  };
  server?: ChildProcess;
  url = new URL("http://127.0.0.1:0");

  /** A second start takes the same port. */
  async start() {
    const words = ["--workspace", this.folder, "web", "--json", "--no-open", "--port", this.url.port];
    const server = spawn(BINARY, words, { env: this.env, stdio: ["ignore", "pipe", "inherit"] });
    this.server = server;
    const [line] = await once(createInterface(server.stdout), "line");
    this.url = new URL(JSON.parse(line).url);
  }

  async stop() {
    if (this.server?.kill()) await once(this.server, "exit");
    this.server = undefined;
  }

  async restart(env: NodeJS.ProcessEnv) {
    await this.stop();
    Object.assign(this.env, env);
    await this.start();
  }

  /** Runs the command line on the same workspace. */
  command(...words: string[]) {
    return spawnSync(BINARY, words, { cwd: this.folder, env: this.env, encoding: "utf8" });
  }

  path(file: string) {
    return join(this.folder, file);
  }

  write(file: string, text: string) {
    mkdirSync(dirname(this.path(file)), { recursive: true });
    writeFileSync(this.path(file), text);
  }

  read(file: string) {
    return readFileSync(this.path(file), "utf8");
  }

  async open(page: Page, place = "") {
    await page.goto(`${this.url}#/${place}`);
  }
}

export const test = base.extend<{ workbench: Workbench; notices: string[] }>({
  workbench: async ({}, use) => {
    const workbench = new Workbench();
    workbench.write("floodmark.toml", 'version = 1\nlanguage = "python"\n');
    await workbench.start();
    await use(workbench);
    await workbench.stop();
    rmSync(workbench.folder, { recursive: true, maxRetries: 5 });
  },
  page: async ({ page, workbench }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.stack ?? error.message));
    page.on("console", (message) => message.text().includes("Content Security Policy") && faults.push(message.text()));
    page.on("request", (request) => new URL(request.url()).host === workbench.url.host || faults.push(request.url()));
    await use(page);
    expect(faults).toEqual([]);
  },
  // A notice goes by itself, perhaps before a slow test has looked, so each is recorded as it appears.
  notices: async ({ page }, use) => {
    const notices: string[] = [];
    await page.exposeFunction("recordNotice", (text: string) => notices.push(text));
    await page.addInitScript(`new MutationObserver(() => {
      for (const notice of document.querySelectorAll(".notice")) recordNotice(notice.textContent);
    }).observe(document, { childList: true, subtree: true })`);
    await use(notices);
  },
});

export const editor = (page: Page) => page.getByRole("textbox", { name: "Code", exact: true });
export const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });
export const tab = (page: Page, name: string) => page.getByRole("tab", { name });
export const results = (page: Page) => page.getByRole("region", { name: "Cases and results" });
export const reading = (page: Page) => page.getByRole("region", { name: "The problem" });

export async function enter(page: Page, code: string) {
  await editor(page).press("ControlOrMeta+a");
  // Typing over a selection makes Chromium try an inline style, which would be logged as a fault of the page.
  await page.keyboard.press("Backspace");
  await page.keyboard.insertText(code);
}

export async function submit(page: Page, code: string) {
  await enter(page, code);
  await page.keyboard.press("ControlOrMeta+Enter");
}
