// How strong the rivals are, and that none circles for ever. `node bench/rivals.js work` runs one part.
import { modeNames } from 'snake-arcade';
import { createAutopilot, createBot, rivals } from 'snake-arcade/bot';
import { mealsOf, play, seeds } from './bot-games.js';
import { table, target } from './report.js';

const forOnePlayer = ['mirror', 'peaceful'];
const duelModes = modeNames.filter((name) => !forOnePlayer.includes(name));
/** The walls close in, so that every game ends. */
const board = { width: 20, height: 20, shrinking: true };

/** Seats alternate between the two bots, and swap from one seed to the next. */
function contest(bot, other, games, { players = 2, withModes = false } = {}) {
  const row = { won: 0, lost: 0, drawn: 0 };
  for (const [index, seed] of seeds(games).entries()) {
    const seat = index % 2;
    const mode = withModes ? { [duelModes[(index >> 1) % duelModes.length]]: true } : {};
    const bots = seat === 0 ? [bot, other] : [other, bot];
    const { winner } = play({ ...board, ...mode, players, seed }, bots, () => false).game;
    if (winner === undefined) row.drawn++;
    else row[winner % 2 === seat ? 'won' : 'lost']++;
  }
  return { ...row, '% won': (100 * row.won) / games };
}

function levels() {
  const rows = {};
  for (const [bot, other, games, gamesInModes] of [
    ['normal', 'easy', 380, 380],
    ['hard', 'normal', 76, 76],
    ['expert', 'hard', 100, 38],
  ]) {
    const name = `${bot} against ${other}`;
    rows[name] = contest(rivals[bot], rivals[other], games);
    rows[`${name}, in modes`] = contest(rivals[bot], rivals[other], gamesInModes, {
      withModes: true,
    });
  }
  table('Each level against the one below it', rows);
  target('expert against hard', rows['expert against hard']['% won'], '>=', 75, '%');
}

function work() {
  const amounts = [100, 1000, 3000, 10_000, 30_000];
  const rows = amounts.map((work) => [
    work,
    contest(createBot({ work }), createBot({ work: 3000 }), 60),
  ]);
  table('A bot with so much work, against one with 3,000', Object.fromEntries(rows));
}

/** A game counts as endless once nothing has been eaten for this many moves a cell. */
const ENDLESS_MOVES_A_CELL = 30;

function circling() {
  const rows = {};
  for (const [name, bot, players] of [
    ['autopilot', createAutopilot, 1],
    ['normal', rivals.normal, 1],
    ['two hard', rivals.hard, 2],
  ]) {
    const row = { games: 0, endless: 0, 'longest wait for a meal': 0 };
    for (const mode of modeNames) {
      if (players > 1 && forOnePlayer.includes(mode)) continue;
      for (const seed of seeds(3)) {
        const wait = longestWait({ width: 8, height: 8, [mode]: true, players, seed }, bot);
        row.games++;
        if (wait > ENDLESS_MOVES_A_CELL * 64) row.endless++;
        row['longest wait for a meal'] = Math.max(row['longest wait for a meal'], wait);
      }
    }
    rows[name] = row;
  }
  table('Every mode at 8×8, to the end or to 200 meals', rows);
}

function longestWait(options, bot) {
  let meals = 0;
  let wait = 0;
  let longest = 0;
  play(options, [bot], (game) => {
    wait = mealsOf(game) > meals ? 0 : wait + 1;
    meals = mealsOf(game);
    longest = Math.max(longest, wait);
    return meals >= 200 || wait > ENDLESS_MOVES_A_CELL * game.width * game.height;
  });
  return longest;
}

const parts = { levels, work, circling };
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(parts, name));
if (unknown)
  throw new Error(`No part "${unknown}". Choose from: ${Object.keys(parts).join(', ')}.`);
for (const name of asked.length > 0 ? asked : Object.keys(parts)) parts[name]();
