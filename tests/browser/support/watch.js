import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";

const AXE = readFileSync(new URL(import.meta.resolve("axe-core/axe.min.js")), "utf8");

/** Records what no page of the game should ever do. */
export class Watch {
  #stop;
  #seen = [];
  #expected = [];
  #allowed = [];
  #tolerated = [];

  constructor(context) {
    const listeners = Object.entries({
      console: (message) => {
        if (message.type() === "error") {
          this.#seen.push(`console: ${message.text()} (${message.location().url})`);
        }
      },
      weberror: (event) => this.#seen.push(`uncaught: ${event.error()}`),
      request: (request) => {
        if (this.#isAllowed(request.url())) return;
        if (!/^(file|blob|data):/.test(request.url())) this.#seen.push(`request: ${request.url()}`);
      },
      page: (page) => {
        page.on("websocket", (socket) => {
          if (!this.#isAllowed(socket.url().replace(/^ws/, "http")))
            this.#seen.push(`socket: ${socket.url()}`);
        });
        page.on("dialog", (dialog) => {
          this.#seen.push(`${dialog.type()}(): ${dialog.message()}`);
          return dialog.dismiss();
        });
      },
    });
    for (const listener of listeners) context.on(...listener);
    this.#stop = () => listeners.forEach((listener) => context.off(...listener));
  }

  /** For a test that causes an error on purpose. The error must then occur. */
  expectError(pattern) {
    this.#expected.push(pattern);
  }

  /** For an error that a test causes on purpose, but that timing may keep from occurring. */
  tolerateError(pattern) {
    this.#tolerated.push(pattern);
  }

  /** For a test that serves the page itself: this address, and any below it. */
  allowRequest(url) {
    this.#allowed.push(url);
  }

  #isAllowed(url) {
    return this.#allowed.some((it) => url.startsWith(it));
  }

  /** Fails the test on any surprise. A failed test gets a picture of each tab. */
  async end(tabs) {
    this.#stop();
    expect.soft(this.#surprises(), "errors and requests").toEqual([]);
    const info = test.info();
    // Playwright's own "only-on-failure" takes a picture after every test, and throws most away.
    if (info.status === info.expectedStatus) return;
    for (const page of tabs) {
      const path = info.outputPath(`failed-${info.attachments.length + 1}.png`);
      // A tab that hangs has none to give.
      if (await page.screenshot({ path, timeout: 5000 }).catch(() => false)) {
        info.attachments.push({ name: "screenshot", path, contentType: "image/png" });
      }
    }
  }

  #surprises() {
    const known = [...this.#expected, ...this.#tolerated];
    const unexpected = this.#seen.filter((line) => !known.some((it) => it.test(line)));
    const missing = this.#expected.filter((it) => !this.#seen.some((line) => it.test(line)));
    return [...unexpected, ...missing.map((pattern) => `never happened: ${pattern}`)];
  }
}

/** The page ends a crashed worker before the browser reports the crash, so log it first. */
export function logWorkerErrors() {
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      this.addEventListener("error", (event) => console.error(`In a worker: ${event.message}`));
    }
  };
}

/**
 * Fails on any finding of axe-core's default rules. It is slow, so each state is audited once:
 * by the tour, or by the one test that reaches it.
 */
export async function auditAccessibility(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(AXE);
  const findings = await page.evaluate(async () => {
    // Colours are judged once a dialog has faded in.
    const ending = document.getAnimations().filter((it) => {
      return it.effect.getComputedTiming().endTime !== Infinity;
    });
    await Promise.allSettled(ending.map((it) => it.finished));
    const options = { resultTypes: ["violations"], preload: false };
    const { violations } = await window.axe.run(options);
    return violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`),
    );
  });
  expect(findings, "axe-core findings").toEqual([]);
}
