import { expect, test } from "../support/fixtures.js";
import { stopClock } from "../support/clock.js";
import { holdRequests, replaceWorkers } from "../support/workers.js";

test.use({ reducedMotion: "no-preference" });

test("the computer thinks in a worker, and pauses before an instant reply", async ({
  game,
  page,
}) => {
  const advance = await stopClock(page);
  const release = await holdRequests(page);
  await game.open();
  await game.click("h8");
  await expect(game.status).toHaveText("Chick is thinking…");
  await game.click("a1");
  await release();
  expect(page.workers()).toHaveLength(1);
  await advance(300);
  await game.expectMoves("h8");
  await advance(200);
  await game.expectMoveCount(2);
});

const INTERRUPTIONS = {
  undo: { act: (game) => game.press("Undo"), moves: "" },
  "a new game": { act: (game) => game.newGame(), moves: "" },
  "a change of sides": { act: (game) => game.seat("White", "Person"), moves: "h8" },
  resigning: { act: (game) => game.confirm("Resign"), moves: "h8" },
};

for (const [name, { act, moves }] of Object.entries(INTERRUPTIONS)) {
  test(`a reply that comes after ${name} is dropped`, async ({ game, page }) => {
    const advance = await stopClock(page);
    const release = await holdRequests(page);
    await game.open();
    await game.click("h8");
    await act(game);
    await release();
    await advance(1000);
    await game.expectMoves(moves);
    await expect(game.status).not.toContainText("thinking");
  });
}

test("a late reply is not taken for the answer to the next move", async ({ game, page }) => {
  const advance = await stopClock(page);
  const release = await holdRequests(page);
  await game.open();
  await game.click("h8");
  await game.press("Undo");
  await game.click("c3");
  await release();
  await advance(1000);
  await game.expectMoves("c3");
  await release();
  await game.expectMoveCount(2);
});

test("a worker that crashes is replaced", async ({ game, page, watch }) => {
  watch.expectError(/planned crash/);
  await game.open();
  await game.playTurn("h8");
  await page.workers()[0].evaluate(() => {
    self.postMessage = () => reportError(new Error("planned crash"));
  });
  await game.playTurn("a1");
  await expect(game.notice).toBeHidden();
});

test("a worker that stays silent is replaced", async ({ game, page }) => {
  const advance = await stopClock(page);
  await game.open();
  await replaceWorkers(page, "", 1);
  await game.click("h8");
  await advance(60_000);
  await advance(1000);
  await game.expectMoveCount(2);
});

test("a worker that talks nonsense is replaced", async ({ game, page }) => {
  await game.open();
  await replaceWorkers(page, "postMessage('{')", 1);
  await game.playTurn("h8");
  await expect(game.status).toHaveText("Your move");
});

test("if no worker starts, a message says so and the game can go on later", async ({
  game,
  page,
}) => {
  await game.open();
  await page.evaluate(() => {
    window.RealWorker = Worker;
    window.Worker = function () {
      throw new DOMException("Workers are switched off", "SecurityError");
    };
  });
  await game.click("h8");
  await expect(game.notice).toContainText("The computer player stopped working");
  await game.expectMoves("h8");
  await page.evaluate(() => (window.Worker = window.RealWorker));
  await game.press("Continue");
  await game.expectMoveCount(2);
});

test("stones on every edge and corner get a normal reply", async ({ game }) => {
  await game.open("moves=a1o15a15o1a8h1o8h15&white=level3");
  await game.playTurn("b1");
  await expect(game.status).toHaveText("Your move");
});

test("a computer whose only block is a foul still moves", async ({ game }) => {
  await game.open("moves=h8g6f6g5f7g4h7g3g2a1&rule=renju&black=level3");
  await expect(game.status).toHaveText(/Your move|You beat Cat/);
  expect(await game.moves()).not.toContain("g7");
});
