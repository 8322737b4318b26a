import { expect, SMALL_PHONE, test } from "../support/fixtures.js";
import { tour } from "../support/tour.js";

const TAGS = ["zh-Hans", "zh-Hant", "ja", "ko", "ru", "vi", "en"];

test.use(SMALL_PHONE);

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(":root { font-family: Roboto, sans-serif !important; }");
    document.adoptedStyleSheets = [sheet];
  }),
);

/** What is cut off or overflows, in each language in turn. */
function faults(page) {
  return page.evaluate((tags) => {
    const root = document.documentElement;
    // These hold players' own words, moves and links, which may end in dots.
    const mayBeCut =
      ".unseen, .unseen *, input, textarea, #game-list .players, #game-list .outcome, .line, #passages *, .who b, [data-screen=replay] #summary, header:has(#notice:not([hidden])) h1, [data-presenting] header, [data-presenting] header *";
    const pen = new OffscreenCanvas(1, 1).getContext("2d");
    const inLanguage = (tag) => {
      Object.defineProperty(navigator, "languages", { value: [tag], configurable: true });
      dispatchEvent(new Event("languagechange"));
      const found = root.lang === tag ? [] : ["the page does not follow the browser"];
      const open = document.querySelector("dialog[open]");
      if ((open ?? root).scrollWidth > (open ?? root).clientWidth) found.push("scrolls sideways");
      const stays = ["play", "post", "review", "practice"].includes(root.dataset.screen);
      if (stays && !open && root.scrollHeight > root.clientHeight) found.push("scrolls down");
      for (const part of (open ?? document.body).querySelectorAll(":not(svg, svg *, option)")) {
        if (!part.checkVisibility() || !part.textContent.trim() || part.matches(mayBeCut)) continue;
        if (getComputedStyle(part).clipPath !== "none") continue;
        const { overflowX, overflowY, font } = getComputedStyle(part);
        const isWide = overflowX !== "auto" && part.scrollWidth > part.clientWidth + 2;
        const isTall = overflowY === "hidden" && part.scrollHeight > part.clientHeight + 4;
        pen.font = font;
        const chosen = part.selectedOptions?.[0]?.text ?? "";
        const isLong = chosen && pen.measureText(chosen).width > part.clientWidth - 36;
        const isText = part.matches("button, a, label") || part.childElementCount === 0;
        if (
          isLong ||
          (part.clientWidth && (isText || overflowX === "hidden") && (isWide || isTall))
        ) {
          found.push(`“${chosen || part.textContent.trim().slice(0, 40)}” is cut off`);
        }
      }
      return found.map((it) => `${tag}: ${it}`);
    };
    return tags.flatMap(inLanguage);
  }, TAGS);
}

test("no text of any screen or dialog is cut off at 360 px, in any language", async ({
  game,
  page,
}) => {
  test.slow();
  const found = [];
  await tour(game, async (screen) =>
    found.push(...(await faults(page)).map((it) => `${screen}, ${it}`)),
  );
  expect(found).toEqual([]);
});

test("every lesson and opponent fits, in any language", async ({ game, page }) => {
  test.slow();
  await game.open();
  const widths = await page.evaluate(() => {
    const pen = new OffscreenCanvas(1, 1).getContext("2d");
    const width = (font, text) => ((pen.font = `100px ${font}`), pen.measureText(text).width);
    return [width("Roboto, monospace", "i") < 30, Math.round(width("'Noto Sans CJK JP'", "棋"))];
  });
  expect(widths, "the fonts Roboto and Noto Sans CJK are installed").toEqual([true, 100]);
  const numbers = (count) => Array.from({ length: count }, (_, index) => index + 1);
  const found = [];
  for (const address of [
    ...numbers(36).map((it) => `lesson/${it}`),
    ...numbers(8).flatMap((it) => [
      `white=level${it}`,
      `moves=h8a1i8a2j8a3k8a4l8&white=level${it}`,
    ]),
    "opening=soosyrv8,stay&rule=renju&moves=h8h9i9g7",
  ]) {
    await page.evaluate((hash) => {
      location.hash = hash;
      return new Promise((it) => addEventListener("hashchange", it, { once: true }));
    }, address);
    found.push(...(await faults(page)).map((it) => `${address}, ${it}`));
  }
  expect(found).toEqual([]);
});
