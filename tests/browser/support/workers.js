// Slow and broken workers, made by wrapping the page's `Worker`.

/** Holds back each request to the real worker until the test lets it through. */
export async function holdRequests(page) {
  await page.addInitScript(() => {
    const held = [];
    window.releaseRequest = () => held.shift()();
    window.Worker = class extends Worker {
      postMessage(message) {
        if (message instanceof WebAssembly.Module) return super.postMessage(message);
        held.push(() => {
          super.postMessage(message);
          return new Promise((done) => this.addEventListener("message", () => done()));
        });
      }
    };
  });
  /** Lets the oldest request through, and waits until the page has heard the reply. */
  return () => page.evaluate(() => window.releaseRequest());
}

/** Makes the next `count` workers run `source` in place of the computer player. */
export function replaceWorkers(page, source, count) {
  return page.evaluate(
    ([source, count]) => {
      window.Worker = class extends Worker {
        constructor(url) {
          super(count-- > 0 ? URL.createObjectURL(new Blob([source])) : url);
        }
      };
    },
    [source, count],
  );
}
