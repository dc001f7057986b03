import { defineMode } from '../mode.js';
import type { ModeGame } from '../mode-game.js';
import { streamsOf } from '../random.js';
import type { Item } from '../types.js';
import { isSameCell } from './shared.js';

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
  { x: 1, y: 1 },
  { x: -1, y: 1 },
  { x: 1, y: -1 },
  { x: -1, y: -1 },
];

export const flying = defineMode({
  name: 'flying',
  version: 1,
  fields: { driftX: 'integer', driftY: 'integer' },

  afterFood(game, cell, number) {
    const { x, y } = bounces[game.random(4, STREAMS + number)];
    game.changeFood<FlyingFood>(cell, { driftX: x, driftY: y });
  },

  afterMove(game) {
    if (game.moves === 0 || game.moves % MOVES_A_STEP !== 0 || game.status !== 'playing') return;
    for (const food of game.food) {
      if (!food.isSolid && !food.isFixed) drift(game, food);
    }
  },
});

function drift(game: ModeGame, food: FlyingFood): void {
  // It never slips away from a mouth that is about to close on it.
  const isCaught = game.snakes.some(
    (snake) => snake.alive && isSameCell(food, game.next(snake.head, snake.facing)),
  );
  if (isCaught) return;
  for (const bounce of bounces) {
    const driftX = (food.driftX ?? 1) * bounce.x;
    const driftY = (food.driftY ?? 1) * bounce.y;
    const to = game.offset(food, driftX, driftY);
    if (!game.isVacant(to)) continue;
    if (bounce !== bounces[0]) {
      game.changeFood<FlyingFood>(food, { driftX, driftY });
      game.report('bounce', food);
    }
    game.moveFood(food, to);
    return;
  }
}
