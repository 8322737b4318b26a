import { expect, PHONE, SMALL_PHONE, test } from "../support/fixtures.js";
import { textFaults, usePhoneFont } from "../support/texts.js";
import { tour } from "../support/tour.js";
import { auditAccessibility } from "../support/watch.js";

/** What runs off the side, is cut short, or lies under something else once scrolled to. */
function layoutFaults(page) {
  return page.evaluate(async () => {
    // A button that has just come is out of reach on purpose.
    while (document.querySelector("[data-settling]")) await new Promise((it) => setTimeout(it, 25));
    const root = document.documentElement;
    const open = document.querySelector("dialog[open]") ?? root;
    const found = open.scrollWidth > open.clientWidth ? ["it scrolls sideways"] : [];
    const parts = "button, select, input, textarea, a, canvas, .choice label, #status";
    for (const part of open.querySelectorAll(parts)) {
      if (!part.checkVisibility()) continue;
      const name = part.id || part.ariaLabel || part.name || part.textContent;
      part.scrollIntoView({ block: "center", inline: "center" });
      const { x, y, width, height } = part.getBoundingClientRect();
      const top = document.elementFromPoint(x + width / 2, y + height / 2);
      if (!part.contains(top)) found.push(`${name} is out of reach`);
      if (part.matches("button, label, p") && part.scrollWidth > part.clientWidth + 2) {
        found.push(`${name} is cut short`);
      }
    }
    return found;
  });
}

async function expectAccess(page, screen) {
  await auditAccessibility(page);
  expect.soft(await layoutFaults(page), screen).toEqual([]);
}

test.describe("on a light desktop, by keyboard alone", () => {
  test.use({ colorScheme: "light" });

  test("every screen is reached with the focus in sight, fits and passes axe-core", async ({
    game,
    page,
  }) => {
    test.slow();
    const tabTo = async (button) => {
      await expect(button).toBeVisible();
      const focused = page.locator(":focus").and(button);
      for (let presses = 0; !(await focused.count()); presses++) {
        expect(presses, `Tab reaches ${button}`).toBeLessThan(60);
        await page.keyboard.press("Tab");
      }
      await page.keyboard.press("Enter");
      await expect(page.locator(":focus"), `after ${button}`).toBeVisible();
    };
    await tour(game, (screen) => expectAccess(page, screen), tabTo);
  });
});

test.describe("on a dark phone of 360 px, in Chinese", () => {
  test.use({ ...SMALL_PHONE, colorScheme: "dark", locale: "zh-CN" });

  test("every screen fits and passes axe-core, and no language's text is cut off", async ({
    game,
    page,
  }) => {
    test.slow();
    await usePhoneFont(page);
    await tour(game, async (screen) => {
      expect.soft(await textFaults(page), screen).toEqual([]);
      await expectAccess(page, screen);
    });
  });
});

for (const [name, options] of Object.entries({
  desktop: {},
  phone: PHONE,
  "phone on its side": { ...PHONE, viewport: { width: 844, height: 390 } },
})) {
  test.describe(`on a ${name}`, () => {
    test.use(options);

    test("every screen works with text at 200%", async ({ game, page }) => {
      const devtools = await page.context().newCDPSession(page);
      await devtools.send("Page.setFontSizes", { fontSizes: { standard: 32, fixed: 26 } });
      test.slow();
      const fits = async (screen) => expect.soft(await layoutFaults(page), screen).toEqual([]);
      await tour(game, fits, async (button) => {
        // A button that scrolls to where the last press was would take this one as its tail.
        await page.waitForTimeout(450);
        await button.click();
      });
      await expect(page.locator("html")).toHaveCSS("font-size", "32px");
    });
  });
}

test("the keyboard comes back from a dialog to where it was", async ({ game, page }) => {
  await game.open("moves=h8");
  for (const item of ["Names and rules", "How to play", "Change players", "Share"]) {
    await game.more(item);
    await expect(game.dialog.locator(":focus")).toBeVisible();
    await page.keyboard.press("Escape");
    await expect(game.button("More")).toBeFocused();
  }
});

test("N and Enter start a new game", async ({ game, page }) => {
  await game.open("moves=h8i9&white=level2");
  await game.board.focus();
  await page.keyboard.press("n");
  await expect(page.locator("#challenge")).toBeFocused();
  await page.keyboard.press("Enter");
  await game.expectMoves("");
  await expect(game.board).toBeFocused();
});

test("a screen reader finds the position row by row", async ({ game, page }) => {
  await game.open("moves=h8a1j8g8&size=13");
  const rows = page.getByRole("list", { name: "The position, row by row" }).getByRole("listitem");
  await expect(rows).toHaveCount(13);
  await expect(rows.nth(5)).toHaveText("Row 8: g8 white, h8 black, j8 black");
  await game.more("Replay");
  await game.press("Previous move");
  await expect(rows.nth(5)).toHaveText("Row 8: h8 black, j8 black");
});
