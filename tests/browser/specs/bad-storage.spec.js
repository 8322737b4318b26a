import { expect, test } from "../support/fixtures.js";
import { expectStored, overwrite, records } from "../support/store.js";
import { pick } from "../support/transfer.js";
import { auditAccessibility } from "../support/watch.js";

function blockStorage() {
  for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
    Object.defineProperty(window, name, {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    });
  }
}

/** Saves a game, replaces its record with what `damage` makes of it, and reloads. */
async function reloadDamaged(game, damage) {
  await game.open("moves=h8i9");
  await expectStored(game.page, "h8 i9");
  const [{ id, value }] = await records(game.page);
  const damaged = { id, value: damage(value) };
  await overwrite(game.page, id, damaged.value);
  await game.reload();
  return damaged;
}

test("blocked storage gives a notice and a playable game", async ({ game, page }) => {
  await page.addInitScript(blockStorage);
  await game.open();
  await expect(game.notice).toContainText("does not allow saving");
  await game.playTurn("h8");
  await game.openLadder();
  await expect(page.getByText("will be lost")).toBeVisible();
});

test("with storage blocked, a link asks before it replaces the game", async ({ game, page }) => {
  await page.addInitScript(blockStorage);
  await game.open("moves=h8");
  await game.open("moves=c3");
  await expect(game.notice).toContainText("Opening the link loses this one");
  await game.expectMoves("h8");
  await game.press("Open link");
  await game.expectMoves("c3");
});

test("full storage gives a notice, and saving resumes when there is room", async ({
  game,
  page,
}) => {
  await game.open("moves=h8");
  await expectStored(page, "h8");
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.makeRoom = () => (IDBObjectStore.prototype.put = put);
    // As on a full disk: the request succeeds, and then the transaction does not.
    IDBObjectStore.prototype.put = function (...args) {
      const request = put.apply(this, args);
      const error = new DOMException("", "QuotaExceededError");
      Object.defineProperty(this.transaction, "error", { value: error, configurable: true });
      if (this.name === "games") request.onsuccess = () => this.transaction.abort();
      return request;
    };
  });
  await game.click("i9");
  await expect(game.notice).toContainText("storage is full");
  await page.evaluate(() => window.makeRoom());
  await game.click("j10");
  await expectStored(page, "h8 i9 j10");
});

test("an import that does not fit says so each time", async ({ game, page }) => {
  await game.open("games");
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  for (let times = 0; times < 2; times++) {
    await pick(page, "(;B[aa])(;B[bb])");
    await game.press("Add all 2 to Games");
    await expect(game.notice).toHaveText(/No game was added: this browser's storage is full/);
    await game.press("Dismiss");
  }
  await expect(game.games).toHaveCount(0);
  await auditAccessibility(page);
});

test("a database that the browser has closed is opened again", async ({ game, page }) => {
  await page.addInitScript(() => {
    const { open } = IDBFactory.prototype;
    IDBFactory.prototype.open = function (...args) {
      const request = open.apply(this, args);
      request.addEventListener("success", () => (window.connection ??= request.result));
      return request;
    };
  });
  await game.open("moves=h8i9");
  await expectStored(page, "h8 i9");
  await page.evaluate(() => window.connection.close());
  await game.play("g7j10");
  await expectStored(page, "h8 i9 g7 j10");
  await expect(game.notice).toBeHidden();
});

test("moves wait for a database that is slow to open, through a reload too", async ({
  game,
  page,
  newTab,
}) => {
  // While one tab holds the first version of the database open, no other can open the next.
  const maker = await newTab();
  await maker.page.addInitScript(() => {
    const request = indexedDB.open("gomoku.games", 1);
    request.onupgradeneeded = () => request.result.createObjectStore("games");
    request.onsuccess = () => (window.release = () => request.result.close());
    IDBFactory.prototype.open = () => ({});
  });
  await maker.open("learn");
  await maker.page.waitForFunction(() => window.release);
  await game.openHotSeat();
  await game.play("h8i9g7");
  await game.reload();
  await game.expectMoves("h8i9g7");
  await game.click("a1");
  await maker.page.evaluate(() => window.release());
  await expectStored(page, "h8 i9 g7 a1");
  await expect(game.notice).toBeHidden();
});

const DAMAGE = {
  "is cut short": (record) => record.slice(0, 40),
  "holds an illegal move": (record) => record.replace("h8 i9", "h8 h8"),
  "is not text": () => ({ some: "object" }),
};

for (const [name, damage] of Object.entries(DAMAGE)) {
  test(`a record that ${name} is set aside whole`, async ({ game, page }) => {
    const damaged = await reloadDamaged(game, damage);
    await expect(game.notice).toContainText("set aside");
    await game.playTurn("c3");
    expect(await records(page, "set-aside")).toEqual([damaged]);
  });
}

test("a record from a newer version is left as it is", async ({ game, page }) => {
  const newer = await reloadDamaged(game, (it) => it.replace(/"version":\d+/, '"version":99'));
  await expect(game.notice).toContainText("newer version");
  await game.playTurn("c3");
  expect(await records(page)).toContainEqual(newer);
});

test("damaged settings are set aside, not overwritten", async ({ game, page }) => {
  await game.open();
  await page.evaluate(() => localStorage.setItem("gomoku.settings", "{broken"));
  await game.reload();
  await expect(game.notice).toContainText("settings could not be read");
  await game.setSwitch("Sound", false);
  expect(await page.evaluate(() => Object.values(localStorage))).toContain("{broken");
});
