import type { GameView } from '../../engine/index.js';
import { FoodCost } from '../food-cost.js';
import { cellToIndex, foodCellsOf, Grid } from '../grid.js';
import { conditionOf } from '../lookahead.js';
import { warningsOf } from '../warnings.js';
import { Territory } from './territory.js';

/** A win on move n scores `WIN - n`, so that a sooner one is better. */
export const WIN = 100_000;
const DRAW = -WIN / 2;
const SCORE_PER_LENGTH = 100;
/** For being first at a food. It is less than the length that the meal brings. */
const FOOD_SCORE = 80;
const SCORE_PER_CELL = 0.3;
/** For each move until a meal. It outweighs the territory lost by leaving the middle. */
const PENALTY_PER_MOVE = 8;
const TRAPPED_PENALTY = 2000;
/** The share of that penalty that stays when a body gives way in time. */
const CRAMPED_SHARE = 0.4;
const AMPLE_CELLS = 50;
const POISONED_PENALTY = 150;

/** It goes for a food that is not its own once no snake has eaten for this many moves. */
const PATIENCE_MOVES = 40;
/** With `hunger`, it does so when it has only this share of its health left. */
const LOW_HEALTH = 0.6;
/** On a larger board, a search round the walls for each food would take too long. */
const MOST_CELLS_SEARCHED = 2500;

/** Scores positions for one snake: by length, by territory, and by who gets to the food first. */
export class Evaluation {
  readonly territory: Territory;
  private readonly game: GameView;
  private readonly player: number;
  private readonly grid: Grid;
  private readonly foodCost: FoodCost;
  private readonly hasPoison: boolean;
  /** The food of the real game. What appears in a fork is made up. */
  private realFood = new Set<number>();
  private rivals: number[] = [];
  /** By player: the moves to the nearest food in its territory, or 0 if it has none. */
  private readonly movesToFood: Int32Array;
  /** What each move until the next meal costs. It is 0 while the food is better left to a rival. */
  private penaltyPerMove = 0;

  constructor(game: GameView, player: number) {
    this.game = game;
    this.player = player;
    this.grid = new Grid(game);
    this.territory = new Territory(game, player, this.grid);
    this.foodCost = new FoodCost(game, this.grid, MOST_CELLS_SEARCHED);
    this.hasPoison = game.activeModes.includes('poison');
    this.movesToFood = new Int32Array(game.snakes.length);
  }

  /** Reads the real game, in which no snake has eaten for `hungryMoves`. Call once a move. */
  update(hungryMoves: number): void {
    const { game, player, grid, movesToFood } = this;
    grid.update();
    grid.setWarnings(warningsOf(game));
    this.foodCost.update();
    this.realFood = foodCellsOf(game);
    this.rivals = game.snakes.flatMap(({ alive }, rival) =>
      alive && rival !== player ? rival : [],
    );
    this.partition(game, 0);

    const isLeftToRival = movesToFood[player] === 0 && movesToFood.some((moves) => moves > 0);
    const isStarving = (conditionOf(game, player, 'health')?.left ?? 1) < LOW_HEALTH;
    const urgency = Math.max(0, hungryMoves / PATIENCE_MOVES - 1) + (isStarving ? 2 : 0);
    this.penaltyPerMove = PENALTY_PER_MOVE * (urgency + (isLeftToRival ? 0 : 1));
  }

  /** The score of a fork in which the game is over for this snake, or else `undefined`. */
  outcome(fork: GameView): number | undefined {
    const move = fork.moves - this.game.moves;
    if (fork.winner === this.player) return WIN - move;
    if (fork.status === 'draw') return DRAW + move;
    if (fork.status !== 'playing' || !fork.snakes[this.player].alive) return move - WIN;
    return undefined;
  }

  /** The score of a fork that goes on. `mealMove` is how many moves ahead the snake ate, if it did. */
  score(fork: GameView, mealMove: number | undefined): number {
    const { player, rivals } = this;
    const move = fork.moves - this.game.moves;
    this.partition(fork, move);
    let score = this.scoreSnake(fork, player);
    for (const rival of rivals) score -= this.scoreSnake(fork, rival) / rivals.length;
    if (this.penaltyPerMove > 0)
      score -= this.penaltyPerMove * (mealMove ?? move + this.movesToMeal(fork));
    if (this.hasPoison && conditionOf(fork, player, 'poisoned')) score -= POISONED_PENALTY;
    return score;
  }

  private partition(fork: GameView, move: number): void {
    const { territory, movesToFood } = this;
    territory.compute(fork, move);
    movesToFood.fill(0);
    for (const food of fork.food) {
      const cell = cellToIndex(fork, food);
      const owner = territory.ownerOf(cell);
      if (owner === undefined || !this.realFood.has(cell) || !this.foodCost.isReady(food)) continue;
      const moves = territory.distanceTo(cell);
      if (!this.grid.hasTimeToLeave(cell, move + moves)) continue;
      if (movesToFood[owner] === 0 || moves < movesToFood[owner]) movesToFood[owner] = moves;
    }
  }

  private movesToMeal(fork: GameView): number {
    return this.movesToFood[this.player] || this.foodCost.from(fork, fork.snakes[this.player].head);
  }

  private scoreSnake(fork: GameView, player: number): number {
    const { alive, length } = fork.snakes[player];
    const cells = this.territory.cellCounts[player];
    return (
      SCORE_PER_LENGTH * length +
      SCORE_PER_CELL * cells +
      (this.movesToFood[player] > 0 ? FOOD_SCORE : 0) -
      TRAPPED_PENALTY * (alive ? this.trapped(player, length) : 1)
    );
  }

  /** From 0 with room for the whole body, to 1 with none. It is less if a body gives way in time. */
  private trapped(player: number, length: number): number {
    const { territory } = this;
    const cells = territory.cellCounts[player];
    const needed = length + 2;
    // A fill that was cut short shows too little of a long snake's room to judge by.
    if (cells >= needed || (territory.isCutShort && cells >= AMPLE_CELLS)) return 0;
    const neededToWait = Math.min(needed, territory.movesToOpening(player) + 2);
    const shutIn = Math.max(0, 1 - cells / neededToWait);
    return CRAMPED_SHARE * (1 - cells / needed) + (1 - CRAMPED_SHARE) * shutIn;
  }
}
