// Builds the server and its own copy of the site. One that is up to date may be running, and is left alone.
import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { build } from 'vite';
import { hashOfFolders } from '../config/release.js';

const STAMP = 'server/dist/sources.txt';
const sources = [
  hashOfFolders('src', 'server/src', 'config', 'docs'),
  statSync('package-lock.json').mtimeMs,
  process.env.SITE_URL,
].join(' ');

if (!existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== sources) {
  process.env.SERVER_URL = './';
  await build({ configFile: 'config/server.vite.js', logLevel: 'warn' });
  const site = { outDir: resolve('server/dist/site') };
  await build({ configFile: 'config/site.vite.js', logLevel: 'warn', build: site });
  writeFileSync(STAMP, sources);
}
