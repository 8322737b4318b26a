import { availableParallelism } from "node:os";
import { defineConfig } from "@playwright/test";
import { launchOptions } from "./support/chromium.js";

export default defineConfig({
  testDir: "specs",
  outputDir: "../../test-results/page",
  fullyParallel: true,
  forbidOnly: true,
  // One more than the cores, as a test often waits out one of the page's pauses.
  workers: availableParallelism() + 1,
  reporter: "dot",
  // Only so that a hang ends: no test depends on how fast the computer is.
  timeout: 90_000,
  expect: { timeout: 10_000 },
  use: {
    // Without a GPU, Chromium would look for one and then imitate it.
    launchOptions: launchOptions(["--disable-gpu"]),
    actionTimeout: 10_000,
    // Drawing motion without a GPU is slow. The specs of play itself turn it back on.
    reducedMotion: "reduce",
    locale: "en-GB",
    viewport: { width: 1366, height: 768 },
  },
});
