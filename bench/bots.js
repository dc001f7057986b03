import { gardenFence } from 'snake-arcade';
import { command } from './command.js';
import { table, target } from './report.js';

// Far from the seeds that the weights were tuned on.
const bench = (...args) => command('bench', '--seed', 50_000_000, ...args);

const goals = { 10: [10_000, 935], 20: [1000, 9500], 30: [200, 39_000], 100: [1] };
const rows = {};
for (const [size, [games]] of Object.entries(goals)) {
  const { won, moves, microsecondsAMove, slowestMs } = bench('--size', size, '--games', games);
  rows[size] = {
    games,
    won,
    moves: moves.mean,
    '±': moves.error,
    'µs a move': microsecondsAMove,
    'slowest, ms': slowestMs,
  };
}
table('The autopilot, from length 1 to a full board', rows);
for (const [size, [, goal]] of Object.entries(goals))
  if (goal) target(`moves at ${size}×${size}`, rows[size].moves, '<=', goal);

const oddSides = Object.fromEntries(
  ['17x15', '20x15', '10x9', '24x21', '11x11', '16x16'].map((size) => {
    const { won, moves } = bench('--size', size, '--options', '{"tail":"yields"}');
    return [size, { 'won of 200': won, moves: moves.mean }];
  }),
);
table('The autopilot with an odd side, and a yielding tail', oddSides);
target('moves at 17×15', oddSides['17x15'].moves, '<=', 5600);

const portals = Array(12).fill('.'.repeat(12)).with(2, '..1.....##..').with(9, '..##.....1..');
const elsewhere = {
  '11×11, solid tail': { width: 11, height: 11 },
  'the garden with its fence': { map: gardenFence },
  '12×12 with walls and portals': { map: portals },
  '10×10 with five foods': { foodCount: 5 },
};
const fill = (options) => {
  const { won, meanFilled, faults } = bench('--games', 50, '--options', JSON.stringify(options));
  return { 'won of 50': won, '% filled': meanFilled * 100, faults: faults.length };
};
table(
  'The autopilot elsewhere',
  Object.fromEntries(Object.entries(elsewhere).map(([name, options]) => [name, fill(options)])),
);
