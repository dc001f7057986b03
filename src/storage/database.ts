import { openDB } from 'idb';
import type { Database } from './store.js';

const ENTRIES = 'entries';

/** IndexedDB. `onChange` hears of each key that another tab writes or removes. */
export async function openDatabase(
  name: string,
  onChange: (key: string) => void,
): Promise<Database> {
  const database = await openDB(name, 1, {
    upgrade: (created) => created.createObjectStore(ENTRIES),
    // A newer release needs it. What this tab stores from now on stays in web storage.
    blocking: () => database.close(),
  });
  const otherTabs = new BroadcastChannel(name);
  otherTabs.onmessage = ({ data }: MessageEvent<string[]>) => {
    for (const key of data) onChange(key);
  };
  return {
    async readAll() {
      const { store } = database.transaction(ENTRIES);
      const [keys, texts] = await Promise.all([store.getAllKeys(), store.getAll()]);
      return keys.map((key, index) => [String(key), String(texts[index])]);
    },
    read: async (key) => database.get(ENTRIES, key),
    async write(removals, entry) {
      const { store, done } = database.transaction(ENTRIES, 'readwrite');
      const added = entry && store.put(entry[1], entry[0]);
      await Promise.all([done, added, ...removals.map((key) => store.delete(key))]);
      otherTabs.postMessage(entry ? [entry[0], ...removals] : removals);
    },
  };
}
