import { FOOD, FREE } from '../board.js';
import { checkFlag } from '../errors.js';
import type { SnakeState } from '../snake.js';
import type { GameState, Mode } from '../state.js';

/** Food within so many steps of the cell ahead of a head is drawn towards that cell. */
export const MAGNET_REACH = 3;

interface Pull {
  readonly snake: SnakeState;
  readonly from: number;
  /** From the food to the cell ahead of the head. */
  readonly dx: number;
  readonly dy: number;
}

export const magnet: Mode = {
  readOption: checkFlag,

  spawn(game) {
    if (game.moves === 0 || game.status !== 'playing') return;
    const pulls = game.snakes.flatMap((snake) => (snake.alive ? pullsOf(game, snake) : []));
    // The nearest goes first, and a food between two magnets stays where it is.
    pulls.sort((a, b) => stepsOf(a) - stepsOf(b) || a.from - b.from);
    for (const pull of pulls) {
      if (pulls.every((other) => other === pull || other.from !== pull.from)) draw(game, pull);
    }
  },
};

const stepsOf = ({ dx, dy }: Pull): number => Math.abs(dx) + Math.abs(dy);

/** It looks only at the cells in reach, so that more foods cost no more. */
function pullsOf(game: GameState, snake: SnakeState): Pull[] {
  const { grid, contents } = game;
  const mouth = grid.neighbour(snake.headCell, snake.lastDirection);
  if (contents[mouth] !== FREE) return [];
  const { x, y } = grid.cellAt(mouth);
  const pulls: Pull[] = [];
  for (let dy = -MAGNET_REACH; dy <= MAGNET_REACH; dy++) {
    const across = MAGNET_REACH - Math.abs(dy);
    for (let dx = -across; dx <= across; dx++) {
      const from = grid.indexOf({ x: x - dx, y: y - dy });
      const food = contents[from] === FOOD ? game.foods.at(from) : undefined;
      if (food && !food.isSolid && !food.isFixed) pulls.push({ snake, from, dx, dy });
    }
  }
  return pulls;
}

/** One step, diagonally if that is free. */
function draw(game: GameState, { snake, from, dx, dy }: Pull): void {
  const { x, y } = game.grid.cellAt(from);
  const across = Math.sign(dx);
  const down = Math.sign(dy);
  const to = [
    [across, down],
    [across, 0],
    [0, down],
  ]
    .map(([stepX, stepY]) => game.grid.indexOf({ x: x + stepX, y: y + stepY }))
    .find((cell) => game.isVacant(cell));
  if (to === undefined) return;
  game.shiftFood(from, to);
  game.emitMoment('pull', to, snake);
}
