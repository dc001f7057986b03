import type { GameView } from '../../engine/index.js';
import { healthOf, isHarmed, warningsOf } from '../advice.js';
import { FoodCost } from '../food-cost.js';
import { cellToIndex, foodCellsOf, Grid } from '../grid.js';
import { Dangers } from './dangers.js';
import { Survival } from './survival.js';
import { Territory } from './territory.js';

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
const PENALTY_PER_MOVE = 8;
const TRAPPED_PENALTY = 2000;
/** A snake with less room than this can be shut in by moves that are beyond the search. */
const COMFORT_CELLS = 20;
const COMFORT_CELLS_PER_LENGTH = 3;
/** On a small board, it would otherwise ask for more than its share and never dare to eat. */
const MAX_COMFORT_SHARE = 0.45;
const CRAMPED_PENALTY = 1500;
/** A rival with this many times the room that it needs is taken to have a way on. */
const RIVALS_AMPLE_ROOM = 2;
/** A fill that was cut short shows too little of a long snake's room to ask for more than this. */
const AMPLE_CELLS = 50;
const HARM_PENALTY = 150;

/** It goes for a food that is not its own once no snake has eaten for this many moves. */
const PATIENCE_MOVES = 40;
/** Where snakes have health, it does so when it has only this share of its health left. */
const LOW_HEALTH = 0.6;
/** The urgency at no health. At 1, a move until the next meal costs double. */
const STARVING_URGENCY = 16;
const WORK_PER_PATH_STEP = 4;
/** On a larger board, a search round the walls for each food would take too long. */
const MAX_CELLS_SEARCHED = 2500;

/** Scores positions for one snake: by length, territory, traps, and who gets to the food first. */
export class Evaluation {
  readonly territory: Territory;
  /** What the last `score` took, in cells filled. */
  work = 0;
  private readonly survival: Survival;
  private readonly dangers: Dangers;
  private readonly game: GameView;
  private readonly player: number;
  private readonly grid: Grid;
  private readonly foodCost: FoodCost;
  /** The food of the real game. What appears in a fork is made up. */
  private realFood = new Set<number>();
  private rivals: number[] = [];
  /** By player: the moves to the nearest food in its territory, or 0 if it has none. */
  private readonly movesToFood: Int32Array;
  /** What each move until the next meal costs. It is 0 while the food is better left to a rival. */
  private penaltyPerMove = 0;
  private territoryScore = 0;

  constructor(game: GameView, player: number) {
    this.game = game;
    this.player = player;
    this.grid = new Grid(game);
    this.territory = new Territory(game, player, this.grid);
    this.dangers = new Dangers(game);
    this.survival = new Survival(this.grid, this.territory, this.dangers);
    this.foodCost = new FoodCost(game, this.grid, MAX_CELLS_SEARCHED);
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
    const longest = Math.max(...game.snakes.map(({ alive, length }) => (alive ? length : 0)));
    this.territoryScore =
      TERRITORY_SCORE + TERRITORY_SCORE_PER_LENGTH * Math.max(0, longest - WALL_LENGTH);
    this.partition(game, 0);

    const isLeftToRival = movesToFood[player] === 0 && movesToFood.some((moves) => moves > 0);
    const health = healthOf(game, player)?.left ?? 1;
    const urgency =
      Math.max(0, hungryMoves / PATIENCE_MOVES - 1) +
      STARVING_URGENCY * Math.max(0, 1 - health / LOW_HEALTH);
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
    this.dangers.update(fork);
    this.work = this.territory.visitedCount;
    let score = this.scoreSnake(fork, player);
    for (const rival of rivals) score -= this.scoreSnake(fork, rival) / rivals.length;
    if (this.penaltyPerMove > 0)
      score -= this.penaltyPerMove * (mealMove ?? move + this.movesToMeal(fork));
    if (isHarmed(fork, player)) score -= HARM_PENALTY;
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
    const comfortable = this.cellsToAskFor(
      Math.min(
        COMFORT_CELLS + COMFORT_CELLS_PER_LENGTH * length,
        MAX_COMFORT_SHARE * fork.openCells,
      ),
    );
    return (
      SCORE_PER_LENGTH * length +
      this.territoryScore * Math.log(BASE_CELLS + cells) +
      (this.movesToFood[player] > 0 ? FOOD_SCORE : 0) -
      CRAMPED_PENALTY * Math.max(0, 1 - cells / comfortable) ** 2 -
      TRAPPED_PENALTY * (alive ? this.trapped(fork, player) : 1)
    );
  }

  /** From 0 if it can keep moving until its whole body has followed, to 1 if it cannot move. */
  private trapped(fork: GameView, player: number): number {
    const { survival } = this;
    const { head, length } = fork.snakes[player];
    const cells = this.territory.cellCounts[player];
    const needed = this.cellsToAskFor(length + 2);
    if (player !== this.player && cells > RIVALS_AMPLE_ROOM * needed) return 0;
    const movesMade = fork.moves - this.game.moves;
    const moves = survival.longestPath(player, cellToIndex(fork, head), needed, movesMade);
    this.work += WORK_PER_PATH_STEP * survival.stepCount;
    return 1 - Math.min(cells, moves) / needed;
  }

  private cellsToAskFor(wanted: number): number {
    return this.territory.isCutShort ? Math.min(wanted, AMPLE_CELLS) : wanted;
  }
}
