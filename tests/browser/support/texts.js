// Whether the page's texts fit, in every language.

const TAGS = ["en", "zh-Hans", "zh-Hant", "ja", "ko", "ru", "vi"];

/** From the next load on, so that widths are the same on every computer. */
export function usePhoneFont(page) {
  return page.addInitScript(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(":root { font-family: Roboto, sans-serif !important; }");
    document.adoptedStyleSheets = [sheet];
  });
}

/** What is cut off or overflows, in each language in turn. The page is left in its own. */
export function textFaults(page) {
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
        const style = getComputedStyle(part);
        if (style.clipPath !== "none") continue;
        const { overflowX, overflowY } = style;
        const isWide = overflowX !== "auto" && part.scrollWidth > part.clientWidth + 2;
        const isTall = overflowY === "hidden" && part.scrollHeight > part.clientHeight + 4;
        const chosen = part.selectedOptions?.[0]?.text ?? "";
        if (chosen) pen.font = style.font;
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
    const own = root.lang;
    return [...tags.filter((it) => it !== own), own].flatMap(inLanguage);
  }, TAGS);
}
