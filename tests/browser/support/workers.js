// Slow, broken and watched workers, made by wrapping the page's `Worker`.

/** Holds back each question to the real worker until the test lets it through. */
export async function holdRequests(page) {
  await page.addInitScript(() => {
    const held = [];
    window.releaseRequest = () => held.shift()();
    window.Worker = class extends Worker {
      postMessage(message) {
        // Neither of these gets a reply to wait for.
        if (message instanceof WebAssembly.Module || JSON.parse(message).Stop !== undefined) {
          return super.postMessage(message);
        }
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

/** Holds back the coach's answers. Returns a function that lets the page hear `count` of them. */
export async function holdAdvice(page) {
  await page.addInitScript(() => {
    window.heldAdvice = [];
    window.Worker = class extends Worker {
      constructor(url) {
        super(url);
        this.addEventListener("message", (event) => {
          // The worker that reads files answers in bytes.
          const isAdvice = typeof event.data === "string" && JSON.parse(event.data).Advice;
          if (!event.isTrusted || !isAdvice) return;
          event.stopImmediatePropagation();
          const copy = new MessageEvent("message", { data: event.data });
          window.heldAdvice.push(() => this.dispatchEvent(copy));
        });
      }
    };
  });
  return async (count) => {
    await page.waitForFunction((count) => window.heldAdvice.length >= count, count);
    await page.evaluate((count) => window.heldAdvice.splice(0, count).map((it) => it()), count);
  };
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

/** Returns a function that lists the requests to the page's workers and their moves so far. */
export async function recordMessages(page) {
  await page.addInitScript(() => {
    window.messages = { requests: [], replies: [] };
    window.Worker = class extends Worker {
      constructor(url) {
        super(url);
        this.addEventListener("message", ({ data }) => {
          const { Move } = typeof data === "string" ? JSON.parse(data) : {};
          if (Move) window.messages.replies.push(Move);
        });
      }

      postMessage(message) {
        if (typeof message === "string") window.messages.requests.push(JSON.parse(message));
        super.postMessage(message);
      }
    };
  });
  return () => page.evaluate(() => window.messages);
}

/**
 * Returns a function that waits until the worker has heard Stop, then counts what it posts in the
 * next turns of its event loop. A search that went on would post in each.
 */
export async function watchForStop(worker) {
  await worker.evaluate(() => {
    self.stopped = new Promise((resolve) => {
      self.addEventListener("message", ({ data }) => "Stop" in JSON.parse(data) && resolve());
    });
  });
  return () =>
    worker.evaluate(async () => {
      await self.stopped;
      let posts = 0;
      const post = self.postMessage.bind(self);
      self.postMessage = (message) => {
        posts++;
        post(message);
      };
      const { port1, port2 } = new MessageChannel();
      for (let turn = 0; turn < 20; turn++) {
        await new Promise((resolve) => {
          port2.onmessage = resolve;
          port1.postMessage(null);
        });
      }
      return posts;
    });
}
