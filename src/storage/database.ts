import { type IDBPDatabase, openDB } from 'idb';
import type { Database } from './archive.js';

const ENTRIES = 'entries';

interface Listeners {
  /** Hears of each key that another tab writes or removes. */
  onChange(key: string): void;
  /** The browser has erased the database while this page was open. */
  onErased(): void;
}

/** IndexedDB. */
export async function openDatabase(name: string, listeners: Listeners): Promise<Database> {
  const connect = (onCreated?: () => void): Promise<IDBPDatabase> =>
    openDB(name, 1, {
      upgrade(created) {
        created.createObjectStore(ENTRIES);
        onCreated?.();
      },
      // A newer release needs it. What this tab stores from now on stays in web storage.
      blocking: (_current, _wanted, { target }) => (target as IDBDatabase).close(),
    });
  let connection = Promise.resolve(await connect());

  /** iOS cuts the connection of a page that has been in the background, so a failure is tried once more on a new one. */
  async function withConnection<T>(use: (database: IDBPDatabase) => Promise<T>): Promise<T> {
    const tried = connection;
    try {
      return await use(await tried);
    } catch {
      if (connection === tried) {
        tried.then((old) => old.close()).catch(() => {});
        connection = connect(listeners.onErased);
      }
      return use(await connection);
    }
  }

  const otherTabs = new BroadcastChannel(name);
  otherTabs.onmessage = ({ data }: MessageEvent<string[]>) => {
    for (const key of data) listeners.onChange(key);
  };
  return {
    readAll: () =>
      withConnection(async (database) => {
        const { store } = database.transaction(ENTRIES);
        const [keys, texts] = await Promise.all([store.getAllKeys(), store.getAll()]);
        return keys.map((key, index): [string, string] => [String(key), String(texts[index])]);
      }),
    read: (key) => withConnection((database) => database.get(ENTRIES, key)),
    write: (removals, entry) =>
      withConnection(async (database) => {
        const { store, done } = database.transaction(ENTRIES, 'readwrite');
        const added = entry && store.put(entry[1], entry[0]);
        await Promise.all([done, added, ...removals.map((key) => store.delete(key))]);
        otherTabs.postMessage(entry ? [entry[0], ...removals] : removals);
      }),
  };
}
