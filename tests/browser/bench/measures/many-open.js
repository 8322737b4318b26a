import { collectionFigures } from "../large.js";

export const title = "Opening Games with 50,000 imported games";
export const unit = "ms";
export const budget = 300;

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} address
 */
export async function sample(browser, address) {
  return (await collectionFigures(browser, address)).opening;
}
