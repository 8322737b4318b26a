import jsQR from "jsqr";
import { PLAIN_HOST } from "../support/chromium.js";
import { auditScreen } from "../support/coach.js";
import { expect, PHONE, SMALL_PHONE } from "../support/fixtures.js";
import { Game } from "../support/game.js";
import { invite, playOnline, tapLine, test } from "../support/server.js";
import { auditAccessibility } from "../support/watch.js";

const farSeat = (game) => game.page.locator("#far-seat");

test("over plain HTTP, a game survives a disconnect and a restart, and has a rematch", async ({
  server,
  visit,
}) => {
  const ann = await visit(server.address(PLAIN_HOST));
  expect(await ann.page.evaluate(() => isSecureContext)).toBe(false);
  const link = await invite(ann, { name: "<b>Ann</b>", Clock: "10 min" });
  await expect(ann.page.getByText("this computer only")).toBeHidden();
  await ann.press("Copy link");
  await expect(ann.page.locator("#invitation-status")).toHaveText("Copied.");

  const bo = await visit(link, PHONE);
  await expect(ann.dialog).toBeHidden();
  await bo.press("Add your name");
  await bo.dialog.getByRole("textbox").fill("Bo");
  await bo.press("Done");
  const cy = await visit(link);
  const everyone = [ann, bo, cy];
  await expect(farSeat(bo)).toContainText("<b>Ann</b> online");
  await expect(farSeat(ann)).toContainText("Bo online");
  await expect(ann.page.locator("#mode")).toContainText("1 watching");
  await expect(ann.button("Hint")).toBeHidden();
  await cy.click("o15");
  await bo.place("o14");
  await playOnline([ann, bo], "h8 a1");

  const cut = await tapLine(bo.page);
  await bo.reload();
  await bo.expectMoves("h8a1");
  await cut(true);
  await expect(bo.status).toHaveText("Reconnecting…");
  await expect(farSeat(ann)).toContainText("offline");
  await playOnline([ann], "i8");
  await bo.expectMoves("h8a1");
  await cut(false);
  await playOnline([bo, ann], "a2 j8");

  everyone.forEach((it) => it.watch.tolerateError(/WebSocket connection .* failed/));
  await server.kill();
  for (const visitor of everyone) await expect(visitor.status).toHaveText("Reconnecting…");
  await server.start();
  await playOnline([bo, ann], "a3 k8 a4 l8");
  for (const visitor of everyone) {
    await visitor.expectMoves("h8a1i8a2j8a3k8a4l8");
    await visitor.expectResult("black");
  }

  await ann.review();
  await expect(ann.status).toHaveText("You won with an open four");
  await ann.press("Back");
  await ann.press("Rematch");
  await bo.press("Accept");
  await playOnline([bo, ann], "g7 h8");
  await cy.expectMoves("g7h8");
  await expect(farSeat(bo).locator(".score")).toHaveText("1 win");
  expect(bo.page.url()).toBe(link);

  await bo.tab("games");
  await expect(bo.games).toHaveText([/<b>Ann<\/b> v Bo.*Online game/s]);
  await bo.page.locator("#parked-room").click();
  await expect(bo.status).toHaveText("Your move");
});

test("Swap2, a take-back and a draw, on small phones", async ({ server, visit }) => {
  const ann = await visit(server.address(), { ...SMALL_PHONE, colorScheme: "dark" });
  const link = await invite(ann, {
    name: "Ann",
    colour: "White",
    Opening: "Swap2",
    Rule: "Standard",
  });
  await auditAccessibility(ann.page);
  const bo = await visit(link, SMALL_PHONE);
  await playOnline([bo], "h8 i9 j10");
  await expect(ann.button("Add two")).toBeInViewport({ ratio: 1 });
  await auditAccessibility(ann.page);
  await ann.press("Take Black");
  await expect(bo.notice).toContainText("Ann takes Black.");
  await playOnline([bo, ann], "a1 a2");

  await ann.press("Take back");
  await bo.press("Decline");
  await expect(ann.notice).toContainText("declined");
  await ann.press("Take back");
  await bo.press("Accept");
  await ann.expectMoves("h8i9j10a1");
  await ann.tab("learn");
  await auditAccessibility(ann.page);
  await ann.press("Your move");
  await bo.press("Offer draw");
  await expect(ann.button("Offer draw")).toBeInViewport({ ratio: 1 });
  await ann.press("Accept");
  await expect(bo.status).toHaveText("Draw by agreement");
  await bo.more("Share");
  await expect(bo.page.locator("#share-moves")).toHaveValue(/h8i9j10a1/);
  await auditAccessibility(bo.page);
});

/** The seconds on a seat's clock. */
async function secondsLeft(game, seat) {
  const [minutes, seconds] = (await game.page.locator(`${seat} .time`).innerText()).split(":");
  return 60 * minutes + Number(seconds);
}

test("a clock waits for a host who has left, and then runs on through a reload", async ({
  server,
  visit,
}) => {
  const ann = await visit(server.address());
  const link = await invite(ann, { name: "Ann", colour: "White", Clock: "10 min" });
  await ann.page.goto("about:blank");
  const bo = await visit(link);
  await playOnline([bo], "h8");
  await expect(bo.page.locator("#mode")).toHaveText("The clock waits until Ann is here.");
  expect(await secondsLeft(bo, "#far-seat")).toBe(600);

  const cameBack = Date.now();
  await ann.open("", link);
  await ann.expectMoves("h8");
  await expect.poll(() => secondsLeft(ann, "#near-seat")).toBeLessThanOrEqual(598);
  const before = await secondsLeft(ann, "#near-seat");
  await ann.reload();
  await ann.expectMoves("h8");
  const after = await secondsLeft(ann, "#near-seat");
  expect(after).toBeLessThanOrEqual(before);
  expect(600 - after).toBeLessThanOrEqual((Date.now() - cameBack) / 1000);
  await expect.poll(() => secondsLeft(ann, "#near-seat")).toBeLessThan(after);

  await ann.tab("games");
  await ann.reload();
  await ann.page.getByRole("button", { name: /^Your move 9:/ }).click();
  await playOnline([ann], "i9");
  await expect.poll(() => secondsLeft(bo, "#near-seat")).toBeLessThan(600);
});

test("a seat taken by mistake is freed, and a friend's two tabs share it", async ({
  server,
  visit,
}) => {
  const ann = await visit(server.address());
  const link = await invite(ann, { Clock: "10 min" });
  const stray = await visit(`${link}).`);
  await expect(ann.status).toHaveText("Your move");
  await ann.confirm("Free the other seat");
  await expect(stray.notice).toContainText("freed your seat");
  await auditAccessibility(stray.page);

  const bo = await visit(server.address());
  const twin = new Game(await bo.page.context().newPage());
  await twin.open("", server.address());
  // Each tab makes its token before it can hear of the other's.
  const at = Date.now() + 500;
  const follow = ({ link, at }) => {
    while (Date.now() < at);
    location.href = link;
  };
  await Promise.all([bo, twin].map((tab) => tab.page.evaluate(follow, { link, at })));
  await playOnline([ann], "h8");
  for (const tab of [bo, twin]) {
    await expect(tab.status).toHaveText("Your move");
    await tab.reload();
    await expect(tab.status).toHaveText("Your move");
  }

  await ann.press("Offer draw");
  await expect(bo.status).toContainText("offers a draw");
  await ann.press("Withdraw");
  await expect(bo.notice).toContainText("withdrew");
  await auditAccessibility(bo.page);
});

test("the QR code holds the link, and the link no token", async ({ server, visit }) => {
  const ann = await visit(server.address());
  await ann.press("Invite a friend");
  for (const colorScheme of ["dark", "light"]) {
    await ann.page.emulateMedia({ colorScheme });
    await auditScreen(ann.page);
  }
  await ann.press("Close");
  const link = await invite(ann);
  await expect(ann.page.getByText("this computer only")).toBeVisible();
  await ann.press("Copy link");
  await expect(ann.page.locator("#invitation-status")).toHaveText("Copied.");
  const pixels = await ann.page.locator("#qr").evaluate((svg) => {
    const { x, y, width } = svg.viewBox.baseVal;
    const pen = new OffscreenCanvas(4 * width, 4 * width).getContext("2d");
    pen.setTransform(4, 0, 0, 4, -4 * x, -4 * y);
    pen.fillStyle = getComputedStyle(svg).backgroundColor;
    pen.fillRect(x, y, width, width);
    pen.fillStyle = getComputedStyle(svg).fill;
    pen.fill(new Path2D(svg.firstChild.getAttribute("d")));
    return [...pen.getImageData(0, 0, 4 * width, 4 * width).data];
  });
  const side = Math.sqrt(pixels.length / 4);
  expect(jsQR(Uint8ClampedArray.from(pixels), side, side).data).toBe(link);
  const { token } = await ann.page.evaluate(() => JSON.parse(localStorage["gomoku.online"]));
  expect(token).toHaveLength(26);
  expect(link).not.toContain(token);
});

test("a room that does not exist says so", async ({ server, visit }) => {
  const lost = await visit(`${server.address()}#room/${"a".repeat(26)}`);
  await expect(lost.page.locator("#card")).toContainText("expired");
  await auditAccessibility(lost.page);
  await lost.press("Play offline");
  await lost.playTurn("h8");
});

test("a reaction is seen by the other side until that mutes them", async ({ server, visit }) => {
  const ann = await visit(server.address());
  const bo = await visit(await invite(ann));
  await ann.press("Say");
  await auditScreen(ann.page);
  await ann.press("Good luck");
  await expect(bo.page.locator("#far-seat")).toContainText("Good luck");
  await bo.press("Say");
  await bo.press("Mute what others say");
  await expect(bo.page.locator("#far-seat")).not.toContainText("Good luck");
});
