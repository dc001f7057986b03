import { type Cell, type Direction, directions, opposite } from '../geometry.js';
import { defineMode } from '../mode.js';
import type { ModeGame } from '../mode-game.js';
import { streamsOf } from '../random.js';
import type { Item } from '../types.js';
import { turned } from './shared.js';

export interface ShieldedFood extends Item {
  /** The sides that have a shield. A head that comes from there crashes. */
  readonly shields?: readonly Direction[];
}

const STREAMS = streamsOf('shields');
/** From so many foods on, a food may have a third shield. */
const THIRD_SHIELD_FROM = 8;
/** Quarter turns from the first shield. The last two come only with a third. */
const layouts = [
  [0, 1],
  [0, 2],
  [0, 1, 2],
  [0, 1, 2],
];

export const shields = defineMode({
  name: 'shields',
  version: 1,
  causes: ['spikes'],
  reportedAs: { spikes: 'wall' },
  fields: { shields: 'directions' },
  bots: {
    movesToFood(game, from, food: ShieldedFood, { steps }) {
      const { shields: sides = [] } = food;
      if (sides.length === 0) return undefined;
      const ways = directions.flatMap((side) =>
        sides.includes(side) ? [] : (game.next(food, side) ?? []),
      );
      return 1 + Math.min(...ways.map((way) => steps(from, way)));
    },
  },

  afterFood(game, cell, number) {
    const first = directions[game.random(4, STREAMS + number, 0)];
    const layout = layouts[game.random(number < THIRD_SHIELD_FROM ? 2 : 4, STREAMS + number, 1)];
    setShields(
      game,
      cell,
      layout.map((quarters) => turned(first, quarters)),
    );
  },

  afterLeaving(game, _food, to) {
    const food = game.foodAt<ShieldedFood>(to);
    if (food) setShields(game, food, food.shields ?? []);
  },

  /** It goes by the food that is entered, from which a warp may send the head elsewhere. */
  judge(game, snake) {
    const { head, facing } = snake;
    const food = snake.isEating ? game.foodAt<ShieldedFood>(game.next(head, facing)) : undefined;
    return !food?.isFixed && food?.shields?.includes(opposite(facing)) ? 'spikes' : undefined;
  },

  afterFeed(game, snake) {
    if (snake.isEating) game.report('shatter', snake.head, snake);
  },
});

/** No shield comes to face a head close by, and one side always has a way in. */
function setShields(game: ModeGame, cell: Cell, wanted: readonly Direction[]): void {
  const sides = wanted.filter((side) => !game.isNearHead(game.next(cell, side), 1));
  const ways = directions.filter((side) => {
    const beside = game.next(cell, side);
    return !game.isBarrier(beside) && !game.foodAt(beside);
  });
  const isShut = ways.every((side) => sides.includes(side));
  const kept = isShut ? sides.filter((side) => ways.length > 0 && side !== ways[0]) : sides;
  game.changeFood<ShieldedFood>(cell, { shields: Object.freeze(kept) });
}
