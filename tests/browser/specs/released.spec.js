// www/fixtures/browser-v1.json is all that a browser held after a few games with the first release.

import { readFileSync } from "node:fs";
import { expect, test } from "../support/fixtures.js";
import { PAGE } from "../support/pages.js";
import { records } from "../support/store.js";

const fixture = new URL("../../../www/fixtures/browser-v1.json", import.meta.url);
const stored = JSON.parse(readFileSync(fixture, "utf8"));

test("all that the first release stored opens whole", async ({ game, page }) => {
  await page.goto(new URL("icon.svg", PAGE).href);
  await page.evaluate(async ({ games, local }) => {
    Object.assign(localStorage, local);
    const request = indexedDB.open("gomoku.games", 1);
    request.onupgradeneeded = () => {
      const store = request.result.createObjectStore("games");
      request.result.createObjectStore("set-aside");
      for (const { id, value } of games) store.put(value, id);
    };
    await new Promise((resolve) => (request.onsuccess = resolve));
    request.result.close();
  }, stored);

  await game.open("games");
  await expect(game.games.locator(".players")).toHaveText([
    "Bo v Ann",
    "Ann v Bo",
    "North v South",
    "You v Rabbit",
  ]);
  await expect(game.games.locator(".result")).toHaveText([
    "Unfinished",
    "Ann won",
    "South won",
    "You won, not from the start",
  ]);
  expect(await records(page)).toEqual(stored.games);
  await game.games.locator(".open").nth(2).click();
  await expect(page.locator("#comment")).toHaveValue("A quiet move");
  await game.open("learn");
  await expect(page.locator("#lessons [data-state=done]").first()).toContainText("Five");
  await game.open();
  await game.expectMoves("g7h8");
  await expect(page.locator(".seat .who")).toHaveText(["Ann 1 win", "Bo 0 wins"]);
  await game.press("Redo");
  await game.expectMoves("g7h8i9");
  await game.openSettings();
  await expect(page.getByRole("switch", { name: "Move numbers" })).toBeChecked();
});
