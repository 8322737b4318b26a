// Starts browsers through WebDriver. Playwright drives only its own builds of Firefox and WebKit.

import { Builder } from "selenium-webdriver";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import which from "which";

/**
 * @typedef {object} Browser
 * @property {string} driver The WebDriver server, found on PATH.
 * @property {string} advice How to get that server.
 * @property {{ browserName: string } & Record<string, unknown>} capabilities
 */

/** @type {Record<string, Browser>} */
export const BROWSERS = {
  firefox: {
    driver: "geckodriver",
    advice: "Install Firefox, and run `cargo install geckodriver`.",
    capabilities: { browserName: "firefox", "moz:firefoxOptions": { args: ["-headless"] } },
  },
  webkit: {
    driver: "WebKitWebDriver",
    advice: "It is part of WebKitGTK (on Debian: `sudo apt install webkit2gtk-driver`).",
    capabilities: { browserName: "MiniBrowser" },
  },
  chromium: {
    driver: "chromedriver",
    advice: "Run `cargo xtask setup`.",
    capabilities: {
      browserName: "chrome",
      // Chromium has no sandbox for root, as in a container.
      "goog:chromeOptions": {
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
export async function withBrowser({ driver, advice, capabilities }, use) {
  const executable = await which(driver, { nothrow: true });
  if (!executable) throw new Error(`${driver} is not on PATH. ${advice}`);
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
