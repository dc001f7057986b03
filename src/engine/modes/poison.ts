import { type Cell, type Direction, directions, opposite } from '../geometry.js';
import { defineMode } from '../mode.js';
import type { ModeGame } from '../mode-game.js';
import { streamsOf } from '../random.js';
import type { Item } from '../types.js';
import { areCounters, conditionsOf, countDown, countersFor } from './counters.js';
import { findNear, isClear, seats } from './shared.js';

interface DoubledFood extends Item {
  /** Where its poisoned double was put. */
  readonly poison?: Cell;
}

const STREAMS = streamsOf('poison');
const STAGGER_STREAMS = streamsOf('poison stagger');
const POISONED_MOVES = 6;
/** The double lies within so many cells of its food, where it is in the way. */
const DOUBLE_REACH = 2;
const SAFE_DISTANCE = 2;

export const poison = defineMode({
  name: 'poison',
  version: 1,
  fields: { poison: 'cell' },
  fixes: { seats },
  bots: { harm: 'poisoned' },
  state: (game) => ({ poisoned: countersFor(game) }),
  isValid: (game) => areCounters(game, game.state.poisoned),

  afterFood(game, cell, number) {
    const place = findNear(game, STREAMS + number, DOUBLE_REACH, (across, down) => {
      const near = game.offset(cell, across, down);
      return game.isVacant(near) && !game.isNearHead(near, SAFE_DISTANCE) ? near : undefined;
    });
    if (!place) return;
    game.addItem(place, { kind: 'poison' });
    game.changeFood<DoubledFood>(cell, { poison: place });
  },

  afterLeaving(game, { poison: place }: DoubledFood, to) {
    if (!to && place && game.itemAt(place)?.kind === 'poison') game.removeItem(place);
  },

  /** It staggers at random among the safe steps, and prefers those with room ahead. */
  steer(game, snake) {
    if (game.state.poisoned[snake.player] === 0) return undefined;
    const { head, heading, player, moveNumber } = snake;
    const safe = directions.filter(
      (direction) => direction !== opposite(heading) && !game.crashAfter(snake, direction),
    );
    const roomy = safe.filter((direction) => hasRoomAhead(game, head, direction));
    const choices = roomy.length > 0 ? roomy : safe;
    const byPlace = game.hasFix('seats') ? game.indexOf(head) : player;
    return choices[game.random(choices.length, STAGGER_STREAMS + moveNumber, byPlace)] ?? heading;
  },

  afterStep(game, snake) {
    const { head, player } = snake;
    countDown(game.state.poisoned, player);
    if (game.itemAt(head)?.kind !== 'poison') return;
    game.removeItem(head);
    game.report('poison', head, snake);
    game.state.poisoned[player] = POISONED_MOVES;
  },

  afterRespawn({ state }, { player }) {
    state.poisoned[player] = 0;
  },

  conditions: ({ state }) => conditionsOf('poisoned', state.poisoned, POISONED_MOVES),
});

/** Whether three cells that way are clear, which gives a player time when the steering comes back. */
function hasRoomAhead(game: ModeGame, head: Cell, direction: Direction): boolean {
  let cell: Cell | undefined = head;
  for (let step = 0; step < 3; step++) {
    cell = cell && game.next(cell, direction);
    if (!isClear(game, cell)) return false;
  }
  return true;
}
