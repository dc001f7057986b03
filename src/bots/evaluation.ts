import type { GameView } from '../engine/index.js';
import { healthOf } from './advice.js';
import { Dangers } from './dangers.js';
import type { FoodCost } from './food-cost.js';
import { Survival } from './survival.js';
import type { Terrain } from './terrain.js';
import { Territory } from './territory.js';
import { type Budget, WORK_PER_PATH_STEP } from './work.js';

/** A win on move n scores `WIN - n`, so that a sooner one is better. */
export const WIN = 100_000;
const DRAW = -WIN / 2;
const SCORE_PER_LENGTH = 100;
/** For being first at a food. It is less than the length that the meal brings. */
const FOOD_SCORE = 80;
/** Territory counts by its logarithm. Food matters more, until a body can wall off the board. */
const TERRITORY_SCORE = 60;
/** For each cell by which the longest snake is longer than `WALL_LENGTH`. */
const TERRITORY_SCORE_PER_LENGTH = 12;
const WALL_LENGTH = 28;
/** Added to a territory, so that the logarithm is not too steep for the last few cells. */
const BASE_CELLS = 10;
/** For each move until a meal. Among short snakes it outweighs leaving the middle. */
export const PENALTY_PER_MOVE = 8;
export const TRAPPED_PENALTY = 2000;
/** A snake with less room than this can be shut in by moves that are beyond the search. */
const COMFORT_CELLS = 20;
const COMFORT_CELLS_PER_LENGTH = 3;
/** On a small board, it would otherwise ask for more than its share and never dare to eat. */
const MAX_COMFORT_SHARE = 0.45;
const CRAMPED_PENALTY = 1500;
/** A rival with this many times the room that it needs is taken to have a way on. */
const RIVALS_AMPLE_ROOM = 2;
/** A fill that was cut short shows too little of a long snake's room to ask for more than this share of it. */
const AMPLE_SHARE = 1 / 12;
/** However long a snake is, a path of so many moves shows that it is not trapped. */
const MAX_PATH_MOVES = 150;
const HARM_PENALTY = 150;
/** Room counts in full once a snake is this long. Shorter ones can hardly shut anyone in. */
const CAUTIOUS_LENGTH = 16;
/** After a wait for food of so many times the longest snake's length, room begins to count less. */
const CAUTIOUS_LENGTHS_OF_WAIT = 2;

/** It goes for a food that is not its own once no snake has eaten for this many moves. */
const PATIENCE_MOVES = 20;
/** Where snakes have health, it does so when it has only this share of its health left. */
const LOW_HEALTH = 0.6;
/** The urgency at no health. At 1, a move until the next meal costs double. */
const STARVING_URGENCY = 16;

/** What has happened to the snake on the way to a position. */
export interface Line {
  /** How many moves ahead it ate, if it did. */
  readonly mealMove: number | undefined;
  readonly wasHarmed: boolean;
}

/** How much room counts, from 0 to 1. If it always counted in full, nobody would fetch a food from a corner. */
function cautionFor(longest: number, hungryMoves: number): number {
  const halvings = Math.max(0, hungryMoves / longest - CAUTIOUS_LENGTHS_OF_WAIT);
  return Math.min(1, longest / CAUTIOUS_LENGTH) / 2 ** halvings;
}

/**
 * Scores positions for one snake: by how soon it eats, and whether it is trapped. In a fight it also
 * sets its length, its territory and who gets to the food first against those of its rivals.
 */
export class Evaluation {
  private readonly game: GameView;
  private readonly player: number;
  private readonly terrain: Terrain;
  private readonly foodCost: FoodCost;
  private readonly budget: Budget;
  private readonly territory: Territory;
  private readonly survival: Survival;
  private readonly dangers: Dangers;
  /** The food of the real game. What appears in a fork is made up. */
  private realFood = new Set<number>();
  /** The snakes of a fight, this one included. With no fight, none. */
  private fighters: number[] = [];
  /** By player: the moves to the nearest food in its territory, or 0 if it has none. */
  private readonly movesToFood: Int32Array;
  /** What each move until the next meal costs. It is 0 while the food is better left to a rival. */
  private penaltyPerMove = 0;
  private territoryScore = 0;
  private caution = 1;

  constructor(
    game: GameView,
    player: number,
    terrain: Terrain,
    foodCost: FoodCost,
    budget: Budget,
  ) {
    this.game = game;
    this.player = player;
    this.terrain = terrain;
    this.foodCost = foodCost;
    this.budget = budget;
    this.territory = new Territory(game, player, terrain, budget);
    this.dangers = new Dangers(game, terrain.grid);
    this.survival = new Survival(terrain, this.territory, this.dangers);
    this.movesToFood = new Int32Array(game.snakes.length);
  }

  /** From now on, rivals count only as bodies in the way. */
  beginForaging(): void {
    this.fighters = [];
    this.territory.clear();
    this.movesToFood.fill(0);
    this.penaltyPerMove = PENALTY_PER_MOVE;
  }

  /** From now on, rivals count in full. Returns by player the steps to its head, or `Infinity` if it is out of reach. */
  beginFight(hungryMoves: number): number[] {
    const { game, player, terrain, movesToFood } = this;
    this.realFood = new Set(terrain.indexesOf(game.food));
    this.fighters = game.snakes.flatMap(({ alive }, fighter) => (alive ? fighter : []));
    const longest = Math.max(...this.fighters.map((fighter) => game.snakes[fighter].length));
    this.territoryScore =
      TERRITORY_SCORE + TERRITORY_SCORE_PER_LENGTH * Math.max(0, longest - WALL_LENGTH);
    terrain.readBodies(game, player);
    this.partition(game);

    const isLeftToRival = movesToFood[player] === 0 && movesToFood.some((moves) => moves > 0);
    this.caution = cautionFor(longest, hungryMoves);
    const health = healthOf(game, player)?.left ?? 1;
    const urgency =
      Math.max(0, hungryMoves / PATIENCE_MOVES - 1) +
      STARVING_URGENCY * Math.max(0, 1 - health / LOW_HEALTH);
    this.penaltyPerMove = PENALTY_PER_MOVE * (urgency + (isLeftToRival ? 0 : 1));
    return this.territory.distancesToRivals();
  }

  /** The score of a fork in which the game is over for this snake, or else `undefined`. */
  outcome(fork: GameView): number | undefined {
    const move = fork.moves - this.game.moves;
    if (fork.winner === this.player) return WIN - move;
    if (fork.status === 'draw') return DRAW + move;
    if (fork.status !== 'playing' || !fork.snakes[this.player].alive) return move - WIN;
    return undefined;
  }

  /** The score of a line that eats so many moves ahead. With no fight, none of its positions scores more. */
  scoreLine(mealMove: number, wasHarmed: boolean): number {
    return -this.penaltyPerMove * mealMove - (wasHarmed ? HARM_PENALTY : 0);
  }

  /** The score of a fork that goes on. */
  score(fork: GameView, { mealMove, wasHarmed }: Line): number {
    const { player, fighters, terrain } = this;
    terrain.readBodies(fork, player);
    this.budget.left -= terrain.bodyCells.length;
    this.dangers.update(fork);
    let score = 0;
    if (fighters.length === 0) {
      score = -TRAPPED_PENALTY * this.trapped(fork, player);
    } else {
      this.partition(fork);
      for (const fighter of fighters) {
        const share = fighter === player ? 1 : -1 / (fighters.length - 1);
        score += share * this.scoreFighter(fork, fighter);
      }
    }
    return score + this.scoreLine(mealMove ?? this.nextMealMove(fork), wasHarmed);
  }

  private partition(position: GameView): void {
    const { terrain, territory, movesToFood } = this;
    territory.compute(position, this.fighters);
    movesToFood.fill(0);
    for (const food of position.food) {
      const cell = terrain.grid.indexOf(food);
      const owner = territory.ownerOf(cell);
      if (owner === undefined || !this.realFood.has(cell) || !this.foodCost.isReady(food)) continue;
      const moves = territory.distanceTo(cell);
      if (terrain.movesOpenAfter(cell, moves) <= 0) continue;
      if (movesToFood[owner] === 0 || moves < movesToFood[owner]) movesToFood[owner] = moves;
    }
  }

  private nextMealMove(fork: GameView): number {
    if (this.penaltyPerMove === 0) return 0;
    const { head, restMoves } = fork.snakes[this.player];
    const moves = this.movesToFood[this.player] || this.foodCost.from(fork, head);
    return fork.moves - this.game.moves + restMoves + moves;
  }

  private scoreFighter(fork: GameView, player: number): number {
    const { alive, length } = fork.snakes[player];
    const cells = this.territory.cellCounts[player];
    const comfortable = this.cellsToAskFor(
      Math.min(
        COMFORT_CELLS + COMFORT_CELLS_PER_LENGTH * length,
        MAX_COMFORT_SHARE * fork.openCells,
      ),
    );
    const room =
      this.territoryScore * Math.log(BASE_CELLS + cells) -
      CRAMPED_PENALTY * Math.max(0, 1 - cells / comfortable) ** 2;
    return (
      SCORE_PER_LENGTH * length +
      this.caution * room +
      (this.movesToFood[player] > 0 ? FOOD_SCORE : 0) -
      TRAPPED_PENALTY * (alive ? this.trapped(fork, player, cells) : 1)
    );
  }

  /** From 0 if it can keep moving until its whole body has followed, to 1 if it cannot move. */
  private trapped(fork: GameView, player: number, room = Infinity): number {
    const { survival } = this;
    const { head, length } = fork.snakes[player];
    const needed = this.cellsToAskFor(Math.min(length + 2, MAX_PATH_MOVES));
    if (player !== this.player && room > RIVALS_AMPLE_ROOM * needed) return 0;
    const moves = survival.longestPath(player, this.terrain.grid.indexOf(head), needed);
    this.budget.left -= WORK_PER_PATH_STEP * survival.stepCount;
    return 1 - Math.min(room, moves) / needed;
  }

  private cellsToAskFor(wanted: number): number {
    const { isCutShort, size } = this.territory;
    return isCutShort ? Math.min(wanted, Math.ceil(size * AMPLE_SHARE)) : wanted;
  }
}
