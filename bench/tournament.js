// A class's tournament: 30 short bots, with the default 20 games a pair, on all cores.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { greedyBot } from '../e2e/support/programs.js';
import { table } from './report.js';

// The same as `greedyBot`.
const inPython = (weight) => `def next_move(game):
    def away(way):
        x, y = game.next(game.me.head, way)
        return abs(x - game.food[0].x) + ${weight} * abs(y - game.food[0].y)
    return min(game.safe, key=away, default=game.me.heading)`;

const folder = mkdtempSync(join(tmpdir(), 'snake-tournament-'));

function file(name, code) {
  writeFileSync(join(folder, name), code);
  return join(folder, name);
}

const classOf = (codeFor, ending) =>
  Array.from({ length: 30 }, (_, index) => file(`${index}.${ending}`, codeFor((index + 1) / 15)));

function measure(bots) {
  const startMs = performance.now();
  const args = ['dist/package/cli.js', 'tournament', ...bots, '--json'];
  const { stdout } = spawnSync(process.execPath, args, { maxBuffer: 1e8 });
  const seconds = (performance.now() - startMs) / 1000;
  const { games, results } = JSON.parse(stdout);
  return { games, moves: results.reduce((sum, { moves }) => sum + moves, 0), seconds };
}

try {
  const modules = classOf(greedyBot, 'mjs');
  const files = classOf(inPython, 'py');
  const butOne = modules.slice(1);
  const loop = 'export default () => ({ next() { for (;;); } });';
  table('A tournament of 30 bots', {
    modules: measure(modules),
    'one has a syntax error': measure([...butOne, file('broken.mjs', 'export default }')]),
    'one loops for ever': measure([...butOne, file('loop.mjs', loop)]),
    'one is a Python file': measure([...butOne, files[0]]),
    'all are Python files': measure(files),
  });
} finally {
  rmSync(folder, { recursive: true });
}
