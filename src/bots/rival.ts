import {
  type Direction,
  directions,
  type GameView,
  type Pilot,
  type Snake,
} from '../engine/index.js';
import { needsLookahead, warningsOf } from './advice.js';
import { PENALTY_PER_MOVE, TRAPPED_PENALTY } from './evaluation.js';
import { FoodCost } from './food-cost.js';
import { anyTurn, Patience } from './patience.js';
import { createRandom } from './random.js';
import { type Choice, Search, safeTurns } from './search.js';
import { backwardOf, directionOfStep, Terrain } from './terrain.js';
import type { Traits } from './traits.js';
import type { Budget } from './work.js';

/** No bot crashes from carelessness before this move, or a round could be over before it has begun. */
const OPENING_MOVES = 40;
/** Leaving a shortest path costs at least so many moves. */
const DETOUR_MOVES = 2;

// In the units of the evaluation.
const HEAD_ON_PENALTY = 600;
/** Less than a detour, so that it still fetches a food from a marked cell. */
const MARKED_PENALTY = PENALTY_PER_MOVE;
/** Chance breaks ties, and more as a standoff goes on, so that snakes do not circle in step. */
const NOISE_PER_HUNGRY_MOVE = 0.02;
/** In a fight hunger also adds to the pull of food, so it takes more to make one snake give way. */
const FIGHT_NOISE_FACTOR = 10;
/** When no snake has eaten for this many moves, it stops fearing the worst, to end the standoff. */
const STANDOFF_MOVES = 300;
/** In modes, the share of the work that is kept for checking a fight's turn along one long line. */
const CHECK_SHARE = 0.25;
/** Only a crash or a bad trap on that line outweighs it. */
const FIGHT_TURN_BONUS = 0.75 * TRAPPED_PENALTY;
/** The share of a decision's work that one flood fill may take. */
const FLOOD_SHARE = 0.1;

/** Its bonus is its noise less its risk. */
interface RankedTurn extends Choice {
  readonly noise: number;
}

/** Ranks its safe turns by the terrain alone, and then searches for as long as its work lasts. */
export class Rival implements Pilot {
  private readonly game: GameView;
  private readonly player: number;
  private readonly snake: Snake;
  private readonly traits: Traits;
  private readonly work: number;
  private readonly budget: Budget;
  private readonly terrain: Terrain;
  private readonly foodCost: FoodCost;
  private readonly patience: Patience;
  private readonly search: Search | undefined;
  private readonly random: () => number;

  constructor(game: GameView, player: number, traits: Traits) {
    this.game = game;
    this.player = player;
    this.snake = game.snakes[player];
    this.traits = traits;
    this.work = traits.work + traits.workPerMode * Math.max(0, game.botAdvice.length - 1);
    this.budget = { total: 0, left: 0 };
    this.terrain = new Terrain(game);
    this.foodCost = new FoodCost(game, player, this.terrain, this.budget);
    this.patience = new Patience(game);
    this.random = createRandom(player);
    if (traits.attacks || needsLookahead(game))
      this.search = new Search(game, player, this.terrain, this.foodCost, this.budget);
  }

  /** `maxWork` gives it less than its own work for this move. */
  next(maxWork = Infinity): Direction {
    const { game, terrain, patience, budget } = this;
    if (game.status !== 'playing' || !this.snake.alive) return this.snake.heading;
    budget.total = Math.min(this.work, maxWork);
    budget.left = budget.total;
    patience.update();
    terrain.readWalls();
    if (this.traits.isWary) terrain.setWarnings(warningsOf(game));
    if (patience.givesUp) return anyTurn(this.random);
    if (this.goesStraight()) return this.snake.heading;
    const turns = safeTurns(game, this.player);
    return turns.length === 1 || patience.wanders
      ? anyTurn(this.random, turns)
      : this.choose(turns);
  }

  private goesStraight(): boolean {
    const { game, snake, terrain, traits } = this;
    if (this.random() >= traits.goStraightChance) return false;
    if (terrain.isMarked(this.cellAfter(snake.heading))) return false;
    if (game.isSafe(snake.heading, this.player)) return true;
    return this.random() < traits.skipSafetyChance && game.moves >= OPENING_MOVES;
  }

  private choose(turns: readonly Direction[]): Direction {
    const { game, patience, search } = this;
    this.terrain.readBodies(game);
    const movesToFood = this.estimateFood();
    const ranked = turns
      .map((turn) => {
        const noise = this.random() * (1 + patience.hungryMoves) * NOISE_PER_HUNGRY_MOVE;
        const bonus = patience.takesRisks ? 0 : noise - this.riskOf(turn);
        return { turn, noise, bonus, score: bonus - PENALTY_PER_MOVE * movesToFood(turn) };
      })
      .sort((a, b) => b.score - a.score);
    if (!search || patience.takesRisks) return ranked[0].turn;
    const fights =
      this.traits.attacks && game.snakes.length > 1 && patience.hungryMoves < STANDOFF_MOVES;
    return fights ? this.fight(search, ranked) : search.forage(ranked);
  }

  private fight(search: Search, ranked: readonly RankedTurn[]): Direction {
    // A fight weighs the risks itself.
    const choices = ranked.map(({ turn, noise }) => ({ turn, bonus: FIGHT_NOISE_FACTOR * noise }));
    // It sees only a few moves, and a mode can doom a turn later than that.
    const needsCheck = needsLookahead(this.game);
    const reservedWork = needsCheck ? CHECK_SHARE * this.budget.total : 0;
    const best = search.fight(choices, this.patience.hungryMoves, reservedWork);
    if (best && !needsCheck) return best;
    return search.forage(
      ranked.map(({ turn, bonus }) => ({ turn, bonus: turn === best ? FIGHT_TURN_BONUS : bonus })),
    );
  }

  private cellAfter(turn: Direction): number {
    const { grid } = this.terrain;
    return grid.neighbour(grid.indexOf(this.snake.head), directions.indexOf(turn));
  }

  /** Returns a function that gives the moves to a meal after a turn, less any that all turns share. */
  private estimateFood(): (turn: Direction) => number {
    const { game, snake, terrain, foodCost } = this;
    // With no forks to judge, and work for the whole board, one exact path is better than estimates.
    if (!this.search && game.openCells <= this.budget.left) {
      const head = terrain.grid.indexOf(snake.head);
      const foods = new Set(terrain.indexesOf(game.food));
      const [step] = terrain.pathToFood(head, backwardOf(snake.heading), foods);
      const first = step === undefined ? undefined : directions[directionOfStep(step)];
      return (turn) => (turn === first ? 0 : DETOUR_MOVES);
    }
    foodCost.update();
    return (turn) => foodCost.from(game, game.next(snake.head, turn));
  }

  private riskOf(turn: Direction): number {
    const { terrain, traits } = this;
    const cell = this.cellAfter(turn);
    // A snake that a mode steers survives a turn towards a wall.
    if (terrain.walls[cell]) return 2 * TRAPPED_PENALTY;
    if (traits.avoidsDeadEnds) {
      const enough = Math.min(this.snake.length, this.budget.total * FLOOD_SHARE);
      const room = terrain.roomFrom(cell, directions.indexOf(turn), enough);
      this.budget.left -= terrain.visitedCount;
      if (room < enough) return TRAPPED_PENALTY * (2 - room / enough);
    }
    if (traits.isWary && this.risksHeadOn(cell)) return HEAD_ON_PENALTY;
    return terrain.isMarked(cell) ? MARKED_PENALTY : 0;
  }

  private risksHeadOn(cell: number): boolean {
    const { snake } = this;
    const { grid } = this.terrain;
    return this.game.snakes.some((rival) => {
      if (rival === snake || !rival.alive || rival.length < snake.length) return false;
      const head = grid.indexOf(rival.head);
      return directions.some((_, direction) => grid.neighbour(head, direction) === cell);
    });
  }
}
