import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

export function onPath(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

const run = (command) => execSync(command, { stdio: 'inherit' });

function findChromium(prefersShell) {
  const shell = prefersShell ? onPath('chromium-headless-shell') : undefined;
  const playwrightsOwn = [chromium.executablePath()].find(existsSync);
  return (
    process.env.CHROMIUM_PATH ?? shell ?? onPath('chromium', 'google-chrome') ?? playwrightsOwn
  );
}

/**
 * Playwright's options for launching Chromium, which is installed first if there is none. Its headless
 * shell opens pages twice as fast, but benchmarks need the browser that players have.
 */
export function chromiumOptions({ prefersShell = false } = {}) {
  if (!findChromium(prefersShell)) {
    console.log('No Chromium found: installing one. Set CHROMIUM_PATH to use your own.');
    const isDebianRoot =
      process.getuid?.() === 0 &&
      existsSync('/etc/debian_version') &&
      !existsSync('/etc/lsb-release');
    run(
      isDebianRoot
        ? 'apt-get update && apt-get install -y chromium chromium-headless-shell'
        : 'npx playwright install --with-deps chromium',
    );
  }
  return { executablePath: findChromium(prefersShell), args: ['--disable-gpu'] };
}
