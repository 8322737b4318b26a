// Takes each measure in measures/, or those named, and fails if one misses its budget.

import { readdir } from "node:fs/promises";
import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { launchOptions } from "../support/chromium.js";

/**
 * What a file in measures/ exports.
 * @typedef {object} Measure
 * @property {string} title
 * @property {string} unit
 * @property {number} budget The most that the median sample may be.
 * @property {boolean} [atLeast] The budget is the least that it may be instead.
 * @property {boolean} [everySample] The worst sample is judged, not the median.
 * @property {(browser: import("@playwright/test").Browser) => Promise<number[]>} sample
 */

const folder = new URL("measures/", import.meta.url);
const known = (await readdir(folder)).map((file) => file.replace(/\.js$/, ""));
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !known.includes(name));
if (unknown) {
  console.error(`No measure is called ${unknown}. Choose from: ${known.join(", ")}.`);
  process.exit(2);
}

const browser = await chromium.launch(launchOptions());
try {
  console.log(`Chromium ${browser.version()}, ${cpus().length} x ${cpus()[0]?.model}`);
  for (const name of asked.length > 0 ? asked : known) {
    /** @type {Measure} */
    const measure = await import(new URL(`${name}.js`, folder).href);
    if (!report(measure, await measure.sample(browser))) process.exitCode = 1;
  }
} finally {
  await browser.close();
}

/**
 * Prints a measure's line and says whether it kept its budget.
 * @param {Measure} measure
 * @param {number[]} samples
 */
function report({ title, unit, budget, atLeast, everySample }, samples) {
  const sorted = samples.toSorted((a, b) => a - b);
  const median = sorted[Math.floor(sorted.length / 2)] ?? NaN;
  const judged = everySample ? (sorted.at(atLeast ? 0 : -1) ?? NaN) : median;
  const kept = atLeast ? judged >= budget : judged <= budget;
  const range = `${sorted[0]?.toFixed(1)} to ${sorted.at(-1)?.toFixed(1)}`;
  const which = everySample ? "worst" : "median";
  const spread = sorted.length > 1 ? ` (${which} of ${sorted.length}, ${range})` : "";
  const figure = `${judged.toFixed(1)} ${unit}${spread}`;
  const limit = `${atLeast ? "at least" : "budget"} ${budget} ${unit}`;
  console.log(`${kept ? "ok  " : "MISS"} ${title}: ${figure}; ${limit}`);
  return kept;
}
