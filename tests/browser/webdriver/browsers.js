// Starts browsers through WebDriver. Playwright drives only its own builds of Firefox and WebKit.

import { Builder } from "selenium-webdriver";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";

/**
 * @typedef {object} Browser
 * @property {string} driver The variable in which `cargo xtask` names the WebDriver server.
 * @property {{ browserName: string } & Record<string, unknown>} capabilities
 */

/** @type {Record<string, Browser>} */
export const BROWSERS = {
  firefox: {
    driver: "GECKODRIVER",
    capabilities: {
      browserName: "firefox",
      "moz:firefoxOptions": { binary: process.env.FIREFOX, args: ["-headless"] },
    },
  },
  webkit: {
    driver: "WEBKITDRIVER",
    capabilities: { browserName: "MiniBrowser" },
  },
  chromium: {
    driver: "CHROMEDRIVER",
    capabilities: {
      browserName: "chrome",
      // Chromium has no sandbox for root, as in a container.
      "goog:chromeOptions": {
        binary: process.env.CHROMIUM,
        args: ["headless", ...(process.getuid?.() === 0 ? ["no-sandbox"] : [])],
      },
    },
  },
};

/**
 * Lends `use` a running browser, and closes it and its server afterwards.
 * @param {Browser} browser
 * @param {(session: import("selenium-webdriver").WebDriver) => Promise<void>} use
 */
export async function withBrowser({ driver, capabilities }, use) {
  const executable = process.env[driver];
  if (!executable) throw new Error(`Run this through \`cargo xtask\`, or set ${driver}.`);
  const port = await findFreePort("127.0.0.1");
  const server = new DriverService(executable, {
    loopback: true,
    port,
    args: [`--port=${port}`],
  });
  try {
    const url = await server.start();
    const session = await new Builder().usingServer(url).withCapabilities(capabilities).build();
    try {
      await use(session);
    } finally {
      await session.quit();
    }
  } finally {
    await server.kill();
  }
}
