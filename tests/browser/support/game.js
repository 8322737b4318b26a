import { expect } from "@playwright/test";
import { PAGE } from "./pages.js";
import { fractions, split } from "./points.js";

/** On a board with narrower cells, a tap only aims. */
const FINGERTIP_PIXELS = 40;

/** One tab of the game, worked as a player works it. */
export class Game {
  #size = 15;

  constructor(page) {
    this.page = page;
    this.board = page.locator("canvas#board");
    this.status = page.locator("#status");
    this.notice = page.locator("#notice");
    this.announcer = page.locator("#announcer");
    this.dialog = page.getByRole("dialog");
    this.title = page.locator("#title");
    this.games = page.locator("#game-list li");
  }

  /** With no link this is a visit; with one, a side that it does not name is a person. */
  async open(link = "", address = PAGE) {
    this.#size = Number(/size=(\d+)/.exec(link)?.[1] ?? 15);
    await this.page.goto(link ? `${address}#${link}` : `${address}`);
    await this.#ready();
  }

  openHotSeat() {
    return this.open("black=human&white=human");
  }

  async reload() {
    await this.page.reload();
    await this.#ready();
  }

  #ready() {
    return expect(this.page.locator("body")).toHaveAttribute("data-state", "ready");
  }

  async moves() {
    return split(await this.board.getAttribute("data-moves"));
  }

  result() {
    return this.board.getAttribute("data-result");
  }

  expectMoves(moves) {
    return expect(this.board).toHaveAttribute("data-moves", moves);
  }

  expectMoveCount(count) {
    return this.expectMoves(new RegExp(`^([a-t]\\d+){${count}}$`));
  }

  expectResult(result) {
    return expect(this.board).toHaveAttribute("data-result", result);
  }

  /** As a screen reader has it, since no text in sight tells a board's size. */
  expectSize(size) {
    return expect(this.page.locator("#position li")).toHaveCount(size);
  }

  /** Where a point is in the window, moved by `right` and `down` cells. */
  async locate(point, { right = 0, down = 0 } = {}) {
    const { left, top, side } = await this.page.evaluate(async () => {
      const board = document.querySelector("canvas#board");
      // A stored game shows only once it has been read.
      while (!board.offsetWidth) await new Promise(requestAnimationFrame);
      const box = board.getBoundingClientRect();
      const style = getComputedStyle(board);
      const inset = parseFloat(style.borderLeftWidth) + parseFloat(style.paddingLeft);
      const edge = (inset * box.width) / board.offsetWidth;
      return { left: box.left + edge, top: box.top + edge, side: box.width - 2 * edge };
    });
    const at = fractions(point, this.#size);
    const cell = side / (this.#size + 1);
    return { x: left + at.across * side + right * cell, y: top + at.down * side + down * cell };
  }

  async click(point, offset) {
    const { x, y } = await this.locate(point, offset);
    await this.page.mouse.click(x, y);
  }

  async hover(point, offset) {
    const { x, y } = await this.locate(point, offset);
    await this.page.mouse.move(x, y);
  }

  async tap(point) {
    const { x, y } = await this.locate(point);
    await this.page.touchscreen.tap(x, y);
  }

  /** Plays a point as this device does: a click or a tap, and another tap where that only aims. */
  async place(point) {
    if (!(await this.page.evaluate(() => navigator.maxTouchPoints))) return this.click(point);
    const { width } = await this.board.boundingBox();
    await this.tap(point);
    if (width / (this.#size + 1) < FINGERTIP_PIXELS) await this.tap(point);
  }

  /** For a board that the page chose, as in the lesson. */
  assumeSize(size) {
    this.#size = size;
  }

  /** Clicks each of the moves, with no wait for a reply. */
  async play(moves) {
    for (const point of split(moves)) await this.click(point);
  }

  /** Clicks a point and waits for the computer's reply. */
  async playTurn(point) {
    const before = await this.moves();
    await this.click(point);
    await this.expectMoves(new RegExp(`^${before.join("")}${point}[a-t]\\d+$`));
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  press(name) {
    return this.button(name).click();
  }

  /** Chooses among what acts on the game in hand. */
  async more(item) {
    await this.page.locator("#to-more").click();
    await this.dialog.getByRole("button", { name: item }).click();
  }

  /** "play", "learn", "puzzles" or "games", in any language. */
  tab(name) {
    return this.page.locator(`#tab-${name}`).click();
  }

  /** In any language. */
  openSettings() {
    return this.page.locator("#to-settings").click();
  }

  /** A review is a fixed amount of search, so only the test's own limit ends the wait for it. */
  async review() {
    await this.press("Review");
    await this.page.locator("#review[aria-busy=false]").waitFor({ timeout: 0 });
  }

  /** Opens the review's first moment, and has it told. */
  async firstMoment() {
    await this.review();
    await this.page.locator("#moment-main").click();
    await this.press("Show me");
  }

  /** For what asks first. */
  async confirm(item) {
    await this.more(item);
    await this.page.locator("#answers").getByRole("button", { name: item }).click();
  }

  choose(name) {
    return this.dialog.getByRole("radio", { name, exact: true }).check();
  }

  select(name, label) {
    return this.dialog.getByRole("combobox", { name }).selectOption({ label });
  }

  /** In any language. A notice takes the room of the header's button. */
  openLadder() {
    return this.page.locator("#to-opponents:visible, #new:visible").first().click();
  }

  /** Against an opponent such as "Cat", or else the one that the ladder suggests. */
  async newGame({ opponent, time, colour, ...terms } = {}) {
    await this.openLadder();
    if (opponent) await this.page.locator("#rungs").getByRole("button", { name: opponent }).click();
    if (time || colour || Object.keys(terms).length) {
      await this.page.locator("#choose-terms").click();
      if (time) await this.select("Thinking time", time);
      if (colour) await this.choose(colour);
      await this.#agree(terms);
    }
    await this.page.locator("#challenge").click();
    await expect(this.board).toBeVisible();
  }

  async twoPlayers({ names, ...terms } = {}) {
    await this.openLadder();
    await this.page.locator("#ladder").getByRole("button", { name: "Two players here" }).click();
    await expect(this.board).toBeVisible();
    if (!names && !Object.keys(terms).length) return;
    await this.more("Names and rules");
    if (names) {
      await this.dialog.getByLabel("This end").fill(names[0]);
      await this.dialog.getByLabel("The other end").fill(names[1]);
    }
    await this.#agree(terms);
  }

  async #agree({ rule, size, clock, opening }) {
    if (rule) await this.select("Rule", rule);
    if (size) await this.select("Board size", `${size} × ${size}`);
    if (clock) await this.select("Clock", clock);
    if (opening) await this.select("Opening", opening);
    this.#size = size ?? this.#size;
    await this.press("Done");
    await expect(this.dialog).toBeHidden();
  }

  /** Hands a colour to "Person" or a level such as "3 · Cat". */
  async seat(colour, player) {
    await this.more("Change players");
    await this.select(colour, player);
    await this.press("Done");
    await expect(this.dialog).toBeHidden();
  }

  async setSwitch(name, on) {
    await this.openSettings();
    await this.dialog.getByRole("switch", { name }).setChecked(on);
    await this.press("Close");
  }

  /** Waits until what has been asked for so far is drawn. */
  frames(count = 2) {
    return this.page.evaluate(async (count) => {
      for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
    }, count);
  }

  /** The canvas's pixels in a square `width` cells wide, as [red, green, blue]. */
  async pixels(point, { width = 0.6, right = 0, down = 0 } = {}) {
    await this.frames();
    const bytes = await this.page.evaluate(
      ({ at, cells, width, right, down }) => {
        const board = document.querySelector("canvas#board");
        const cell = board.width / cells;
        const x = Math.round(at.across * board.width + (right - width / 2) * cell);
        const y = Math.round(at.down * board.height + (down - width / 2) * cell);
        const side = Math.round(width * cell);
        return [...board.getContext("2d").getImageData(x, y, side, side).data].join();
      },
      { at: fractions(point, this.#size), cells: this.#size + 1, width, right, down },
    );
    const values = bytes.split(",").map(Number);
    return Array.from({ length: values.length / 4 }, (_, i) => values.slice(4 * i, 4 * i + 3));
  }
}
