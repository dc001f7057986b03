// `npm run bench` runs every part, `npm run bench -- engine frames` only those named.
import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';

const parts = [
  'engine',
  'modes',
  'cost',
  'frames',
  'side-by-side',
  'features',
  'costly-input',
  'verify',
  'bots',
  'rivals',
  'rival-cost',
  'command-bots',
  'tournament',
  'workshop',
  'env',
  'campaign',
  'arena',
  'arena-cost',
  'rooms',
  'latency',
  'leaderboard',
];
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !parts.includes(name));
if (unknown) throw new Error(`No benchmark "${unknown}". Choose from: ${parts.join(', ')}.`);

console.log(`Node.js ${process.version}, ${cpus().length} ${process.arch} cores`);
for (const part of asked.length ? asked : parts) {
  // A process each, so that none warms up or slows down another.
  execFileSync(process.execPath, [`bench/${part}.js`], { stdio: 'inherit' });
}
