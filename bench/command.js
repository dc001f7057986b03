import { execFileSync } from 'node:child_process';

/** Runs the built `snake-arcade` command, and returns what it prints as JSON. */
export function command(...args) {
  const options = { encoding: 'utf8', stdio: ['ignore', 'pipe', 'ignore'] };
  return JSON.parse(
    execFileSync(process.execPath, ['dist/package/cli.js', ...args.map(String), '--json'], options),
  );
}
