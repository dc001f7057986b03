// SQLite blocks its thread while it waits for the disk, so it has one of its own.
import { workerData } from 'piscina';
import { Database } from './database.js';

let opening: Promise<Database> | undefined;

export default async function call([method, ...args]: [
  keyof Database,
  ...unknown[],
]): Promise<unknown> {
  opening ??= Database.open(workerData.folder);
  const database = await opening;
  return Reflect.apply(database[method], database, args);
}
