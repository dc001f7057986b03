import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

export function onPath(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

const run = (command) => execSync(command, { stdio: 'inherit' });

function findChromium() {
  const playwrightsOwn = [chromium.executablePath()].find(existsSync);
  return process.env.CHROMIUM_PATH ?? onPath('chromium', 'google-chrome') ?? playwrightsOwn;
}

/** Playwright's options for launching Chromium, which is installed first if there is none. */
export function chromiumOptions() {
  if (!findChromium()) {
    console.log('No Chromium found: installing one. Set CHROMIUM_PATH to use your own.');
    const isDebianRoot =
      process.getuid?.() === 0 &&
      existsSync('/etc/debian_version') &&
      !existsSync('/etc/lsb-release');
    run(
      isDebianRoot
        ? 'apt-get update && apt-get install -y chromium'
        : 'npx playwright install --with-deps chromium',
    );
  }
  return { executablePath: findChromium(), args: ['--disable-gpu'] };
}
