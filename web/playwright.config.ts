import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "tests",
  outputDir: "../target/playwright",
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  // The limits only end a test that hangs. A busy machine may take many times as long as a quiet one.
  timeout: 600_000,
  expect: { timeout: 120_000 },
  retries: 1,
  maxFailures: 3,
  reporter: "list",
  use: {
    viewport: { width: 1366, height: 768 },
    actionTimeout: 120_000,
    permissions: ["clipboard-read", "clipboard-write"],
    launchOptions: { executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" },
  },
});
