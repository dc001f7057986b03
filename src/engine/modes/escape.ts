import { checkInteger } from '../errors.js';
import type { GameState, Mode } from '../state.js';
import { piecesOf } from './placing.js';

/** `meals` are what the snakes must eat between them before the map's exits open. */
export const escapeAfter: Mode<number, { meals: number; isOpen: boolean }> = {
  readOption: (name, value) => checkInteger(name, value, 0, 1e6),
  pieces: ['exit'],
  createState: (meals) => ({ meals: meals || 0, isOpen: !meals }),

  layPieces(game, { isOpen }) {
    for (const { cell } of piecesOf(game, 'exit'))
      game.addItem(cell, { kind: 'exit', ...(!isOpen && { isSolid: true }) });
  },

  feed(game, state) {
    if (state.isOpen || game.snakes.reduce((sum, { meals }) => sum + meals, 0) < state.meals)
      return;
    state.isOpen = true;
    for (const { cell } of piecesOf(game, 'exit')) {
      if (!isExit(game, cell)) continue;
      game.removeItem(cell);
      game.addItem(cell, { kind: 'exit' });
      game.emitMoment('exitOpens', cell);
    }
  },

  finish(game) {
    const escaped = game.snakes.filter((snake) => snake.alive && isExit(game, snake.headCell));
    if (escaped.length > 0) game.end('goal', escaped);
  },
};

const isExit = ({ placed }: GameState, cell: number): boolean => placed.at(cell)?.kind === 'exit';
