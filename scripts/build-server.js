// Builds `server/dist`. One that is up to date may be running, and is left alone.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildServer } from './server-build.js';

const STAMP = 'server/dist/sources.txt';

const sourceFiles = ['src', 'server/src', 'config', 'docs']
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)))
  .filter((file) => /\.\w+$/.test(file) && !/\.test\.|testing[\\/]|\.\d+$/.test(file))
  .concat('package-lock.json', 'server/package-lock.json')
  .sort();
const hash = createHash('sha256').update(process.env.SITE_URL ?? '');
for (const file of sourceFiles) hash.update(readFileSync(file));
const sources = hash.digest('hex');

if (!existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== sources) {
  await buildServer('server/dist', { dataFolder: '../data', command: 'npm run online --' });
  writeFileSync(STAMP, sources);
}
