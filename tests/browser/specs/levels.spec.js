import { expect, test } from "../support/fixtures.js";
import { harmlessPoint } from "../support/points.js";
import { expectStored } from "../support/store.js";
import { auditAccessibility } from "../support/watch.js";
import { recordMessages } from "../support/workers.js";

const LEVELS = ["Chick", "Rabbit", "Cat", "Fox", "Owl", "Wolf", "Tiger", "Dragon"].map(
  (name, index) => `${index + 1} · ${name}`,
);

const field = (game, name) => game.dialog.getByRole("combobox", { name });
const chosen = (game, name) => field(game, name).locator("option:checked");
const opponent = (page) => page.locator("#far-seat .level");

test("eight named levels each have a description, and only the last a thinking time", async ({
  game,
  page,
}) => {
  await game.open();
  await game.openNewGame();
  await expect(field(game, "Level").locator("option")).toHaveText(LEVELS);
  await expect(chosen(game, "Level")).toHaveText("3 · Cat");
  const descriptions = new Set();
  for (const level of LEVELS) {
    await game.select("Level", level);
    const description = await page.locator("#new-game-level").innerText();
    expect(description).toMatch(/\w+ \w+/);
    await expect(field(game, "Level")).toHaveAccessibleDescription(description);
    await expect(field(game, "Thinking time")).toBeVisible({ visible: level === "8 · Dragon" });
    descriptions.add(description);
  }
  expect(descriptions.size).toBe(LEVELS.length);
  await auditAccessibility(page);
  await game.choose("Friend");
  await expect(field(game, "Level")).toBeHidden();
  await expect(field(game, "Thinking time")).toBeHidden();
  await auditAccessibility(page);
});

test("the level and thinking time are kept over a reload", async ({ game, page }) => {
  await game.open();
  await game.newGame({ level: "8 · Dragon", time: "3 s a move" });
  await game.playTurn("h8");
  await expectStored(page, (await game.moves()).join(" "));
  await game.reload();
  await expect(opponent(page)).toHaveText("8 · Dragon");
  await game.openNewGame();
  await expect(chosen(game, "Level")).toHaveText("8 · Dragon");
  await expect(chosen(game, "Thinking time")).toHaveText("3 s a move");
});

test("a link seats a level, and Change players seats another", async ({ game, page }) => {
  const messages = await recordMessages(page);
  await game.open("white=level8");
  await expect(opponent(page)).toHaveText("8 · Dragon");
  await game.playTurn("h8");
  await game.seat("White", "1 · Chick");
  await expect(opponent(page)).toHaveText("1 · Chick");
  await game.playTurn("a1");
  const asked = (await messages()).requests.flatMap((request) => request.Think?.level ?? []);
  expect(asked).toEqual(["level8", "level1"]);
});

test("My games names the level", async ({ game }) => {
  await game.open("moves=h8i9&white=level5");
  await game.newGame();
  await game.menu("My games");
  await expect(game.games.locator(".details")).toHaveText("5 · Owl · Freestyle · 2 moves");
});

test("a searching level beats a player who never defends", async ({ game }) => {
  await game.open("moves=a1h8c1i9&white=level6");
  while (!(await game.result())) await game.playTurn(harmlessPoint(await game.moves()));
  await expect(game.status).toHaveText("Computer wins");
});
