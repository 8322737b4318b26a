// Takes each measure in measures/, or those named, and fails if one misses its budget.

import { readdir } from "node:fs/promises";
import { cpus } from "node:os";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { launchOptions } from "../support/chromium.js";
import { PAGE } from "../support/pages.js";

/** @typedef {import("@playwright/test").Browser} Browser */

/**
 * What a file in measures/ exports.
 * @typedef {object} Measure
 * @property {string} title
 * @property {string} unit
 * @property {number} budget The most that the median sample may be.
 * @property {boolean} [atLeast] The budget is the least that it may be instead.
 * @property {boolean} [everySample] The worst sample is judged, not the median.
 * @property {boolean} [comparable] `sample` opens the address given, and yields each figure.
 * @property {(browser: Browser, address: string) => Promise<number[]> | AsyncIterable<number>} sample
 */

const { values, positionals: asked } = parseArgs({
  options: { against: { type: "string" } },
  allowPositionals: true,
});
const other = values.against && pathToFileURL(values.against).href;

/** @type {Map<string, Measure>} */
const offered = new Map();
const folder = new URL("measures/", import.meta.url);
for (const file of await readdir(folder)) {
  const measure = await import(new URL(file, folder).href);
  if (!other || measure.comparable) offered.set(file.replace(/\.js$/, ""), measure);
}
const measures = (asked.length > 0 ? asked : [...offered.keys()]).map((name) => {
  const measure = offered.get(name);
  if (measure) return measure;
  const kind = other ? "measure that compares builds" : "measure";
  console.error(`No ${kind} is called ${name}. Choose from: ${[...offered.keys()].join(", ")}.`);
  return process.exit(2);
});

const browser = await chromium.launch(launchOptions());
try {
  console.log(`Chromium ${browser.version()}, ${cpus().length} x ${cpus()[0]?.model}`);
  for (const measure of measures) {
    const [ours = [], theirs] = await inTurn(measure, other ? [PAGE.href, other] : [PAGE.href]);
    const { title, unit, budget, atLeast } = measure;
    const { figure, text } = summarise(measure, ours);
    const kept = atLeast ? figure >= budget : figure <= budget;
    const limit = `${atLeast ? "at least" : "budget"} ${budget} ${unit}`;
    console.log(`${kept ? "ok  " : "MISS"} ${title}: ${text}; ${limit}`);
    if (!kept) process.exitCode = 1;
    if (theirs) {
      const its = summarise(measure, theirs);
      console.log(`     The other build: ${its.text}; ratio ${(figure / its.figure).toFixed(2)}`);
    }
  }
} finally {
  await browser.close();
}

/**
 * Takes one figure from each page at a time, so that all feel the same load on the computer.
 * @param {Measure} measure
 * @param {string[]} addresses
 */
async function inTurn(measure, addresses) {
  /** @param {string} address */
  async function* figures(address) {
    yield* await measure.sample(browser, address);
  }
  const runs = addresses.map((it) => ({ rest: figures(it), taken: /** @type {number[]} */ ([]) }));
  // None is always first.
  for (let going = runs; going.length > 0; going = going.toReversed()) {
    for (const run of going) {
      const { done, value } = await run.rest.next();
      if (done) going = going.filter((it) => it !== run);
      else run.taken.push(value);
    }
  }
  return runs.map(({ taken }) => taken);
}

/**
 * The figure that is judged, and it in words with its spread.
 * @param {Measure} measure
 * @param {number[]} samples
 */
function summarise({ unit, atLeast, everySample }, samples) {
  const sorted = samples.toSorted((a, b) => a - b);
  const median = sorted[Math.floor(sorted.length / 2)] ?? NaN;
  const figure = everySample ? (sorted.at(atLeast ? 0 : -1) ?? NaN) : median;
  const range = `${sorted[0]?.toFixed(1)} to ${sorted.at(-1)?.toFixed(1)}`;
  const which = everySample ? "worst" : "median";
  const spread = sorted.length > 1 ? ` (${which} of ${sorted.length}, ${range})` : "";
  return { figure, text: `${figure.toFixed(1)} ${unit}${spread}` };
}
