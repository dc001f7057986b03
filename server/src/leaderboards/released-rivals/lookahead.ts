// Plays any mode by trying moves on copies of the real game, so it needs to know no mode's rules.

import { isHarmed } from '../../../../src/bots/advice.js';
import {
  type Direction,
  directions,
  type Game,
  type GameView,
} from '../../../../src/engine/index.js';
import { FoodCost } from './food-cost.js';
import { cellToIndex, type Grid } from './grid.js';

const DEPTH = 10;
/** How many lines it follows for each first move. */
const WIDTH = 3;

// Costs are in moves.
const MEAL = 2000;
const A_MOVE_SURVIVED = 10_000;
const HARM = 30;

interface Line {
  readonly game: Game;
  /** What it has earned so far, or the cost of the way to food if it has not eaten yet. */
  readonly worth: number;
  readonly hasEaten: boolean;
}

/** A beam search on forks of the game, guided by the distance to what has to be done next. */
export class Lookahead {
  private readonly game: GameView;
  private readonly player: number;
  private readonly foodCost: FoodCost;

  constructor(game: GameView, player: number, grid: Grid) {
    this.game = game;
    this.player = player;
    this.foodCost = new FoodCost(game, grid);
  }

  /** For each direction, how long it survives and how good it is. Call once the grid is up to date. */
  rate(): { survives: boolean; worth: number }[] {
    const { game, player } = this;
    this.foodCost.update();
    return directions.map((direction) => {
      if (!game.isSafe(direction, player)) return { survives: false, worth: -Infinity };
      const start = { game: game.fork(game.moves), worth: 0, hasEaten: false };
      return this.search(this.play(start, direction, 1));
    });
  }

  private search(start: Line | undefined): { survives: boolean; worth: number } {
    let lines = start ? [start] : [];
    let worth = -Infinity;
    for (let move = 1; lines.length > 0; move++) {
      const [best] = lines;
      if (move === DEPTH || best.game.status !== 'playing')
        return { survives: true, worth: best.worth };
      worth = (move - DEPTH) * A_MOVE_SURVIVED;
      const byPlace = new Map<number, Line>();
      for (const line of lines) {
        for (const direction of directions) {
          if (!line.game.isSafe(direction, this.player)) continue;
          const next = this.play({ ...line, game: line.game.clone() }, direction, move + 1);
          if (!next) continue;
          // One line for each place keeps the beam from filling with the same way in other orders.
          const { head, facing } = next.game.snakes[this.player];
          const place = cellToIndex(next.game, head) * 4 + directions.indexOf(facing);
          if (next.worth > (byPlace.get(place)?.worth ?? -Infinity)) byPlace.set(place, next);
        }
      }
      lines = [...byPlace.values()].sort((a, b) => b.worth - a.worth).slice(0, WIDTH);
    }
    return { survives: false, worth };
  }

  /** Makes a move in the line's own game. `undefined` if the snake does not survive it. */
  private play(line: Line, direction: Direction, move: number): Line | undefined {
    const { game } = line;
    const snake = game.snakes[this.player];
    game.snakes.forEach(({ alive, facing }, player) => {
      // Rivals are taken to go straight on for as long as they can.
      if (player === this.player || !alive || game.isSafe(facing, player)) return;
      game.turn(directions.find((turn) => game.isSafe(turn, player)) ?? facing, player);
    });
    const { meals } = snake;
    game.turn(direction, this.player);
    game.step();
    if (!snake.alive || game.status === 'lost') return undefined;
    if (game.endReason === 'goal' && game.winner === this.player)
      return { ...line, worth: 2 * MEAL - move };
    // New food in a fork is not the real game's, so nothing after the first meal counts.
    if (line.hasEaten) return line;
    if (snake.meals > meals && !this.foodCost.hasTargets)
      return { ...line, worth: MEAL - move, hasEaten: true };
    const harm = isHarmed(game, this.player) ? HARM : 0;
    // A little of the line's past counts too, so that of two ways to one place the direct one wins.
    const worth = line.worth / 4 - this.foodCost.from(game, snake.head) - harm;
    return { ...line, worth };
  }
}
