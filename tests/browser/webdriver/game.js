import assert from "node:assert/strict";
import { By, until } from "selenium-webdriver";
import { fractions, harmlessPoint, split } from "../support/points.js";

/** @typedef {import("selenium-webdriver").WebDriver} Session */

const PATIENCE_MS = 30_000;
/** The computer varies its game, so a loss comes from one move or from a slide. */
const VERDICT = /^The game (turned|slid away over several moves, starting) at move \d+\./;

/**
 * Loses a game to the computer, with a reload in the middle, and returns its review's sentence.
 * @param {Session} session
 * @param {string} address
 * @param {(moment: string) => Promise<void>} photograph
 */
export async function playGame(session, address, photograph) {
  await session.manage().window().setRect({ width: 1366, height: 860 });
  await session.get(address);
  await ready(session);
  await photograph("empty");
  await press(session, "#to-opponents");
  await press(session, '[data-command="pick:level3"]');
  await photograph("ladder");
  await press(session, "#challenge");

  await playTurn(session);
  await playTurn(session);
  const moves = await read(session, "moves");
  await photograph("middle");
  await session.navigate().refresh();
  await ready(session);
  assert.equal(await read(session, "moves"), moves, "the game did not survive a reload");

  while (!(await read(session, "result"))) await playTurn(session);
  assert.equal(await read(session, "result"), "white");
  await photograph("result");

  await press(session, "#why");
  const moment = await session.findElement(By.id("moment"));
  await session.wait(until.elementTextMatches(moment, VERDICT), PATIENCE_MS);
  return moment.getText();
}

/**
 * Comes back once the page has kept itself and `stopHost` has taken its host away, and plays on.
 * @param {Session} session
 * @param {() => void} stopHost
 */
export async function playOffline(session, stopHost) {
  await session.executeScript("return navigator.serviceWorker.ready.then(Boolean)");
  stopHost();
  // Firefox's driver makes a refresh a hard one, which goes round the service worker.
  const address = await session.getCurrentUrl();
  await session.get("about:blank");
  await session.get(address);
  await ready(session);
  assert.ok(await session.executeScript("return Boolean(navigator.serviceWorker.controller)"));
  await press(session, "#tab-play");
  await press(session, "#again");
  await playTurn(session);
}

/**
 * Waits as a person does, since a button that has just come takes no press.
 * @param {Session} session
 * @param {string} selector
 */
async function press(session, selector) {
  const button = await session.findElement(By.css(selector));
  await session.wait(until.elementIsVisible(button), PATIENCE_MS);
  const isSettled = async () => (await button.getAttribute("data-settling")) === null;
  await session.wait(isSettled, PATIENCE_MS, `${selector} to settle`);
  await button.click();
}

/** @param {Session} session */
async function playTurn(session) {
  const before = split(await read(session, "moves"));
  const point = harmlessPoint(before);
  const board = await session.findElement(By.id("board"));
  const { width } = await board.getRect();
  const { across, down } = fractions(point);
  // WebDriver measures from an element's centre.
  const [x, y] = [across, down].map((fraction) => Math.round((fraction - 0.5) * width));
  await session.actions({ async: true }).move({ origin: board, x, y }).press().release().perform();

  const played = async () => split(await read(session, "moves")).slice(before.length);
  await session.wait(async () => (await played()).length === 2, PATIENCE_MS, `reply to ${point}`);
  assert.equal((await played())[0], point);
}

/** @param {Session} session */
function ready(session) {
  return session.wait(until.elementLocated(By.css('body[data-state="ready"]')), PATIENCE_MS);
}

/**
 * @param {Session} session
 * @param {"moves" | "result"} name
 */
async function read(session, name) {
  return (await session.findElement(By.id("board")).getAttribute(`data-${name}`)) ?? "";
}
