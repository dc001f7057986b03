import { type Board, FREE, WALL } from './board.js';
import type { Bonus } from './faces.js';
import type { DrawFreeCell } from './food.js';
import type { Cell } from './geometry.js';
import type { Rules } from './options.js';
import type { BoardSnake } from './snake.js';

/** A bonus comes with every so many meals, and is worth as many foods at first. */
const BONUS = 5;
/** How many cells are tried for a bonus or a wall. On a crowded board there may be none. */
const TRIES = 50;

/** What the modes read and change of a game. */
interface Scene {
  readonly snakes: BoardSnake[];
  readonly moves: number;
  openCells: number;
  bonus: Bonus | undefined;
}

/** Called once a move's food has been served. */
export type Modes = () => void;

/** The bonus and the growing walls. They draw from streams below 0, so the food's are untouched. */
export function createModes(
  game: Scene,
  board: Board,
  drawFreeCell: DrawFreeCell,
  rules: Rules,
): Modes {
  const countdown = board.width + board.height;
  let meals = 0;
  let bonusCell = 0;
  let bonusEnd = 0;

  /** With free ground all round it, a wall seals nothing off and makes no dead end. */
  const suitsAWall = ({ x, y }: Cell): boolean =>
    game.snakes.every(({ head }) => Math.abs(head.x - x) + Math.abs(head.y - y) > 3) &&
    [-1, 0, 1].every((dx) =>
      [-1, 0, 1].every((dy) => board.contents[board.numberOf({ x: x + dx, y: y + dy })] === FREE),
    );

  return () => {
    let eaten = 0;
    for (const snake of game.snakes) {
      if (game.bonus && snake.alive && snake.headCell === bonusCell)
        snake.score += game.bonus.points;
      eaten += snake.length - rules.startLength;
    }
    while (meals < eaten) {
      meals++;
      const wall = rules.growingWalls ? drawFreeCell(-2 * meals, TRIES, suitsAWall) : board.size;
      if (wall < board.size) {
        board.contents[wall] = WALL;
        game.openCells--;
      }
      if (rules.bonus && meals % BONUS === 0) {
        bonusCell = drawFreeCell(1 - 2 * meals, TRIES);
        bonusEnd = game.moves + countdown;
      }
    }
    // Whatever takes its cell ends it.
    if (board.contents[bonusCell] !== FREE) bonusEnd = 0;
    const left = (bonusEnd - game.moves) / countdown;
    game.bonus =
      left > 0
        ? { ...board.cellOf(bonusCell), left, points: Math.ceil(left * BONUS) * rules.points }
        : undefined;
  };
}
