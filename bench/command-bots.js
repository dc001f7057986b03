// What the command itself costs a bot: moves a second on one thread, with a bot that does not think.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { command } from './command.js';
import { median, table } from './report.js';

const onTheCycle = JSON.stringify({ starts: [{ x: 1, y: 0, heading: 'right' }] });

function movesASecond(bot, size, games) {
  const run = (games) => {
    const startMs = performance.now();
    const args = ['--bot', bot, '--size', size, '--games', games, '--jobs', 1];
    const { moves, won } = command('bench', ...args, '--options', onTheCycle);
    return { moves: moves.mean * won, ms: performance.now() - startMs };
  };
  // The difference of two runs leaves out the time to start.
  const speeds = [1, 2, 3].map(() => {
    const [short, long] = [run(1), run(1 + games)];
    return (1000 * (long.moves - short.moves)) / (long.ms - short.ms);
  });
  return Math.round(median(speeds));
}

const server = spawn(process.execPath, ['bench/cycle-server.js']);
try {
  const url = String((await once(server.stdout, 'data'))[0]).trim();
  const row = (bot, [small, large]) => ({
    '10×10': movesASecond(bot, 10, small),
    '20×20': movesASecond(bot, 20, large),
  });
  table('Moves a second through bench', {
    'a module': row('bench/cycle-bot.js', [2000, 100]),
    'a module that answers with a promise': row('bench/cycle-bot-async.js', [400, 20]),
    'a Python file': row('bench/cycle-bot.py', [8, 1]),
    'a Node.js server over HTTP': row(url, [4, 1]),
  });
} finally {
  server.kill();
}
