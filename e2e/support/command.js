import { spawnSync } from 'node:child_process';

/** Runs the built `snake-arcade` command. */
export function command(...args) {
  const env = { ...process.env, FORCE_COLOR: undefined };
  return spawnSync(process.execPath, ['dist/package/cli.js', ...args], { encoding: 'utf8', env });
}
