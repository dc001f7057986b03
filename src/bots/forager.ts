import {
  type Cell,
  type Direction,
  directions,
  type GameView,
  type Pilot,
} from '../engine/index.js';
import { BLOCKED, backOf, bodyOf, cellOf, createDice, Field, numberOf } from './field.js';

/** After so many moves for each open cell with no meal, it takes a food that may be its last. */
const STARVING = 4;
/** After so many, it cannot get to any food, and walks at random until something changes. */
const DESPERATE = 6;

/**
 * Plays on any board, with no guarantee. It takes the shortest way to a food if it could still
 * follow its tail after that, and otherwise follows its tail by a long way round.
 */
export class Forager implements Pilot {
  private readonly game: GameView;
  private readonly player: number;
  private readonly field: Field;
  private readonly roll: () => number;
  /** The steps to the food, last first. */
  private way: number[] = [];
  private length = 0;
  private fedOn = 0;

  constructor(game: GameView, player: number) {
    this.game = game;
    this.player = player;
    this.field = new Field(game);
    this.roll = createDice(player);
  }

  next(): Direction {
    const { game, player, field } = this;
    const snake = game.snakes[player];
    if (field.refresh() || snake.length !== this.length) {
      this.length = snake.length;
      this.fedOn = game.moves;
      this.way = [];
    }
    const planned = this.way.at(-1) ?? BLOCKED;
    if (
      planned >> 2 !== numberOf(game, snake.head) ||
      !game.isSafe(directions[planned & 3], player)
    ) {
      this.way = this.think().reverse();
    }
    const step = this.way.pop();
    return step === undefined ? snake.heading : directions[step & 3];
  }

  plan(): Cell[] {
    return this.way.map((step) => cellOf(this.game, this.field.steps[step])).reverse();
  }

  private think(): number[] {
    const { game, player, field } = this;
    const body = bodyOf(game, player);
    const foods = new Set(game.food.map((cell) => numberOf(game, cell)));
    const hunger = (game.moves - this.fedOn) / game.openCells;
    field.lay([body]);
    const food = field.spread(body[0], backOf(game.snakes[player].heading), (cell) =>
      foods.has(cell),
    );
    const way = food < 0 ? [] : field.stepsTo(food);
    const wins = body.length + 1 === game.openCells;
    if (way.length && (wins || hunger > STARVING || this.prospect(body, way, true) > 0)) return way;

    let best: number[] = [];
    let bestProspect = -Infinity;
    directions.forEach((direction, index) => {
      if (!game.isSafe(direction, player)) return;
      const step = body[0] * 4 + index;
      const prospect =
        hunger > DESPERATE ? 0 : this.prospect(body, [step], foods.has(field.steps[step]));
      // A little chance keeps it out of a loop in which the food is never safe, and more as it hungers.
      const shuffled =
        prospect > 0 ? prospect * (1 + this.roll() * hunger * 4) : prospect - this.roll() / 2;
      if (shuffled > bestProspect) [best, bestProspect] = [[step], shuffled];
    });
    return best;
  }

  /**
   * After these steps: the moves until the head could take a cell that its body has just left, and
   * so go round for ever. If it is shut in instead, a number below 0 that is higher for more room.
   */
  private prospect(body: number[], way: number[], eats: boolean): number {
    const { field } = this;
    const entered = way.map((step) => field.steps[step]).reverse();
    const after = entered.concat(body).slice(0, body.length + Number(eats));
    field.lay([after]);
    const found = field.spread(
      after[0],
      (way[way.length - 1] & 3) ^ 2,
      (cell) => field.freeAt[cell] > 0,
    );
    if (found >= 0) return field.arrivals[found];
    // So short a snake is gone from its cells before it can turn back to them.
    return -found > after.length * 2 + 4 && after.length < 3 ? 1 : -found - field.freeAt.length - 1;
  }
}
