// Bundles the page into dist/. The editor, each language and the Vim keys are parts that load when needed.
import { rmSync } from "node:fs";
import { build } from "esbuild";

rmSync("dist", { recursive: true, force: true });
await build({
  entryPoints: { main: "src/main.tsx", icon: "src/icon.svg" },
  outdir: "dist",
  chunkNames: "part-[hash]",
  loader: { ".svg": "copy" },
  bundle: true,
  splitting: true,
  minify: true,
  format: "esm",
  target: ["chrome123", "firefox120", "safari17.5"],
  logLevel: "warning",
});
