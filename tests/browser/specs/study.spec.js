import { writeFile } from "node:fs/promises";
import { expect, PHONE, test } from "../support/fixtures.js";
import { renLib } from "../support/library.js";
import { expectStored, records } from "../support/store.js";
import { download, pick } from "../support/transfer.js";

test("on a desktop, the board, the engine, the tree and the comment are all in view", async ({
  game,
  page,
}) => {
  await game.open("study/h8h9i9");
  await game.press("Analyse");
  for (const part of ["#board", "#best-lines li:nth-child(3)", "#line", "#comment", "#uses"]) {
    await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the board stays put above every pane", async ({ game }) => {
    await game.open("study/h8h9i9");
    const place = await game.board.boundingBox();
    for (const pane of ["Analyse", "Explore", "Tools", "Moves"]) {
      await game.press(pane);
      expect(await game.board.boundingBox()).toEqual(place);
    }
  });
});

test("marks, a turn and details are drawn, undone by keys, and sent", async ({ game, page }) => {
  await game.open("study/h8h9");
  const plain = await game.pixels("c3");
  await game.press("Tools");
  await page.getByLabel("Triangle").check();
  await game.click("c3");
  await expect.poll(() => game.pixels("c3")).not.toEqual(plain);
  await game.press("Rotate");
  await game.expectMoves("h8i8");
  await page.keyboard.press("Control+z");
  await game.expectMoves("h8h9");
  await page.keyboard.press("Control+y");
  await game.press("Details");
  await game.dialog.getByLabel("Black", { exact: true }).fill("Ann");
  await game.press("Done");
  await expectStored(page, "h8 i8");
  await game.reload();
  await game.press("Share");
  expect(`${(await download(game, "SGF file")).bytes}`).toMatch(/PB\[Ann].*TR\[cc]/s);
  expect(`${(await download(game, "RenLib file")).bytes}`).toContain("RenLib");
});

test("a diagram is as tall as its caption needs", async ({ game }) => {
  await game.open("study/h8h9");
  await game.press("Tools");
  await game.press("Diagram");
  await game.dialog.getByLabel("Caption").fill("A long caption that must wrap. ".repeat(3));
  const { bytes } = await download(game, "Save picture");
  expect(bytes.readUInt32BE(16)).toBe(1280);
  expect(bytes.readUInt32BE(20)).toBeGreaterThan(1280 + 3 * 72);
});

test("Present fills the screen, steps by page keys, and ends by Escape or Back", async ({
  game,
  page,
}) => {
  const isFull = () => page.evaluate(() => Boolean(document.fullscreenElement));
  await game.open("games");
  await pick(page, "(;B[hh]C[Where now?];W[hg])");
  for (const leave of [() => page.keyboard.press("Escape"), () => page.goBack()]) {
    await game.press("Tools");
    await game.press("Present");
    await expect.poll(isFull).toBe(true);
    await expect(page.locator("nav")).toBeHidden();
    await page.keyboard.press("PageUp");
    await expect(page.locator("#caption")).toHaveText("Where now?");
    await page.keyboard.press("PageDown");
    await game.expectMoves("h8h9");
    await leave();
    await expect.poll(isFull).toBe(false);
    await expect(page.locator("nav")).toBeVisible();
    await expect(game.button("Tools")).toBeVisible();
  }
  await page.goBack();
  await expect(game.title).toHaveText("Games");
});

test("a library's edit outlasts a reload, and its tree goes and comes back with it", async ({
  game,
  page,
}) => {
  await game.open("games");
  await pick(page, renLib([12, 12, 12, 12]));
  await expect(game.status).toHaveText("Start position");
  await game.play("h8a15g7");
  await game.reload();
  await game.expectMoves("h8a15g7");
  await page.locator("#to-first").click();
  await game.tab("games");
  await game.press("Delete file0");
  await expect.poll(() => records(page, "trees")).toEqual([]);
  await game.press("Undo");
  await game.games.locator(".open").click();
  await game.play("h8a15");
  await expect(page.locator("#branches button")).toHaveCount(13);
});

test("Cancel stops the reading of a large file, and keeps nothing", async ({
  game,
  page,
}, info) => {
  // By its path, as so many bytes are slow to send to the browser.
  const path = info.outputPath("large");
  await writeFile(path, renLib([15, 15, 15, 15, 15, 3]));
  await game.open("games");
  await page.locator("#file-picker").setInputFiles(path);
  await game.press("Cancel");
  await expect(game.notice).toContainText("Nothing was imported.");
  await expect.poll(() => page.workers().length).toBe(0);
  await expectStored(page);
});

test("a collection is searched, and what is found is exported and deleted", async ({
  game,
  page,
}) => {
  await game.open("games");
  await pick(page, "(;PB[Ann];B[hh]C[sharp])(;PB[Bo];B[aa]C[Sharp!])(;PB[Cy];B[bb])");
  await game.press("Add all 3 to Games");
  await expect(game.games).toHaveCount(3);
  await game.reload();
  await game.press("file0 3");
  await page.getByRole("searchbox").fill("sharp");
  await game.press("Select");
  await page.getByRole("checkbox", { name: "0 of 2" }).click();
  expect(`${(await download(game, "SGF file")).bytes}`.match(/PB\[\w+/g)).toEqual([
    "PB[Ann",
    "PB[Bo",
  ]);
  await game.press("Delete");
  await expectStored(page, "b14");
});
