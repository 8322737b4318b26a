import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { expect, PHONE, test as base } from "../support/fixtures.js";
import { DIST } from "../support/pages.js";
import { download, pick } from "../support/transfer.js";

const test = base.extend({
  /** The address of the game on a loopback server. */
  site: async ({ watch }, use) => {
    const html = await readFile(DIST);
    const server = createServer((_, response) => {
      response.writeHead(200, { "content-type": "text/html", connection: "close" }).end(html);
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    const address = `http://127.0.0.1:${server.address().port}/`;
    watch.allowRequest(address);
    await use(address);
    server.close();
  },
});

const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("from disk there is no link, and the moves are copied", async ({ game, page }) => {
  await game.open("moves=h8i9");
  await game.more("Share");
  await expect(page.locator("#no-link")).toBeVisible();
  await expect(game.button("Copy link")).toBeHidden();
  await game.press("Copy moves");
  await expect(game.dialog).toContainText("Copied.");
  expect(await clipboard(page)).toBe("h8i9");
});

test("from a server the copied link opens the same game", async ({ game, page, site }) => {
  await game.open("moves=g7h8&rule=renju&size=13", site);
  await game.more("Share");
  await game.press("Copy link");
  await expect(game.dialog).toContainText("Copied.");
  const [address, link] = (await clipboard(page)).split("#");
  await game.open("moves=c3", site);
  await game.open(link, address);
  await game.expectMoves("g7h8");
  await expect(page.locator("#mode")).toHaveText("Renju");
  await game.expectSize(13);
});

for (const format of ["SGF", "psq"]) {
  test(`the ${format} file reads back`, async ({ game, page }) => {
    await game.open("moves=h8i9a2&rule=renju");
    await game.more("Share");
    const { name, bytes } = await download(game, `${format} file`);
    expect(name.split(".").at(-1)).toBe(format.toLowerCase());
    await pick(page, bytes);
    await expect(game.title).toHaveText("Replay");
    await game.expectMoves("h8i9a2");
    await expect(page.locator("#progress")).toContainText("Renju");
  });
}

test("the picture is a PNG with numbers on the stones", async ({ game, page }) => {
  await game.open("moves=h8a1");
  await game.more("Share");
  const { bytes } = await download(game, "Picture");
  expect(bytes.toString("latin1", 1, 4)).toBe("PNG");
  const reds = await page.evaluate(async (base64) => {
    const data = Uint8Array.from(atob(base64), (it) => it.charCodeAt(0));
    const image = await createImageBitmap(new Blob([data]));
    const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
    pen.drawImage(image, 0, 0);
    const centre = pen.getImageData(image.width / 2 - 10, image.height / 2 - 10, 20, 20);
    return [...centre.data].filter((_, index) => index % 4 === 0);
  }, bytes.toString("base64"));
  expect(Math.min(...reds), "the black stone").toBeLessThan(60);
  expect(Math.max(...reds), "its number").toBeGreaterThan(220);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test.beforeEach(({ page }) =>
    page.addInitScript(() => {
      window.shared = [];
      navigator.canShare = ({ files }) => !files || files[0].type === "image/png";
      navigator.share = async ({ url, text, files }) => {
        window.shared.push(url ?? text ?? files[0].type);
        if (window.refusal) throw new DOMException("", window.refusal);
      };
    }),
  );

  test("the share sheet gets what it takes, and the rest is saved", async ({ game, site }) => {
    await game.open("moves=h8i9", site);
    await game.more("Share");
    for (const name of ["Share link", "Share moves", "Picture"]) await game.press(name);
    await expect
      .poll(() => game.page.evaluate(() => window.shared))
      .toEqual([expect.stringContaining(`${site}#moves=h8i9`), "h8i9", "image/png"]);
    expect(`${(await download(game, "SGF file")).bytes}`).toContain(";B[hh]");
  });

  test("a closed sheet copies nothing, and a failed one copies", async ({ game, page }) => {
    await game.open("moves=h8i9");
    await game.more("Share");
    await page.evaluate(() => navigator.clipboard.writeText("before"));
    await page.evaluate(() => (window.refusal = "AbortError"));
    await game.press("Share moves");
    await expect.poll(() => page.evaluate(() => window.shared)).toEqual(["h8i9"]);
    expect(await clipboard(page)).toBe("before");
    await page.evaluate(() => (window.refusal = "NotAllowedError"));
    await game.press("Share moves");
    await expect.poll(() => clipboard(page)).toBe("h8i9");
  });
});
