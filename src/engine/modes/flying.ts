import { checkFlag } from '../errors.js';
import { streamsOf } from '../random.js';
import type { GameState, Mode } from '../state.js';
import type { Item } from '../types.js';
import { offsetCell } from './placing.js';

export interface FlyingFood extends Item {
  /** Its next step: 1 or -1, across and down. */
  readonly driftX?: number;
  readonly driftY?: number;
}

const STREAMS = streamsOf('flying');
/** A diagonal step is two of a snake's, so any faster and the food could not be caught up with. */
const MOVES_A_STEP = 3;
/** Straight on, or else a bounce: across, up or down, or back. */
const bounces = [
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
];

export const flying: Mode = {
  readOption: checkFlag,
  fields: { driftX: 'integer', driftY: 'integer' },

  afterFood(game, _state, cell, number) {
    const [driftX, driftY] = bounces[game.random(STREAMS + number, 0, 4)];
    game.foods.change<FlyingFood>(cell, { driftX, driftY });
  },

  spawn(game) {
    if (game.moves === 0 || game.moves % MOVES_A_STEP !== 0 || game.status !== 'playing') return;
    for (const food of game.food) {
      if (!food.isSolid && !food.isFixed) drift(game, food);
    }
  },
};

function drift(game: GameState, food: FlyingFood): void {
  const from = game.grid.indexOf(food);
  // It never slips away from a mouth that is about to close on it.
  const isCaught = game.snakes.some(
    (snake) => snake.alive && game.grid.neighbour(snake.headCell, snake.nextDirection) === from,
  );
  if (isCaught) return;
  for (const [index, [flipX, flipY]] of bounces.entries()) {
    const driftX = (food.driftX ?? 1) * flipX;
    const driftY = (food.driftY ?? 1) * flipY;
    const to = offsetCell(game, from, driftX, driftY);
    if (!game.isVacant(to)) continue;
    if (index > 0) {
      game.foods.change<FlyingFood>(from, { driftX, driftY });
      game.emitMoment('bounce', from);
    }
    game.shiftFood(from, to);
    return;
  }
}
