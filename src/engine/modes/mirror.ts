// The twin is the snake turned half round about the board's centre. It has no state, and eats nothing.
import { SNAKE } from '../board.js';
import { checkFlag } from '../errors.js';
import type { GameState, Mode } from '../state.js';

const mirrored = ({ grid }: GameState, cell: number): number => grid.outside - 1 - cell;

export const mirror: Mode = {
  readOption: checkFlag,
  isForOnePlayer: true,

  suitsFood(game, _state, cell) {
    // A head on the very centre would meet its twin's.
    return mirrored(game, cell) !== cell && game.contents[mirrored(game, cell)] < SNAKE;
  },

  judge(game, _state, snake) {
    if (snake.waits || snake.crash || snake.passesBodies) return;
    const opposite = mirrored(game, snake.target);
    if (opposite === snake.target || game.snakeStayingOn(opposite, snake)) snake.crash = 'twin';
  },

  move(game) {
    const [snake] = game.snakes;
    if (!snake.hasMoved) return;
    const { x, y } = snake.head;
    const steps = Math.abs(game.grid.width - 1 - 2 * x) + Math.abs(game.grid.height - 1 - 2 * y);
    if (steps <= 2) game.emitMoment('meet', snake.headCell, snake);
  },

  /** The two together have filled the board. */
  finish(game) {
    if (2 * game.snakes[0].length >= game.openCells - 1) game.end('fullBoard');
  },

  items(game) {
    const [snake] = game.snakes;
    const solid = [...Array(snake.length).keys()].filter((index) => !snake.isGap(index));
    return solid.map((index) => ({
      ...game.grid.cellAt(mirrored(game, snake.cellAt(index))),
      kind: 'twin',
    }));
  },
};
