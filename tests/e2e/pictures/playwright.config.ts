import { defineConfig } from "@playwright/test";
import tests from "../playwright.config";

export default defineConfig(tests, {
  testDir: ".",
  testMatch: "draw.ts",
  outputDir: "../../../test-results",
});
