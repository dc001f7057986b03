import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { command } from './command.js';
import { replayOf } from './inputs.js';
import { median, table, target } from './report.js';

const folder = mkdtempSync(join(tmpdir(), 'snake-bench-'));
const verifyMs = [100, 50_000, 500_000].map((moves) => {
  const file = join(folder, 'replay.json');
  writeFileSync(file, JSON.stringify(replayOf(moves)));
  const time = (copies) => {
    const start = performance.now();
    command('verify', ...Array(copies).fill(file));
    return performance.now() - start;
  };
  const [one, many] = [1, 41].map((copies) => median([1, 2, 3].map(() => time(copies))));
  return { moves, 'whole command, ms': one, 'each further file, ms': (many - one) / 40 };
});
rmSync(folder, { recursive: true });
table('snake-arcade verify', verifyMs);
target(
  'ten times the moves, times the time',
  verifyMs[2]['each further file, ms'] / verifyMs[1]['each further file, ms'],
  '<=',
  10,
);
