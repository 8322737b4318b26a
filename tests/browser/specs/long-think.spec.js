import { stopClock } from "../support/clock.js";
import { expect, test } from "../support/fixtures.js";
import { auditAccessibility } from "../support/watch.js";
import { recordMessages, watchForStop } from "../support/workers.js";

/**
 * Leaves level 8 two seconds into a 30 s think. The page's clock is stopped in the future,
 * so neither it nor the worker reaches the limit, however slow the test is.
 */
async function startLongThink(game, page) {
  const advance = await stopClock(page);
  const messages = await recordMessages(page);
  await game.open("moves=h8h9j10i9&white=level8");
  await game.more("Change players");
  await game.select("Thinking time", "30 s a move");
  await game.press("Done");
  await game.click("g9");
  await expect.poll(async () => (await messages()).replies).not.toEqual([]);
  expect((await messages()).requests).toMatchObject([{ Think: { level: "level8", ms: 30_000 } }]);
  await expect(game.button("Move now")).toBeHidden();
  await advance(2000);
  await expect(game.button("Move now")).toBeVisible();
  return { advance, messages, postsAfterStop: await watchForStop(page.workers()[0]) };
}

test("Move now plays the best move so far, and stops the worker", async ({ game, page }) => {
  const { messages, postsAfterStop } = await startLongThink(game, page);
  await auditAccessibility(page);
  await game.press("Move now");
  await game.expectMoveCount(6);
  await expect(game.status).toHaveText("Your move");
  await expect(game.button("Move now")).toBeHidden();
  expect(await postsAfterStop()).toBe(0);
  const { replies } = await messages();
  expect(replies.filter(({ done }) => done)).toEqual([]);
  expect(replies.map(({ action }) => action)).toContain((await game.moves()).at(-1));
});

const INTERRUPTIONS = {
  undo: { act: (game) => game.press("Undo"), moves: "h8h9j10i9" },
  "a new game": { act: (game) => game.newGame(), moves: "" },
};

for (const [name, { act, moves }] of Object.entries(INTERRUPTIONS)) {
  test(`${name} during a long think stops the worker`, async ({ game, page }) => {
    const { advance, messages, postsAfterStop } = await startLongThink(game, page);
    await act(game);
    expect(await postsAfterStop()).toBe(0);
    expect((await messages()).replies.filter(({ done }) => done)).toEqual([]);
    await advance(60_000);
    await game.expectMoves(moves);
    await expect(game.status).toHaveText("Your move");
    await expect(game.button("Move now")).toBeHidden();
  });
}
