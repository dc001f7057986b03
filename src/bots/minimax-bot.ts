import {
  type Direction,
  directions,
  type GameView,
  type Pilot,
  type Snake,
} from '../engine/index.js';
import { warningsOf } from './advice.js';
import { Appetite } from './appetite.js';
import {
  BLOCKED,
  backwardOf,
  cellToIndex,
  Grid,
  manhattanDistance,
  oppositeIndex,
  tailDelayOf,
} from './grid.js';
import { createRandom } from './random.js';
import { Voronoi } from './voronoi.js';

// The two sides, as array indexes.
const ME = 0;
const OPPONENT = 1;

// The scores of positions. A win on move n scores `WIN - n`, so that a sooner one is better.
const WIN = 100_000;
const DRAW = -WIN / 2;
const TRAPPED_PENALTY = 2000;
const SCORE_PER_CELL = 0.25;
const SCORE_PER_LENGTH = 60;
const FOOD_SCORE = 40;
const FOOD_PENALTY_PER_MOVE = 1.5;

/** Within this distance of the opponent it searches three moves ahead instead of two. */
const CLOSE_DISTANCE = 6;

/**
 * Plays against the nearest snake, by minimax with alpha-beta pruning. Both snakes really move at
 * once; the search assumes the worst, that the opponent sees my move before choosing its own.
 * A position is scored by space (a Voronoi partition), by length and by the distance to food.
 */
export class MinimaxBot implements Pilot {
  private readonly game: GameView;
  private readonly player: number;
  private readonly grid: Grid;
  private readonly voronoi: Voronoi;
  private readonly appetite: Appetite;
  private readonly hasFood: Uint8Array;
  private readonly random: () => number;
  private readonly tailDelay: number;
  /** By side, in the position being searched. */
  private readonly heads = new Int32Array(2);
  private readonly lengths = new Int32Array(2);
  /** Where the opponent's tail is on moves 2 and 3, if it has eaten once by then. */
  private opponentsLastCells: number[] = [];
  /** How many moves ahead the current search looks. */
  private depth = 0;

  constructor(game: GameView, player: number) {
    this.game = game;
    this.player = player;
    this.grid = new Grid(game);
    this.voronoi = new Voronoi(this.grid);
    this.hasFood = new Uint8Array(game.width * game.height);
    this.random = createRandom(player);
    this.appetite = new Appetite(game, player, this.grid, this.random);
    this.tailDelay = tailDelayOf(game);
  }

  next(): Direction {
    const { game, player, grid } = this;
    const me = game.snakes[player];
    const distanceTo = ({ head }: Snake): number => manhattanDistance(head, me.head);
    const [opponent, ...others] = game.snakes
      .filter((snake) => snake !== me && snake.alive)
      .sort((a, b) => distanceTo(a) - distanceTo(b));
    if (!opponent) return me.heading;
    this.loadPosition(me, opponent, others);
    this.depth = distanceTo(opponent) <= CLOSE_DISTANCE ? 3 : 2;

    const theirBackward = backwardOf(opponent.heading);
    const foodStep = this.appetite.stepToFood();
    let best = me.heading;
    let bestScore = -Infinity;
    directions.forEach((direction, index) => {
      if (!game.isSafe(direction, player)) return;
      const cell = grid.neighbour(this.heads[ME], index);
      const tieBreak = this.random() / 100;
      const bonus = tieBreak + (index === foodStep?.direction ? foodStep.bonus : 0);
      const alpha = bestScore - bonus;
      const score = bonus + this.minimize(cell, index, theirBackward, 1, alpha, Infinity);
      if (score > bestScore) {
        best = direction;
        bestScore = score;
      }
    });
    return best;
  }

  private loadPosition(me: Snake, opponent: Snake, others: Snake[]): void {
    const { game, grid, hasFood } = this;
    grid.update();
    grid.setWarnings(warningsOf(game));
    // The other snakes are not searched. For one move, block the cells where they could kill me.
    for (const other of others) {
      if (other.length < me.length) continue;
      for (const cell of grid.neighboursOf(cellToIndex(game, other.head))) {
        if (cell !== BLOCKED) grid.freeAt[cell] = Math.max(grid.freeAt[cell], 2);
      }
    }
    hasFood.fill(0);
    for (const cell of game.food) hasFood[cellToIndex(game, cell)] = 1;
    this.heads[ME] = cellToIndex(game, me.head);
    this.heads[OPPONENT] = cellToIndex(game, opponent.head);
    this.opponentsLastCells = opponent
      .cells()
      .slice(-2)
      .reverse()
      .map((cell) => cellToIndex(game, cell));
    this.lengths[ME] = me.length;
    this.lengths[OPPONENT] = opponent.length;
  }

  private canEnter(cell: number, move: number): boolean {
    if (cell === BLOCKED || this.grid.isClosedAt(cell, move)) return false;
    // After the first move a snake may have eaten, so assume that tails leave one move late.
    return this.grid.freeAt[cell] <= Math.max(1, move - 1);
  }

  /** `next` never steps onto another snake's tail, so the search must not count on doing that. */
  private isOpponentsTail(cell: number, move: number): boolean {
    return move > 1 && cell === this.opponentsLastCells[move - 2];
  }

  /** My turn: the score of my best step on this move, counted from 1. */
  private maximize(
    myBackward: number,
    theirBackward: number,
    move: number,
    alpha: number,
    beta: number,
  ): number {
    let best = -Infinity;
    for (let direction = 0; direction < 4 && best < beta; direction++) {
      if (direction === myBackward) continue;
      const cell = this.grid.neighbour(this.heads[ME], direction);
      const newAlpha = Math.max(alpha, best);
      best = Math.max(best, this.minimize(cell, direction, theirBackward, move, newAlpha, beta));
    }
    return best;
  }

  /** The opponent's turn: the score of my step to `myCell` after the reply that is worst for me. */
  private minimize(
    myCell: number,
    myDirection: number,
    theirBackward: number,
    move: number,
    alpha: number,
    beta: number,
  ): number {
    const { heads } = this;
    const iSurvive = this.canEnter(myCell, move) && !this.isOpponentsTail(myCell, move);
    // This score stands if the opponent has no safe reply.
    let worst = iSurvive ? WIN - move : DRAW;
    for (let reply = 0; reply < 4 && worst > alpha; reply++) {
      const theirCell = this.grid.neighbour(heads[OPPONENT], reply);
      if (reply === theirBackward || !this.canEnter(theirCell, move)) continue;
      if (!iSurvive) return -(WIN - move);
      let score: number;
      if (myCell === heads[OPPONENT] && theirCell === heads[ME]) {
        // Heads that swap places both crash.
        score = DRAW;
      } else if (myCell === theirCell) {
        score = this.evaluateHeadOn(move);
      } else {
        const undoMine = this.makeMove(ME, myCell, move);
        const undoTheirs = this.makeMove(OPPONENT, theirCell, move);
        const newBeta = Math.min(beta, worst);
        score =
          move === this.depth
            ? this.evaluate(move)
            : this.maximize(
                oppositeIndex(myDirection),
                oppositeIndex(reply),
                move + 1,
                alpha,
                newBeta,
              );
        undoTheirs();
        undoMine();
      }
      worst = Math.min(worst, score);
    }
    return worst;
  }

  /** Returns a function that undoes the move. */
  private makeMove(side: number, cell: number, move: number): () => void {
    const { heads, lengths, hasFood } = this;
    const { freeAt } = this.grid;
    const oldHead = heads[side];
    const oldFreeAt = freeAt[cell];
    const eaten = hasFood[cell];
    heads[side] = cell;
    lengths[side] += eaten;
    hasFood[cell] = 0;
    freeAt[cell] = move + lengths[side] + this.tailDelay;
    return () => {
      heads[side] = oldHead;
      lengths[side] -= eaten;
      hasFood[cell] = eaten;
      freeAt[cell] = oldFreeAt;
    };
  }

  /** When both heads enter one cell, the longer snake wins. */
  private evaluateHeadOn(move: number): number {
    const lead = this.lengths[ME] - this.lengths[OPPONENT];
    return lead === 0 ? DRAW : Math.sign(lead) * (WIN - move);
  }

  private evaluate(move: number): number {
    const { lengths } = this;
    const tieWinner = lengths[ME] > lengths[OPPONENT] ? ME : OPPONENT;
    this.voronoi.compute(this.heads, tieWinner, move, this.hasFood);
    return this.evaluateSide(ME) - this.evaluateSide(OPPONENT);
  }

  private evaluateSide(side: number): number {
    const length = this.lengths[side];
    const cells = this.voronoi.cellCounts[side];
    const movesToFood = this.voronoi.movesToFood[side];
    const foodScore =
      movesToFood > 0 ? Math.max(0, FOOD_SCORE - movesToFood * FOOD_PENALTY_PER_MOVE) : 0;
    // From 0 with room for the whole body and two cells more, to 1 with no room at all.
    const trapped = Math.max(0, 1 - cells / (length + 2));
    return (
      SCORE_PER_CELL * cells + SCORE_PER_LENGTH * length + foodScore - TRAPPED_PENALTY * trapped
    );
  }
}
