import { checkFlag } from '../errors.js';
import type { GameState, Mode } from '../state.js';
import type { Bonus } from '../types.js';

const MEALS_APART = 5;
/** In foods. It falls to 1 as the countdown runs. */
const FIRST_WORTH = 5;
/** How many cells are tried. On a crowded board none of them may be free. */
const TRIES = 50;

export interface BonusState {
  cell: number;
  /** 0 while there is no bonus. */
  movesLeft: number;
}

const countdownOf = ({ grid }: GameState): number => grid.width + grid.height;

function bonusOf(game: GameState, { cell, movesLeft }: BonusState): Bonus {
  const left = movesLeft / countdownOf(game);
  const points = Math.ceil(left * FIRST_WORTH) * game.rules.points;
  return { ...game.grid.cellAt(cell), kind: 'bonus', points, left };
}

export const bonus: Mode<boolean, BonusState> = {
  readOption: checkFlag,
  createState: () => ({ cell: 0, movesLeft: 0 }),
  isValid: (game, { cell, movesLeft }) =>
    game.grid.has(cell) &&
    Number.isInteger(movesLeft) &&
    movesLeft >= 0 &&
    movesLeft <= countdownOf(game),

  feed(game, state) {
    if (game.placed.at(state.cell)) state.movesLeft = 0;
    if (state.movesLeft === 0) return;
    const snake = game.snakes.find(({ alive, headCell }) => alive && headCell === state.cell);
    if (snake) {
      const { x, y, kind, points } = bonusOf(game, state);
      snake.score += points;
      game.emit({ type: 'eat', player: snake.player, cell: { x, y }, kind, points, growth: 0 });
    }
    state.movesLeft--;
  },

  afterMeal(game, state, meal) {
    if (meal % MEALS_APART !== 0) return;
    const cell = game.randomFreeCell(1 - 2 * meal, TRIES);
    state.cell = cell ?? 0;
    state.movesLeft = cell === undefined ? 0 : countdownOf(game);
  },

  spawn(game, state) {
    // Whatever takes its cell ends it: a head, new food, an item or a new wall.
    if (!game.isVacant(state.cell)) state.movesLeft = 0;
    if (state.movesLeft === countdownOf(game)) {
      game.emit({ type: 'spawn', cell: game.grid.cellAt(state.cell), kind: 'bonus' });
    }
  },

  items: (game, state) =>
    state.movesLeft > 0 && game.isVacant(state.cell) ? [bonusOf(game, state)] : [],
};
