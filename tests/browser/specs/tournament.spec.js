import { stopClock } from "../support/clock.js";
import { expect, SMALL_PHONE, test } from "../support/fixtures.js";
import { expectStored } from "../support/store.js";
import { auditAccessibility } from "../support/watch.js";

test.use(SMALL_PHONE);

test("a clock runs on while no timer fires, and ends the game", async ({ game, page }) => {
  const sleep = await stopClock(page);
  await game.open();
  await game.twoPlayers({ clock: "1 min + 1 s a move" });
  await game.place("h8");
  await sleep(50_000);
  await expect(page.locator(".seat .time")).toHaveText(["1:00", "0:10"]);
  await auditAccessibility(page);
  await sleep(3_600_000);
  await expect(game.status).toHaveText("Player 1 wins on time");
  await game.expectResult("black");
});

test("neither a reload nor the system's time changes a clock", async ({ game, page }) => {
  const advance = await stopClock(page);
  const times = page.locator(".seat .time");
  await game.open("moves=h8&clock=60+0");
  await advance(20_400);
  await advance(700);
  await game.reload();
  await expect(times).toHaveText(["0:39", "1:00"]);
  await page.evaluate(() => {
    const { now } = Date;
    Date.now = () => now() + 3_600_000;
  });
  await advance(1000);
  await expect(times).toHaveText(["0:38", "1:00"]);
});

test("a timed game left open in another tab is not lost there", async ({ game, page, newTab }) => {
  const advance = await stopClock(page);
  await game.open("moves=h8&clock=600+0");
  const other = await newTab();
  await other.open();
  await other.place("i9");
  await game.expectMoves("h8i9");
  await advance(3_600_000);
  await expect(game.status).toHaveText("Paused");
  await expectStored(page, "h8 i9");
});

test("Taraguchi-10 is prompted step by step, and the replay keeps the choices", async ({
  game,
  page,
}) => {
  const card = page.locator("#card");
  await game.open();
  await game.twoPlayers();
  await game.more("Names and rules");
  await game.select("Opening", "Taraguchi-10");
  await expect(game.dialog.getByRole("combobox", { name: "Rule" })).toHaveValue("renju");
  await game.press("Done");
  for (const [point, choice] of Object.entries({
    h8: "Take Black",
    h9: "Take Black",
    h10: "Take White",
    h7: "Offer ten",
  })) {
    await game.place("a1");
    await expect(game.notice).toContainText(
      point === "h8" ? "on the centre" : "outside the central",
    );
    await game.place(point);
    await expect(page.locator("#undo")).toBeInViewport({ ratio: 1 });
    await game.press(choice);
  }
  for (let row = 1; row <= 10; row++) {
    await expect(card).toContainText(`${row} of 10`);
    await game.place(`g${row}`);
    if (row > 1) continue;
    await game.place("i1");
    await expect(game.notice).toContainText("i1 mirrors g1");
  }
  await expect(card).toContainText("Pick one of the offers");
  await game.place("g3");
  await game.expectMoves("h8h9h10h7g3");
  await game.more("Replay");
  await expect(card).toContainText("Taraguchi-10 (swap, no swap, no swap, ten offers)");
});

test("the computer takes either role in Swap2", async ({ game, page }) => {
  await game.open("opening=swap2&black=level5");
  await game.press("Add two");
  await game.expectMoveCount(3);
  for (const point of ["a1", "o15"]) await game.place(point);
  await expect(page.locator("#progress")).toContainText(/[56] moves/);
  await expect(game.status).toHaveText("Your move");
});
