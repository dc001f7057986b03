import { campaignWins } from '../levels.js';
import { gameSections, migrate } from '../sections.js';
import { loadSiteData } from '../site-data.js';
import { Store } from '../store.js';
import { WebStorage } from '../web-storage.js';

/** A `localStorage` that holds so many characters. Its items are its own properties, as in a browser. */
export function fakeStorage(items = {}) {
  const storage = Object.create({
    room: Infinity,
    getItem: (key) => (Object.hasOwn(storage, key) ? storage[key] : null),
    removeItem: (key) => delete storage[key],
    setItem(key, text) {
      if (JSON.stringify({ ...storage, [key]: text }).length > storage.room)
        throw new Error('full');
      storage[key] = text;
    },
    setRoom: (room) => Object.assign(Object.getPrototypeOf(storage), { room }),
  });
  return Object.assign(storage, items);
}

/** It fails to write while `isFull`. */
export function fakeDatabase() {
  const items = new Map();
  const database = {
    items,
    isFull: false,
    readAll: async () => [...items],
    read: async (key) => items.get(key),
    async write(removals, entry) {
      if (entry && database.isFull) throw new Error('full');
      for (const key of removals) items.delete(key);
      if (entry) items.set(...entry);
    },
  };
  return database;
}

export const storeOn = (storage = fakeStorage()) =>
  new Store(new WebStorage('snake-arcade', () => storage));

/** A tab of the site, once it has loaded all its data. */
export async function siteOn(storage = fakeStorage(), database = fakeDatabase()) {
  const store = storeOn(storage);
  await migrate(store, gameSections);
  await loadSiteData(store, Promise.resolve(database));
  return store;
}

/** Waits for all that promises and timers of no length do. */
export const settle = () => new Promise((resolve) => setTimeout(resolve, 2));

export const fewestMoves = (store, level) =>
  store.list(campaignWins, `${level}/`).sort((a, b) => a.moves - b.moves)[0]?.moves;
