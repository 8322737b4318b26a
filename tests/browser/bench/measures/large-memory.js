import { libraryFigures } from "../large.js";

export const title = "Memory taken by opening it";
export const unit = "MB";
export const budget = 500;
export const everySample = true;

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} address
 */
export async function sample(browser, address) {
  return (await libraryFigures(browser, address)).megabytes;
}
