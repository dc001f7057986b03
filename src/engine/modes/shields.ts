import { checkFlag } from '../errors.js';
import { type Direction, directions, oppositeIndex } from '../geometry.js';
import { streamsOf } from '../random.js';
import type { GameState, Mode } from '../state.js';
import type { Item } from '../types.js';
import { allDirections, isBarrier, isNearHead } from './placing.js';

export interface ShieldedFood extends Item {
  /** The sides that have a shield. A head that comes from there crashes. */
  readonly shields?: readonly Direction[];
}

const STREAMS = streamsOf('shields');
/** From so many foods on, a food may have a third shield. */
const THIRD_SHIELD_FROM = 8;

export const shields: Mode = {
  readOption: checkFlag,
  fields: { shields: 'directions' },

  afterFood(game, _state, cell, number) {
    const [first, layout] = [4, number < THIRD_SHIELD_FROM ? 2 : 4].map((limit, attempt) =>
      game.random(STREAMS + number, attempt, limit),
    );
    const turns = [
      [0, 1],
      [0, 2],
      [0, 1, 2],
      [0, 1, 2],
    ][layout];
    setShields(
      game,
      cell,
      turns.map((turn) => (first + turn) % 4),
    );
  },

  afterShift(game, _state, cell) {
    const { shields: sides = [] } = game.foods.at(cell) as ShieldedFood;
    setShields(
      game,
      cell,
      sides.map((side) => directions.indexOf(side)),
    );
  },

  judge(game, _state, snake) {
    if (snake.waits || snake.crash) return;
    const food = game.foods.at<ShieldedFood>(
      game.grid.neighbour(snake.headCell, snake.nextDirection),
    );
    const side = directions[oppositeIndex(snake.nextDirection)];
    if (food?.isFixed || !food?.shields?.includes(side)) return;
    snake.crash = 'wall';
    snake.stoppedBy = 'spikes';
  },

  feed(game) {
    for (const snake of game.snakes) {
      if (snake.hasEaten) game.emitMoment('shatter', snake.headCell, snake);
    }
  },
};

/** No shield comes to face a head close by, and one side always has a way in. */
function setShields(game: GameState, cell: number, wanted: number[]): void {
  const beside = (side: number): number => game.grid.neighbour(cell, side);
  const sides = wanted.filter((side) => !isNearHead(game, beside(side), 1));
  const ways = allDirections.filter(
    (side) => !isBarrier(game, beside(side)) && !game.foods.at(beside(side)),
  );
  const isShut = ways.every((side) => sides.includes(side));
  const kept = isShut ? sides.filter((side) => ways.length > 0 && side !== ways[0]) : sides;
  game.foods.change<ShieldedFood>(cell, {
    shields: Object.freeze(kept.map((side) => directions[side])),
  });
}
