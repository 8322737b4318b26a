import { libraryFigures } from "../large.js";

export const title = "Opening a library of 2.5 million moves";
export const unit = "ms";
export const budget = 10000;
export const everySample = true;

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} address
 */
export async function sample(browser, address) {
  return (await libraryFigures(browser, address)).opening;
}
