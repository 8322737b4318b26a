// The page's IndexedDB database, read and damaged from outside.

import { expect } from "@playwright/test";

function transact(page, store, entry) {
  return page.evaluate(
    async ([name, entry]) => {
      // On a first visit the page makes it after the first frame. Opening it sooner would make an empty one.
      while (!(await indexedDB.databases()).some((it) => it.name === "gomoku.games")) {
        await new Promise((it) => setTimeout(it, 20));
      }
      const answer = (request) =>
        new Promise((resolve, reject) => {
          request.onsuccess = () => resolve(request.result);
          request.onerror = () => reject(request.error);
        });
      const database = await answer(indexedDB.open("gomoku.games"));
      const transaction = database.transaction(name, "readwrite");
      const committed = new Promise((resolve) => (transaction.oncomplete = resolve));
      const store = transaction.objectStore(name);
      if (entry) store.put(entry.value, entry.id);
      const [ids, values] = await Promise.all([store.getAllKeys(), store.getAll()].map(answer));
      await committed;
      database.close();
      return ids.map((id, index) => ({ id, value: values[index] }));
    },
    [store, entry],
  );
}

/** Every `{ id, value }` in a store. */
export const records = (page, store = "games") => transact(page, store);

export const overwrite = (page, id, value) => transact(page, "games", { id, value });

/** Waits until the stored games are exactly these, each as in `h8 i9`. */
export function expectStored(page, ...games) {
  const stored = async () => (await records(page)).map(({ value }) => JSON.parse(value).actions);
  return expect.poll(async () => (await stored()).sort()).toEqual(games.toSorted());
}
