import { expect, test } from "../support/fixtures.js";
import { harmlessPoint } from "../support/points.js";
import { expectStored } from "../support/store.js";
import { recordMessages } from "../support/workers.js";

const NAMES = ["Chick", "Rabbit", "Cat", "Fox", "Owl", "Wolf", "Tiger", "Dragon"];

const thinkingTime = (game) => game.dialog.getByRole("combobox", { name: "Thinking time" });
const opponent = (page) => page.locator("#far-seat .who");

test("eight named levels each have a description, and only the last a thinking time", async ({
  game,
  page,
}) => {
  await game.open("opponents");
  await expect(page.locator("#rungs .name")).toHaveText(NAMES);
  await expect(page.locator("#chosen-name")).toHaveText("Chick");
  const descriptions = new Set();
  for (const name of NAMES) {
    await page.locator("#rungs").getByRole("button", { name }).press("Enter");
    await expect(game.button(`Play ${name}`)).toBeVisible();
    const description = await page.locator("#chosen-about").innerText();
    expect(description).toMatch(/\w+ \w+/);
    await expect(game.announcer).toHaveText(description);
    descriptions.add(description);
    await page.locator("#choose-terms").press("Enter");
    await expect(game.dialog).toBeVisible();
    await expect(thinkingTime(game)).toBeVisible({ visible: name === "Dragon" });
    await page.keyboard.press("Escape");
  }
  expect(descriptions.size).toBe(NAMES.length);
});

test("the level and thinking time are kept over a reload", async ({ game, page }) => {
  await game.open();
  await game.newGame({ opponent: "Dragon", time: "3 s a move" });
  await game.playTurn("h8");
  await expectStored(page, (await game.moves()).join(" "));
  await game.reload();
  await expect(opponent(page)).toHaveText("Dragon Level 8");
  await game.openLadder();
  await expect(page.locator("#chosen-name")).toHaveText("Dragon");
  await page.locator("#choose-terms").click();
  await expect(thinkingTime(game).locator("option:checked")).toHaveText("3 s a move");
});

test("a link seats a level, and Change players seats another", async ({ game, page }) => {
  const messages = await recordMessages(page);
  await game.open("white=level8");
  await expect(opponent(page)).toHaveText("Dragon Level 8");
  await game.playTurn("h8");
  await game.seat("White", "1 · Chick");
  await expect(opponent(page)).toHaveText("Chick Level 1");
  await game.playTurn("a1");
  const asked = (await messages()).requests.flatMap((request) => request.Think?.level ?? []);
  expect(asked).toEqual(["level8", "level1"]);
});

test("Games names the opponent", async ({ game }) => {
  await game.open("moves=h8i9&white=level5");
  await game.newGame();
  await game.tab("games");
  await expect(game.games.locator(".players")).toHaveText("You v Owl");
});

test("a searching level beats a player who never defends", async ({ game }) => {
  await game.open("moves=a1h8c1i9&white=level6");
  while (!(await game.result())) await game.playTurn(harmlessPoint(await game.moves()));
  await expect(game.status).toHaveText("Wolf wins this one");
});
