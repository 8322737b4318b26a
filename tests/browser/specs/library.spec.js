import { expect, test } from "../support/fixtures.js";
import { Game } from "../support/game.js";
import { expectStored } from "../support/store.js";
import { download, pick } from "../support/transfer.js";

const WON = "h8 a1 i8 a2 j8 a3 k8 a4 l8";

async function playTwoGames(game) {
  await game.open(`moves=${WON.replaceAll(" ", "")}&white=level2`);
  await game.open("moves=c3d4&rule=renju");
  await expectStored(game.page, WON, "c3 d4");
  await game.tab("games");
}

test("every game is listed with its players, rule, date, result and board", async ({ game }) => {
  await playTwoGames(game);
  const cells = (selector) => game.games.locator(selector);
  await expect(cells(".players")).toHaveText(["Black v White", "You v Rabbit"]);
  await expect(cells(".result")).toHaveText(["Unfinished", "You won, not from the start"]);
  await expect(cells(".details")).toHaveText(["Renju · 2 moves", "Freestyle · 9 moves"]);
  await expect(cells(".date").first()).toHaveText(/^\d{4}-\d\d-\d\d$/);
  await expect(cells(".black").first()).toHaveAttribute("d", "M3 13h0");
  await game.open("opponents");
  await game.page.locator("#rungs").getByRole("button", { name: "Rabbit" }).click();
  await expect(game.page.locator("#chosen-record")).toHaveText("Won 1 · drawn 0 · lost 0");
});

test("Continue resumes an unfinished game", async ({ game, page }) => {
  await game.open("moves=h8i9");
  await game.open("moves=c3");
  await game.tab("games");
  await game.games.filter({ hasText: "2 moves" }).getByText("Continue").click();
  await game.click("a1");
  await expectStored(page, "h8 i9 a1", "c3");
});

test("deletions in a row are undone together", async ({ game, page }) => {
  await playTwoGames(game);
  await game.press("Delete You v Rabbit");
  await expectStored(page, "c3 d4");
  await game.press("Delete Black v White");
  await expectStored(page);
  await expect(page.locator("#no-games")).toBeVisible();
  await game.press("Undo");
  await expectStored(page, WON, "c3 d4");
  await game.reload();
  await expect(game.games).toHaveCount(2);
});

test("an export opens in another browser, once only", async ({ game, browser }) => {
  await playTwoGames(game);
  const { name, bytes } = await download(game, "Export all");
  expect(name).toMatch(/^gomoku-games-[\d-]+\.json$/);
  const other = new Game(await browser.newPage());
  await other.open();
  await pick(other.page, bytes.subarray(0, -9));
  await expect(other.notice).toContainText("damaged or cut short");
  await pick(other.page, bytes);
  await expect(other.notice).toContainText("Games added: 2. Already here: 0.");
  await pick(other.page, bytes);
  await expect(other.notice).toContainText("Games added: 0. Already here: 2.");
  await expect(other.games).toHaveCount(2);
  await expectStored(other.page, WON, "c3 d4");
  await other.page.close();
});

test("a long list comes a page at a time", async ({ game, page }) => {
  await game.open("games");
  await pick(page, Array.from({ length: 30 }, (_, n) => `(;PB[P${n}];B[hh])`).join(""));
  await game.press("Add all 30 to Games");
  await expect(game.games).toHaveCount(24);
  await game.press("Show more");
  await expect(game.games).toHaveCount(30);
});

test("coming back to the list shows what another tab did", async ({ game, page, newTab }) => {
  await game.open("games");
  await expect(page.locator("#no-games")).toBeVisible();
  await (await newTab()).open("moves=h8");
  await expectStored(page, "h8");
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(game.games).toHaveCount(1);
});

test("back from a game, the list is where it was left", async ({ game, page }) => {
  await game.open();
  await pick(page, Array.from({ length: 40 }, (_, n) => `(;PB[Player ${n}];B[hh])`).join(""));
  await game.press("Add all 40 to Games");
  await game.press("Show more");
  const row = game.games.locator(".open").nth(37);
  await row.click();
  await expect(page.locator("#mode")).toContainText("Player 37");
  await page.goBack();
  await expect(row).toBeFocused();
  await expect(row).toBeInViewport();
});
