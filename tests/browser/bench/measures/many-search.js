import { collectionFigures } from "../large.js";

export const title = "A search or the explorer, among those";
export const unit = "ms";
export const budget = 200;

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} address
 */
export async function sample(browser, address) {
  return (await collectionFigures(browser, address)).answers;
}
