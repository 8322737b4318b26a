// A walk through every screen and dialog, by commands and so in any language.

import { expect } from "./fixtures.js";
import { expectStored } from "./store.js";
import { pick } from "./transfer.js";

/** Calls `visit` with the name of each, once it shows. `press` works a button. */
export async function tour(game, visit, press = (button) => button.click()) {
  const { page } = game;
  const run = (name) => press(page.locator(`[data-command="${name}"]:visible`).last());
  const see = async (name, selector = `#${name}`) => {
    await expect(page.locator(selector)).toBeVisible();
    await visit(name);
  };
  const glance = async (dialog) => {
    await run(dialog);
    await see(dialog);
    await page.keyboard.press("Escape");
  };
  const dismiss = () => page.keyboard.press("Escape");

  await game.open();
  await see("welcome");
  await game.open("moves=h8a1i8a2j8a3k8a4l8&black=level2");
  await expectStored(page, "h8 a1 i8 a2 j8 a3 k8 a4 l8");
  await see("result", "#why");
  await run("retry-move");
  await see("retry", "#practice");
  await run("back");
  await run("why");
  await see("review", "#review[aria-busy=false]");
  await press(page.locator("#moment-main"));
  await run("tell");
  await see("moment", "#moment-links button:first-child");
  await press(page.locator("#to-replay"));
  await run("step:-1");
  await run("analyse");
  await see("analysis", "#best-lines li:first-child");

  await game.open("moves=h8i9h9i8h10i7&white=level3&clock=1800");
  await press(page.locator("#hint"));
  await see("play", "#card[data-advice]");
  await glance("more");
  for (const dialog of ["players", "help"]) {
    await run("more");
    await glance(dialog);
  }
  await glance("settings");
  await press(page.locator("#to-opponents"));
  await run("invite");
  await see("invite");
  await press(page.locator("#by-link"));
  await game.place("h8");
  await see("move to send", '[data-command="send-move"]#main-action');
  await run("back");
  await run("friends");
  await see("friends");
  await press(page.locator("#friend-games button"));
  await run("send-move");
  await see("move-link");
  for (const command of ["more", "ask:resign", "resign", "send-move"]) await run(command);
  await see("end by link", "#why");
  await run("back");
  await run("pick:level8");
  await see("ladder");
  await glance("terms");
  await run("two-players");
  await see("two players", "#board");
  await press(page.locator("#to-more"));
  await glance("house");
  await game.open("moves=h8a1i8a2j8a3k8a4l8&white=level1");
  await see("win", "#awards");
  await game.open("opening=swap2&moves=h8i9j10");
  await see("opening", "#answers");

  const names = `PB[${"W".repeat(40)}]PW[${"棋".repeat(40)}]`;
  await pick(page, `(;${names};B[hh]C[Hm](;W[aa])(;W[bb];B[cc])(;W[dd]))(;B[aa])`);
  await see("choose-game");
  await run("choose:0");
  await run("step:-1");
  await see("branches");
  await run("branch:b14");
  await see("variation", "#prune");
  await run("share");
  await see("share");
  await dismiss();
  await pick(page, "(;B[gg](;W[aa])(;W[bb]))");
  await game.expectMoves("g9a15");
  await run("step:-1");
  await run("branch:b14");
  await game.board.scrollIntoViewIfNeeded();
  await game.click("c3");
  await see("tried move", "#undo-edit:enabled");
  await expect(page.locator("#promote")).toBeVisible();
  await run("explore");
  await see("explorer");
  await run("tools");
  await see("tools");
  await run("edit-details");
  await see("details");
  await dismiss();
  await glance("diagram");
  await run("present");
  await see("stage");
  await run("present:off");
  await run("edit-position");
  await see("editor");

  await run("go:games");
  await see("games", "#game-list li:first-child");
  await run("filters");
  await run("select");
  await press(page.locator("#game-list .open").first());
  await see("filters");
  await run("rename-ticked");
  await see("game-name");
  await dismiss();
  await glance("import");
  await run("go:openings");
  await see("openings");
  await run("go:puzzles");
  await see("puzzles", "#daily");
  await run("go:theme/four-three");
  await see("puzzle", "#practice");
  await game.open("learn");
  await see("lessons");
  await run("go:glossary");
  await see("glossary");
}
