import { defineConfig } from "@playwright/test";

import tests from "../playwright.config";

process.env.FLOODMARK_BINARY ??= "target/release/floodmark";

export default defineConfig(tests, {
  testDir: ".",
  outputDir: "../../target/playwright",
  workers: 1,
  retries: 0,
  timeout: 900_000,
});
