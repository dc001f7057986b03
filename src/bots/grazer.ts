import { type Direction, directions, type GameView, type Pilot } from '../engine/index.js';
import { backOf, createDice, Field, numberOf } from './field.js';

export interface Habits {
  /** The chance, on each move, that it goes straight on without a thought for the food. */
  readonly daydreams: number;
  /** The chance that it then does not look where it is going, either. */
  readonly trips: number;
  /** Whether it keeps out of spaces that are too small for it. */
  readonly avoidsDeadEnds: boolean;
  /** Whether it keeps off the cells that a head no shorter than its own could enter. */
  readonly avoidsHeads: boolean;
}

/** Takes the shortest way to a food, with as much care as its habits allow. It never attacks. */
export function createGrazer(game: GameView, player: number, habits: Habits): Pilot {
  const field = new Field(game);
  const roll = createDice(player);
  const snake = game.snakes[player];

  const isContested = (cell: number): boolean =>
    game.snakes.some((rival) => {
      if (rival === snake || !rival.alive || rival.length < snake.length) return false;
      const head = numberOf(game, rival.head);
      return field.steps.subarray(head * 4, head * 4 + 4).includes(cell);
    });

  /** By flood fill from a first step, counted up to the snake's length. */
  const roomAfter = (cell: number, direction: number): number => {
    let room = 1;
    field.spread(cell, direction ^ 2, () => ++room >= snake.length);
    return Math.min(room, snake.length);
  };

  function next(): Direction {
    const isDreaming = roll() < habits.daydreams;
    if (isDreaming && (game.isSafe(snake.heading, player) || roll() < habits.trips))
      return snake.heading;
    field.survey();
    const head = numberOf(game, snake.head);
    const foods = new Set(game.food.map((cell) => numberOf(game, cell)));
    const food = field.spread(head, backOf(snake.heading), (cell) => foods.has(cell));
    const toFood = food < 0 ? -1 : field.stepsTo(food)[0] & 3;
    const merits = directions.map((direction, index) => {
      if (!game.isSafe(direction, player)) return -Infinity;
      const cell = field.steps[head * 4 + index];
      const room = habits.avoidsDeadEnds ? roomAfter(cell, index) : snake.length;
      const danger =
        room < snake.length
          ? 8 - room / snake.length
          : habits.avoidsHeads && isContested(cell)
            ? 4
            : 0;
      return (index === toFood ? 2 : roll()) - danger * 4;
    });
    return directions[merits.indexOf(Math.max(...merits))];
  }

  return { next };
}
