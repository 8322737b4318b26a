import { seenAt } from "../support/colours.js";
import { expect, test } from "../support/fixtures.js";
import { expectStored } from "../support/store.js";
import { download, paste, pick } from "../support/transfer.js";

const brush = (game, name) => game.page.getByRole("radio", { name }).check();

async function expectPosition(game) {
  await expect.poll(() => seenAt(game, "h8")).toBe("black");
  expect([await seenAt(game, "g7"), await seenAt(game, "c3")]).toEqual(["white", "wood"]);
}

test("stones are placed and removed, and the position survives a reload", async ({
  game,
  page,
}) => {
  await game.open();
  await game.tab("games");
  await game.press("Study board");
  await game.press("Edit");
  await game.play("h8c3d4d4");
  await brush(game, "White");
  await game.click("g7");
  await brush(game, "Erase");
  await game.click("c3");
  await page.getByRole("combobox", { name: "To move" }).selectOption("white");
  await game.press("Clear");
  await expect(page.locator("#progress")).toHaveText("0 black · 0 white");
  await game.press("Undo");
  await game.reload();
  await expect(page.locator("#progress")).toHaveText("1 black · 1 white");
  await expect(game.status).toHaveText("White to move");
  await expectPosition(game);
  await game.press("Analyse");
  await expect(page.locator("#best-lines li").first()).toBeVisible();
});

test("a handicap game with a pass survives a reload, SGF and its text", async ({ game, page }) => {
  await game.open("edit/setup=h8i9/g7&turn=white");
  await game.press("Play from here");
  await game.select("Black", "Person");
  await game.press("Start");
  await game.confirm("Pass");
  await expectStored(page, "pass");
  await game.reload();
  await game.more("Share");
  await game.press("psq file");
  await expect(game.dialog).toContainText("A psq file cannot hold");
  const text = await page.locator("#share-moves").inputValue();
  const { bytes } = await download(game, "SGF file");
  for (const bringIn of [() => pick(page, bytes), () => paste(page, text)]) {
    await game.open("moves=c3");
    await bringIn();
    await expect(game.title).toHaveText("Replay");
    await game.expectMoves("pass");
    await expect(page.locator("#line .stone")).toHaveAttribute("data-stone", "white");
    await expectPosition(game);
  }
});

test("Save keeps a position in Games", async ({ game }) => {
  await game.open("edit/setup=h8/g7");
  await game.press("Save");
  await game.tab("games");
  await game.games.locator(".open").click();
  await expect(game.status).toHaveText("Black to move");
  await expectPosition(game);
});

test("going between Edit and the other tabs is one step for Back", async ({ game, page }) => {
  await game.open("games");
  await game.press("Study board");
  for (const tab of ["Edit", "Explore", "Edit", "Tools"]) await game.press(tab);
  await expect(page.locator("#tools")).toBeVisible();
  await page.goBack();
  await expect(game.title).toHaveText("Games");
});

test("a position with a five cannot be played", async ({ game }) => {
  await game.open("edit/setup=a1a2a3a4a5/");
  await expect(game.status).toHaveText("This game is already over");
  await expect(game.button("Play from here")).toBeDisabled();
});
