import { defineMode } from '../mode.js';
import type { ModeGame } from '../mode-game.js';
import type { Bonus } from '../types.js';
import { crossingMoves, isIndex } from './shared.js';

const MEALS_APART = 5;
/** In foods. It falls to 1 as the countdown runs. */
const FIRST_WORTH = 5;
/** How many cells are tried. On a crowded board none of them may be free. */
const TRIES = 50;

interface BonusState {
  cell: number;
  /** 0 while there is no bonus. */
  movesLeft: number;
}

function bonusOf(game: ModeGame<BonusState>): Bonus {
  const left = game.state.movesLeft / crossingMoves(game);
  const points = Math.ceil(left * FIRST_WORTH) * game.rules.points;
  return { ...game.cellAt(game.state.cell), kind: 'bonus', points, left };
}

const isShown = (game: ModeGame<BonusState>): boolean =>
  game.state.movesLeft > 0 && game.isVacant(game.cellAt(game.state.cell));

export const bonus = defineMode({
  name: 'bonus',
  version: 1,
  bots: { changes: 'nothing' },
  state: (): BonusState => ({ cell: 0, movesLeft: 0 }),
  isValid(game) {
    const { cell, movesLeft } = game.state;
    const isInRange = movesLeft >= 0 && movesLeft <= crossingMoves(game);
    return isIndex(game, cell) && Number.isInteger(movesLeft) && isInRange;
  },

  afterFeed(game, snake) {
    const { state } = game;
    if (state.movesLeft === 0) return;
    if (game.itemAt(game.cellAt(state.cell))) state.movesLeft = 0;
    else if (game.indexOf(snake.head) === state.cell) game.addPoints(snake, bonusOf(game).points);
  },

  finish({ state }) {
    if (state.movesLeft > 0) state.movesLeft--;
  },

  afterMeal(game, _snake, count) {
    if (count % MEALS_APART !== 0) return;
    const cell = game.randomCell(undefined, 1 - 2 * count, TRIES);
    game.state.cell = cell ? game.indexOf(cell) : 0;
    game.state.movesLeft = cell ? crossingMoves(game) : 0;
  },

  afterMove(game) {
    const { state } = game;
    // Whatever takes its cell ends it: a head, new food, an item or a new wall.
    if (!isShown(game)) state.movesLeft = 0;
    if (state.movesLeft === crossingMoves(game)) game.reportSpawn('bonus', game.cellAt(state.cell));
  },

  items: (game) => (isShown(game) ? [bonusOf(game)] : []),
});
