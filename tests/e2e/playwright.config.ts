import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

function findChromium(): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = ["chromium", "chromium-browser", "google-chrome"]
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
  if (!found) throw new Error("No chromium on PATH: install the chromium package.");
  return found;
}

// The time limits leave room for a sanitised server on a busy machine.
export default defineConfig({
  testDir: ".",
  outputDir: "../../test-results",
  workers: 2,
  forbidOnly: true,
  reporter: "list",
  timeout: 300_000,
  expect: { timeout: 30_000 },
  use: {
    actionTimeout: 30_000,
    screenshot: "only-on-failure",
    viewport: { width: 1280, height: 800 },
    contextOptions: { reducedMotion: "reduce" },
    launchOptions: { executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic"] },
  },
});
