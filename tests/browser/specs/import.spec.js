import { expect, test } from "../support/fixtures.js";
import { expectStored, records } from "../support/store.js";
import { drop, paste, pick } from "../support/transfer.js";

test("a game comes in by paste, by drop and by the file picker", async ({ game, page }) => {
  await game.open();
  await paste(page, "1. H8 i9 2. j10");
  await game.expectMoves("h8i9j10");
  await drop(page, "(;B[aa];W[bb])");
  await game.expectMoves("a15b14");
  await game.tab("games");
  await game.press("Import");
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    game.press("Choose files"),
  ]);
  await chooser.setFiles({ name: "a.sgf", mimeType: "", buffer: Buffer.from("c3 d4", "utf16le") });
  await game.expectMoves("c3d4");
  await expectStored(page, "h8 i9 j10", "a15 b14", "c3 d4");
});

test("refused text is still in the dialog, to be mended", async ({ game, page }) => {
  await game.open("games");
  const field = game.dialog.getByRole("textbox");
  await game.press("Import");
  await field.fill("h8 i9\nj10 what k11");
  await game.press("Open");
  await expect(game.notice).toContainText("Line 2: Move 4: “what” is not a point");
  await game.press("Import");
  await expect(field).toHaveValue("h8 i9\nj10 what k11");
  await field.fill("h8 i9 j10");
  await game.press("Open");
  await expectStored(page, "h8 i9 j10");
  await game.press("Back");
  await game.press("Import");
  await expect(field).toHaveValue("");
});

test("one of a file's games is chosen", async ({ game, page }) => {
  await game.open();
  await pick(page, "(;PB[Ann];B[aa])(;PB[Bo];B[bb])");
  await game.dialog.getByRole("button", { name: "2. Bo" }).click();
  await game.expectMoves("b14");
  await expectStored(page, "b14");
});

test("adding all says which files were refused or cut short", async ({ game, page }) => {
  await game.open();
  await pick(page, "h8 i9", "(;B[aa];W[aa])", "(;B[aa");
  await game.press("Add all 2 to Games");
  await expect(game.notice).toContainText("Games added: 2.");
  await expect(game.notice).toContainText("Games that stop before an illegal move: 1.");
  await expect(game.notice).toContainText("“file2” cannot be imported");
});

test("the assumed rule can be changed, and an illegal move cuts the game", async ({
  game,
  page,
}) => {
  await game.open();
  await paste(page, "f8a1g8a3h9a5h10a7h8");
  await expect(game.notice).toContainText("Freestyle is assumed");
  await game.press("Tools");
  const rule = page.getByRole("combobox", { name: "Rule" });
  await rule.selectOption("renju");
  await expect(game.notice).toContainText("just before move 9: h8 is forbidden");
  await game.expectMoveCount(8);
  await game.press("Tools");
  await rule.selectOption("standard");
  await expectStored(page, "f8 a1 g8 a3 h9 a5 h10 a7 h8");
});

test("a comment in GBK is readable", async ({ game, page }) => {
  await game.open();
  const comment = "\xba\xda\xc6\xe5\xd4\xda\xd5\xe2\xc0\xef\xb1\xd8\xca\xa4";
  await pick(page, Buffer.from(`(;B[hh]C[${comment}])`, "latin1"));
  await expect(page.locator("#comment")).toHaveValue("黑棋在这里必胜");
});

test("names and comments are shown as text", async ({ game, page }) => {
  const markup = "<img src=x><b>{1}</b>";
  await game.open();
  await pick(page, `(;PB[${markup}]DT[${markup}];B[hh]C[</textarea>${markup}])(;B[aa])`);
  await game.dialog.getByRole("button", { name: `1. ${markup} v White` }).click();
  await expect(page.locator("#mode")).toHaveText(`${markup} v White`);
  await expect(page.locator("#comment")).toHaveValue(`</textarea>${markup}`);
  await game.tab("games");
  await expect(game.games.locator(".players")).toHaveText(`${markup} v White`);
  await expect(game.games.locator(".date")).toHaveText(markup);
  await expect(page.locator("img")).toHaveCount(0);
});

test("a file that is too large or damaged changes nothing", async ({ game, page }) => {
  await game.open("moves=h8");
  await expectStored(page, "h8");
  const before = await records(page);
  await drop(page, "h8 ", 36_000_000);
  await expect(game.notice).toContainText("larger than 100 MB");
  await page.evaluate(() => {
    const file = new File(["{}"], "games.json", { type: "application/json" });
    Object.defineProperty(File.prototype, "size", { value: 201 * 2 ** 20, configurable: true });
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(file);
    document.dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  await expect(game.notice).toContainText("larger than 200 MB");
  await page.evaluate(() => delete File.prototype.size);
  await drop(page, "(;B[hh]\n;W[h");
  await expect(game.notice).toContainText("Line 2");
  await game.expectMoves("h8");
  expect(await records(page)).toEqual(before);
});

test("in a folder of records, a bad file is named and keeps no other out", async ({
  game,
  page,
}) => {
  await game.open();
  await drop(page, "h8 ", 36_000_000, "h8 i9", "notes", "(;RU[Renju];B[aa])", "more notes");
  await game.press("Add all 2 to Games");
  await expect(game.games.locator(".players")).toHaveText(["file1", "file3"]);
  await expect(game.notice).toContainText(
    /rule is assumed: 1\..*“file0”.*100 MB.*“file2”.*imported: 1\./,
  );
});
