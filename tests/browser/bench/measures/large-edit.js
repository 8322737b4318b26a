import { libraryFigures } from "../large.js";

export const title = "Longest main-thread task for a step or an edit in it";
export const unit = "ms";
export const budget = 100;
export const everySample = true;

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} address
 */
export async function sample(browser, address) {
  return (await libraryFigures(browser, address)).tasks;
}
