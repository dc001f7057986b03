import { execFile, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { test } from '@playwright/test';

const CLI = 'dist/package/cli.js';
const env = { ...process.env, FORCE_COLOR: undefined };

/** Runs the built `snake-arcade` command. */
export function command(...args) {
  return spawnSync(process.execPath, [CLI, ...args], { encoding: 'utf8', env });
}

/** The same for a test that has to answer the command meanwhile. */
export function commandLater(...args) {
  return new Promise((resolve) =>
    execFile(process.execPath, [CLI, ...args], { env }, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    ),
  );
}

export const startCommand = (...args) => spawn(process.execPath, [CLI, ...args], { env });

/** Calls `use` with the first address that a server prints, and then stops the server. */
export async function withAddress(server, use) {
  try {
    const [line] = await once(server.stdout, 'data');
    await use(String(line).match(/http:\S+/)[0]);
  } finally {
    server.kill();
  }
}

export function botFile(code, name = 'bot.mjs') {
  const file = test.info().outputPath(name);
  writeFileSync(file, code);
  return file;
}
