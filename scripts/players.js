// Bots that play the campaign and the daily challenge, to prove and to tune them.
import { importSource } from './import-source.js';

export const source = await importSource(
  'engine/index.ts',
  'bots/index.ts',
  'bots/advice.ts',
  'bots/crowd-bot.ts',
  'bots/characters.ts',
  'boards/arena.ts',
  'match/index.ts',
  'objective/index.ts',
  'formats/level.ts',
  'formats/record.ts',
  'boards/campaign.ts',
  'boards/daily.ts',
);
const { directions, Match, newRecord, randomInt, rivals } = source;

const MAX_MOVES = 4000;

/** Chances from 0 to 1 that are the same on every run. */
function diceFor(seed) {
  let rolls = 0;
  return () => randomInt(seed, 0, rolls++, 1e6) / 1e6;
}

const anySafe = (game, roll) => {
  const safe = directions.filter((direction) => game.isSafe(direction));
  return safe[Math.floor(roll() * safe.length)] ?? game.snakes[0].facing;
};

/** Plays one round, with `bot` in the first seat. */
export function play(options, bot, rivalNames = [], isDone = () => false) {
  const match = new Match(newRecord(options), true);
  for (const [player, one] of [bot, ...rivalNames.map((name) => rivals[name])].entries())
    match.setBot(player, one);
  const { game } = match;
  while (
    game.status === 'playing' &&
    game.snakes[0].alive &&
    game.moves < MAX_MOVES &&
    !isDone(game)
  )
    match.step();
  return match;
}

/** A good bot that takes a random safe step now and then, so that each seed is another game. */
export const wandering = (seed, bot) => (game) => {
  const [pilot, roll] = [bot(game, 0), diceFor(seed)];
  return { next: () => (seed > 0 && roll() < 0.015 ? anySafe(game, roll) : pilot.next()) };
};

const REACTION_MS = 250;
/** A person's turn comes this long before or after its moment, as a standard deviation. */
const TIMING_MS = 35;
/** How long the game holds a fatal move back for a late turn. */
const GRACE_MS = 100;
/** The chance, on each move, of looking the other way. */
const LAPSE = 0.004;

/**
 * Plans as well as `bot`, but with a person's limits. After a meal it needs its reaction time before it
 * heads for the next. A turn may come a move late, which is fatal unless the grace covers it. And now and
 * then it does nothing for a reaction time.
 */
export const humanlike = (seed, bot) => (game) => {
  const [pilot, roll] = [bot(game, 0), diceFor(seed)];
  const [snake] = game.snakes;
  const graceMs = game.snakes.length === 1 ? GRACE_MS : 0;
  let [meals, reactsAt, wakesAt] = [0, 0, 0];
  return {
    boosts: () => pilot.boosts?.() === true,
    next() {
      const { elapsedMs, tickMs } = game;
      const wanted = pilot.next();
      const isClear = game.isSafe(snake.facing);
      if (snake.meals > meals) [meals, reactsAt] = [snake.meals, elapsedMs + REACTION_MS];
      if (roll() < LAPSE) wakesAt = elapsedMs + REACTION_MS;
      if (elapsedMs + (isClear ? 0 : graceMs) < wakesAt) return snake.facing;
      if (elapsedMs < reactsAt && isClear && game.openCells > 100) return snake.facing;
      // By the Box-Muller transform.
      const lateMs =
        TIMING_MS * Math.sqrt(-2 * Math.log(1 - roll())) * Math.cos(2 * Math.PI * roll());
      return lateMs > tickMs / 2 + (isClear ? 0 : graceMs) ? snake.facing : wanted;
    },
  };
};
