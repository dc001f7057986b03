import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Changes whenever a file in these folders does, but not with a test or a kind of line end. */
export function hashOfFolders(...folders) {
  const hash = createHash('sha256');
  for (const folder of folders) {
    const files = readdirSync(folder, { recursive: true }).map((name) =>
      name.replaceAll('\\', '/'),
    );
    for (const name of files
      .filter((name) => /\.\w+$/.test(name) && !/\.test\.|testing\//.test(name))
      .sort())
      hash.update(readFileSync(join(folder, name), 'latin1').replaceAll('\r\n', '\n'));
  }
  return hash.digest('hex').slice(0, 12);
}

/** A client and a server play together only if they agree on all that decides a game. */
export const release = hashOfFolders('src/engine', 'src/match', 'src/online');
