import type { Cell } from '../geometry.js';
import { stepsBetween } from '../geometry.js';
import { defineMode } from '../mode.js';
import type { ModeGame, ModeSnake } from '../mode-game.js';
import type { Item } from '../types.js';

/** Food within so many steps of the cell ahead of a head is drawn towards that cell. */
export const MAGNET_REACH = 3;
const CELLS_IN_REACH = 2 * MAGNET_REACH * (MAGNET_REACH + 1);

interface Pull {
  readonly snake: ModeSnake;
  readonly food: Item;
  /** The cell ahead of the head. */
  readonly mouth: Cell;
}

export const magnet = defineMode({
  name: 'magnet',
  version: 1,

  afterMove(game) {
    if (game.moves === 0 || game.status !== 'playing') return;
    const pulls: Pull[] = [];
    for (const snake of game.snakes) if (snake.alive) addPulls(game, snake, pulls);
    if (pulls.length > 0) drawAll(game, pulls);
  },
});

function addPulls(game: ModeGame, snake: ModeSnake, pulls: Pull[]): void {
  const mouth = game.next(snake.head, snake.heading);
  if (!mouth || !game.isFree(mouth)) return;
  // Whichever are fewer, so that more foods cost no more.
  const foods = game.food.length > CELLS_IN_REACH ? foodsRound(game, mouth) : game.food;
  for (let index = 0; index < foods.length; index++) {
    const food = foods[index];
    if (stepsBetween(food, mouth) <= MAGNET_REACH && !food.isSolid && !food.isFixed)
      pulls.push({ snake, food, mouth });
  }
}

function foodsRound(game: ModeGame, { x, y }: Cell): Item[] {
  const foods: Item[] = [];
  for (let down = -MAGNET_REACH; down <= MAGNET_REACH; down++) {
    const reach = MAGNET_REACH - Math.abs(down);
    for (let across = -reach; across <= reach; across++) {
      const food = game.foodAt({ x: x + across, y: y + down });
      if (food) foods.push(food);
    }
  }
  return foods;
}

/** The nearest goes first, and a food between two magnets stays where it is. */
function drawAll(game: ModeGame, pulls: Pull[]): void {
  const stepsOf = ({ food, mouth }: Pull): number => stepsBetween(food, mouth);
  if (pulls.length > 1)
    pulls.sort((a, b) => stepsOf(a) - stepsOf(b) || game.indexOf(a.food) - game.indexOf(b.food));
  for (const pull of pulls) {
    if (pulls.every((other) => other === pull || other.food !== pull.food)) draw(game, pull);
  }
}

/** One step, diagonally if that is free. */
function draw(game: ModeGame, { snake, food, mouth }: Pull): void {
  const x = food.x + Math.sign(mouth.x - food.x);
  const y = food.y + Math.sign(mouth.y - food.y);
  const to = [
    { x, y },
    { x, y: food.y },
    { x: food.x, y },
  ].find((cell) => game.isVacant(cell));
  if (!to) return;
  game.moveFood(food, to);
  game.report('pull', to, snake);
}
