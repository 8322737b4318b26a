// A browser profile that serves one test after another, each in a new tab and with nothing stored.
// Starting a process and compiling the page's wasm would be a third of a short test.

import { PAGE } from "./pages.js";

export class Profile {
  /** A tab that keeps the process and the compiled wasm alive, and never starts the game. */
  #keeper;
  #hasLeftTheDisk = false;

  constructor(context) {
    this.context = context;
    context.on("request", (it) => (this.#hasLeftTheDisk ||= it.url().startsWith("http")));
  }

  /** Only a tab that the keeper opens shares its process. Others have their own, as a player's do. */
  async firstTab() {
    if (!this.#keeper) return this.context.newPage();
    const opened = this.#keeper.waitForEvent("popup");
    await this.#keeper.evaluate(() => void window.open());
    return opened;
  }

  tabs() {
    return this.context.pages().filter((it) => it !== this.#keeper);
  }

  /** Returns whether it is as new. It is not once it has a site's data or a false clock. */
  async wipe() {
    if (this.#hasLeftTheDisk) return false;
    await Promise.all(this.tabs().map((it) => it.close()));
    this.#keeper ??= await this.#openKeeper();
    return this.#keeper.evaluate(async () => {
      for (const { name } of await indexedDB.databases()) {
        await new Promise((resolve) => (indexedDB.deleteDatabase(name).onsuccess = resolve));
      }
      localStorage.clear();
      return `${Date.now}`.includes("[native code]");
    });
  }

  async #openKeeper() {
    const keeper = await this.context.newPage();
    await keeper.addInitScript(() => {
      WebAssembly.instantiate = (module) => new Promise(() => (window.kept = module));
    });
    await keeper.goto(`${PAGE}`);
    await keeper.waitForFunction(() => window.kept);
    return keeper;
  }
}
