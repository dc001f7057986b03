// Builds the server and its own copy of the site into a folder.
import {
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join, resolve } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { build } from 'vite';
import { copiedLibraries } from '../config/server.vite.js';

function compressFiles(folder) {
  for (const name of readdirSync(folder, { recursive: true })) {
    if (!/\.(html|js|css|svg|json|webmanifest|md)$/.test(name)) continue;
    const file = join(folder, name);
    const bytes = readFileSync(file);
    writeFileSync(`${file}.br`, brotliCompressSync(bytes));
    writeFileSync(`${file}.gz`, gzipSync(bytes, { level: 9 }));
  }
}

/** `dataFolder` is the default for `--data`, from the built `main.js`. One that is inside the folder is kept. */
export async function buildServer(folder, { dataFolder, command }) {
  for (const name of existsSync(folder) ? readdirSync(folder) : []) {
    if (name !== 'data') rmSync(join(folder, name), { recursive: true });
  }
  process.env.SERVER_URL = './';
  const define = {
    'import.meta.env.DATA_FOLDER': JSON.stringify(dataFolder),
    'import.meta.env.COMMAND': JSON.stringify(command),
  };
  await build({
    configFile: 'config/server.vite.js',
    logLevel: 'warn',
    define,
    build: { outDir: folder },
  });
  const site = resolve(folder, 'site');
  await build({ configFile: 'config/site.vite.js', logLevel: 'warn', build: { outDir: site } });
  compressFiles(site);
}

/** What the libraries outside the bundle need to run: their code, their licences, and SQLite for each system. */
export function copyLibraries(folder) {
  const isNeeded = (path) =>
    statSync(path).isDirectory()
      ? !/[\\/](src|test|docs?|scripts|benchmark)$/.test(path)
      : /(\.[cm]?js|\.node|package\.json|LICENSE.*)$/.test(path);
  for (const name of [...copiedLibraries, 'node-gyp-build'])
    cpSync(join('server/node_modules', name), join(folder, 'node_modules', name), {
      recursive: true,
      filter: isNeeded,
    });
}
