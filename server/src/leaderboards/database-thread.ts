// SQLite blocks its thread while it waits for the disk or a lock, so it has threads of its own.
import { workerData } from 'piscina';
import { Database } from './database.js';
import { Sqlite } from './sqlite.js';

let database: Database | undefined;

export default function call([method, ...args]: [keyof Database, ...unknown[]]): unknown {
  try {
    database ??= new Database(Sqlite.openExisting(workerData.folder));
    return Reflect.apply(database[method], database, args);
  } catch (error) {
    // SQLite's own errors would reach the other thread with no message.
    throw new Error(`${method}: ${(error as Error).message}`);
  }
}
