import { expect } from "@playwright/test";
import { PAGE } from "./pages.js";
import { fractions, split } from "./points.js";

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

  /** Where a point is in the window, moved by `right` and `down` cells. */
  async locate(point, { right = 0, down = 0 } = {}) {
    const { left, top, side } = await this.board.evaluate((board) => {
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

  /** Plays a point as this device does: one click, or a tap to aim and another to place. */
  async place(point) {
    if (!(await this.page.evaluate(() => navigator.maxTouchPoints))) return this.click(point);
    await this.tap(point);
    await this.tap(point);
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

  async menu(item) {
    await this.press("Menu");
    await this.dialog.getByRole("button", { name: item }).click();
  }

  /** For what asks first. */
  async confirm(item) {
    await this.menu(item);
    await this.page.locator("#answers").getByRole("button", { name: item }).click();
  }

  choose(name) {
    return this.dialog.getByRole("radio", { name, exact: true }).check();
  }

  select(name, label) {
    return this.dialog.getByRole("combobox", { name }).selectOption({ label });
  }

  /** In any language. */
  openNewGame() {
    return this.page.locator("#new").click();
  }

  async newGame({ opponent, level, time, colour, names, rule, size } = {}) {
    await this.press("New game");
    if (opponent) await this.choose(opponent);
    if (level) await this.select("Level", level);
    if (time) await this.select("Thinking time", time);
    if (colour) await this.choose(colour);
    if (names) {
      await this.dialog.getByLabel("Black's name").fill(names[0]);
      await this.dialog.getByLabel("White's name").fill(names[1]);
    }
    if ((rule || size) && !(await this.dialog.getByLabel("Board size").isVisible())) {
      await this.dialog.getByText("More", { exact: true }).click();
    }
    if (rule) await this.choose(rule);
    if (size) await this.dialog.getByLabel("Board size").selectOption(`${size}`);
    this.#size = size ?? this.#size;
    await this.press("Start");
    await expect(this.dialog).toBeHidden();
  }

  /** Hands a colour to "Person" or a level such as "3 · Cat". */
  async seat(colour, player) {
    await this.menu("Change players");
    await this.select(colour, player);
    await this.press("Done");
    await expect(this.dialog).toBeHidden();
  }

  async setSwitch(name, on) {
    await this.menu("Settings");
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
    const bytes = await this.board.evaluate(
      (board, { at, cells, width, right, down }) => {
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
