import { checkInteger } from '../errors.js';
import type { Cell } from '../geometry.js';
import { defineMode } from '../mode.js';
import type { ModeGame } from '../mode-game.js';
import { piecesOf } from './shared.js';

const isExit = (game: ModeGame, cell: Cell): boolean => game.itemAt(cell)?.kind === 'exit';

/** Its option is what the snakes must eat between them before the map's exits open. */
export const escapeAfter = defineMode<{ meals: number; isOpen: boolean }, number>({
  name: 'escapeAfter',
  version: 1,
  readOption: (value, name) => checkInteger(name, value, 0, 1e6),
  pieces: [
    {
      sign: 'E',
      kind: 'exit',
      givesWay: true,
      lay: (game, cell) =>
        game.addItem(cell, { kind: 'exit', ...(!game.state.isOpen && { isSolid: true }) }),
    },
  ],
  causes: ['exit'],
  bots: {
    targets: ({ items }) => items.filter(({ kind, isSolid }) => kind === 'exit' && !isSolid),
  },
  state: ({ option = 0 }) => ({ meals: option, isOpen: option === 0 }),

  afterFeed(game, { isEating }) {
    const { state, snakes } = game;
    if (state.isOpen || !isEating) return;
    if (snakes.reduce((sum, { meals }) => sum + meals, 0) < state.meals) return;
    state.isOpen = true;
    for (const cell of piecesOf(game, 'exit')) {
      if (!isExit(game, cell)) continue;
      game.removeItem(cell);
      game.addItem(cell, { kind: 'exit' });
      game.report('exitOpens', cell);
    }
  },

  finish(game) {
    if (!game.state.isOpen) return;
    const escaped = game.snakes.filter((snake) => snake.alive && isExit(game, snake.head));
    if (escaped.length > 0) game.end('goal', escaped);
  },
});
