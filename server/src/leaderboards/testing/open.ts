import { Database } from '../database.js';
import { Sqlite } from '../sqlite.js';

/** As the server does at its start. */
export function openDatabase(folder, migrations) {
  Sqlite.migrate(folder, migrations);
  return new Database(Sqlite.openExisting(folder));
}
