// Games into the page and out of it.

import { readFile } from "node:fs/promises";

/** Gives the file picker one file for each text or buffer. No name hints at a format. */
export function pick(page, ...contents) {
  const files = contents.map((content, index) => {
    return { name: `file${index}`, mimeType: "", buffer: Buffer.from(content) };
  });
  return page.locator("#file-picker").setInputFiles(files);
}

export function paste(page, text) {
  return page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    const init = { clipboardData, bubbles: true, cancelable: true };
    document.activeElement.dispatchEvent(new ClipboardEvent("paste", init));
  }, text);
}

/** Drops a file that holds `text`, `times` over, and one more for each of the other texts. */
export function drop(page, text, times = 1, ...others) {
  return page.evaluate(
    ([text, times, others]) => {
      const dataTransfer = new DataTransfer();
      for (const [index, content] of [text.repeat(times), ...others].entries()) {
        dataTransfer.items.add(new File([content], `file${index}`));
      }
      const init = { dataTransfer, bubbles: true, cancelable: true };
      document.body.dispatchEvent(new DragEvent("drop", init));
    },
    [text, times, others],
  );
}

/** Presses a button, and returns the name and bytes of the file that it saves. */
export async function download(game, button) {
  const [file] = await Promise.all([game.page.waitForEvent("download"), game.press(button)]);
  return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
}
