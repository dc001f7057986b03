// `npm run online`. The server runs in this very process, so that a signal to npm reaches it.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';

const COMMANDS = ['list', 'remove', 'rename', 'ban', 'bans', 'unban', 'backup'];
const main = new URL('../server/dist/main.js', import.meta.url);
const run = (...args) => execFileSync(process.execPath, args, { stdio: 'inherit' });

// An operator's command must not change the files of the server that is running.
if (!existsSync(main) || !process.argv.some((word) => COMMANDS.includes(word))) {
  run('scripts/install.js', '--server');
  run('scripts/build-server.js');
}

// Some shells stay between npm and this process, and die of the signal in place of passing it on.
const parent = process.ppid;
const watch = setInterval(() => {
  if (process.ppid === parent) return;
  clearInterval(watch);
  process.kill(process.pid, 'SIGTERM');
}, 200).unref();

await import(main);
