// What a rival's decision costs: with a mode on, and in a room.
import { modeNames } from 'snake-arcade';
import { rivals } from 'snake-arcade/bot';
import { importSource } from '../scripts/import-source.js';
import { mealsOf, play, seeds } from './bot-games.js';
import { median, table, target } from './report.js';

const ROUNDS = 3;
const sum = (values) => values.reduce((total, value) => total + value, 0);

const { roomModes, roomOptions } = await importSource('online/protocol.ts');

/**
 * Plays each set of games several times, taking turns. The bots repeat their moves, so a decision's
 * least time is its own cost, without the compiler's, the garbage collector's or another process's.
 */
function timeDecisions(optionsByName, bot, games, moves) {
  const results = {};
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, options] of Object.entries(optionsByName)) {
      const played = seeds(games).map((seed) =>
        play({ ...options, seed }, [bot], (game) => game.moves === moves),
      );
      const last = played.flatMap(({ times }) => times);
      const least = last.map((ms, index) => Math.min(ms, results[name]?.least[index] ?? ms));
      results[name] = { least, last, meals: sum(played.map(({ game }) => mealsOf(game))) };
    }
  }
  return results;
}

function costOfModes(title, board, names, games, moves) {
  const withModes = Object.fromEntries(names.map((name) => [name, { ...board, [name]: true }]));
  const results = timeDecisions({ plain: board, ...withModes }, rivals.normal, games, moves);
  const microsecondsOf = ({ least }) => (1000 * sum(least)) / least.length;
  const rows = {};
  for (const [name, result] of Object.entries(results)) {
    const ratio = microsecondsOf(result) / microsecondsOf(results.plain);
    rows[name] = { µs: microsecondsOf(result), ratio, meals: result.meals };
  }
  table(`A decision of normal, ${title}: ${games} games of ${moves} moves`, rows);
  const ratios = names.map((name) => rows[name].ratio);
  target('the median mode ÷ plain', median(ratios), '<=', 10);
  target('the dearest mode ÷ plain', Math.max(...ratios), '<=', 10);
}

costOfModes('alone at 20×20', { width: 20, height: 20 }, modeNames, 10, 400);
const crowd = { width: 64, height: 64, players: 8, foodCount: 5 };
costOfModes('eight snakes at 64×64', crowd, roomModes, 2, 300);

// A maze cannot be played with crates.
const mostModes = roomModes.filter((name) => name !== 'maze');
const roomWith = (modes, players) =>
  roomOptions({ size: 'large', difficulty: 'normal', wraps: false, modes }, players);
const rooms = {
  'no modes, 8 snakes': roomWith([], 8),
  [`${mostModes.length} modes, 2 snakes`]: roomWith(mostModes, 2),
  [`${mostModes.length} modes, 8 snakes`]: roomWith(mostModes, 8),
};
const rows = {};
for (const [name, { least, last, meals }] of Object.entries(
  timeDecisions(rooms, rivals.hard, 3, 300),
)) {
  const sorted = last.toSorted((a, b) => a - b);
  rows[name] = {
    mean: sum(least) / least.length,
    longest: Math.max(...least),
    'one run: 99.9%': sorted[Math.floor(0.999 * sorted.length)],
    'one run: longest': sorted.at(-1),
    meals,
  };
}
table('A decision of a hard bot in a room at 26×26, ms: 3 games of 300 moves', rows);
target(
  'the longest',
  Math.max(...Object.values(rows).map(({ longest }) => longest)),
  '<=',
  5,
  ' ms',
);
