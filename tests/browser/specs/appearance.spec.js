import { expect, test } from "../support/fixtures.js";
import { auditAccessibility } from "../support/watch.js";

/** "light" or "dark", by the colour that the page is really painted. */
async function shade(page) {
  const colour = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  return Number(/\d+/.exec(colour)[0]) > 128 ? "light" : "dark";
}

test("the theme follows the browser until one is chosen", async ({ game, page }) => {
  await game.open();
  expect(await shade(page)).toBe("light");
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(() => shade(page)).toBe("dark");
  await game.openSettings();
  await game.choose("Light");
  expect(await shade(page)).toBe("light");
  await game.reload();
  expect(await shade(page)).toBe("light");
});

test.describe("in a Chinese browser", () => {
  test.use({ locale: "zh-CN" });

  test("the page is in Chinese until English is chosen", async ({ game, page }) => {
    await game.open();
    await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
    await expect(page).toHaveTitle("五子棋");
    await expect(game.status).toHaveText("点击棋盘来落子");
    await game.press("设置");
    // Dialogs included. Only proper names, a command, a key and a language stay in English.
    const texts = await page.locator("main, nav, dialog").allTextContents();
    const names =
      /SGF|psq|PlayOK|RenLib|RenjuNet|CCGC|Shift|Swap2|Wi-Fi|iPhone|iPad|--listen|Caro|Tiếng Việt/g;
    const words = texts.join(" ").replaceAll(names, "");
    expect(words.match(/[A-Za-z]{2,}/g)).toEqual(["English"]);

    await game.choose("English");
    await expect(game.status).toHaveText("Click the board to place a stone");
    await game.reload();
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
    await expect(game.status).toHaveText("Click the board to place a stone");
  });
});

test.describe("in a browser of another language", () => {
  test.use({ locale: "fi-FI" });

  test("the page is in English, and can be switched to Chinese", async ({ game }) => {
    await game.open();
    await game.openSettings();
    await game.choose("简体中文");
    await expect(game.status).toHaveText("点击棋盘来落子");
  });
});

for (const [colorScheme, locale] of [
  ["light", "en-GB"],
  ["dark", "zh-CN"],
]) {
  test.describe(`${colorScheme}, in ${locale}`, () => {
    test.use({ colorScheme, locale });

    test("the result with a notice passes axe-core", async ({ game, page }) => {
      await game.open("moves=h8i9");
      await game.open("moves=h8a1i8a2j8a3k8a4l8");
      await expect(game.notice).toBeVisible();
      await auditAccessibility(page);
    });
  });
}
