import {
  type Direction,
  directions,
  type Game,
  type GameView,
  type Pilot,
} from '../../engine/index.js';
import { MealClock } from '../appetite.js';
import { cellToIndex, manhattanDistance } from '../grid.js';
import { createRandom } from '../random.js';
import { Evaluation, WIN } from './evaluation.js';

// Work is counted, never timed, so that a game repeats on any machine. One unit is a cell filled.
const WORK_PER_MOVE = 105_000;
const WORK_PER_SNAKE = 50;
const WORK_PER_MODE = 160;
const WORK_PER_ITEM = 8;
const WORK_PER_NEW_WALL = 60;
const CELLS_COPIED_PER_WORK = 12;
/** On a larger board, the copies for one move ahead would use up the work. */
const MAX_CELLS = 150 * 150;
const MAX_DEPTH = 12;

/** Beside the nearest rival, those within so many steps are searched too. */
const CLOSE_DISTANCE = 5;
/** When no snake has eaten for this many moves, it stops fearing the worst, to end the standoff. */
const STANDOFF_MOVES = 300;
const NOISE_PER_HUNGRY_MOVE = 0.02;

/** A turn for one rival. */
interface Reply {
  readonly player: number;
  readonly direction: Direction;
}

/** Whether there is a rival to search against, on a board that is cheap enough to copy. */
export function suitsExpert({ snakes, width, height }: GameView): boolean {
  return snakes.length > 1 && width * height <= MAX_CELLS;
}

/**
 * Best-reply search on forks of the real game, with alpha-beta pruning and iterative deepening.
 * On each move one rival sees my turn and gives the reply that is worst for me, while the others
 * head for food. The engine makes the moves, so the search needs to know no mode's rules.
 */
export class ExpertBot implements Pilot {
  private readonly game: GameView;
  private readonly player: number;
  private readonly evaluation: Evaluation;
  private readonly mealClock: MealClock;
  private readonly random: () => number;
  /** By a head's cell: the turn that was last best there. Trying it first prunes the most. */
  private readonly bestTurns = new Map<number, Direction>();
  /** The rivals whose replies are searched, nearest first. */
  private opponents: number[] = [];
  private workLeft = 0;
  private workPerStep = 0;
  /** How many moves ahead the current search looks. */
  private depth = 0;

  constructor(game: GameView, player: number) {
    this.game = game;
    this.player = player;
    this.evaluation = new Evaluation(game, player);
    this.mealClock = new MealClock(game);
    this.random = createRandom(player);
  }

  next(): Direction {
    const { game } = this;
    const hungryMoves = this.mealClock.movesSinceMeal();
    this.bestTurns.clear();
    let turns = this.turnsOf(game, this.player);
    if (turns.length === 1) return turns[0];
    this.evaluation.update(hungryMoves);
    this.opponents = hungryMoves < STANDOFF_MOVES ? this.findOpponents() : [];
    this.workLeft = WORK_PER_MOVE;
    this.workPerStep = workOfStep(game);

    const fork = game.fork(game.moves);
    // Chance breaks ties, and more as a standoff goes on, so that two snakes do not circle in step.
    const bonuses = new Map(
      turns.map((turn) => [turn, this.random() * hungryMoves * NOISE_PER_HUNGRY_MOVE]),
    );
    for (this.depth = 1; this.depth <= MAX_DEPTH && !this.isOutOfWork; this.depth++) {
      const { best, score } = this.searchRoot(fork, turns, bonuses);
      turns = withFirst(turns, best);
      if (score > WIN / 2) break;
    }
    return turns[0];
  }

  /** The search of one move ahead always runs to its end. */
  private get isOutOfWork(): boolean {
    return this.workLeft <= 0 && this.depth > 1;
  }

  private findOpponents(): number[] {
    const { game, player } = this;
    const distances = this.evaluation.territory.distancesToRivals(player);
    return [...distances.keys()]
      .filter((rival) => rival !== player && game.snakes[rival].alive)
      .sort((a, b) => distances[a] - distances[b] || a - b)
      .filter((rival, rank) => rank === 0 || distances[rival] <= CLOSE_DISTANCE);
  }

  /** The best of the turns that it finishes. The first is the best so far, so a part will do. */
  private searchRoot(
    fork: Game,
    turns: Direction[],
    bonuses: Map<Direction, number>,
  ): { best: Direction; score: number } {
    let result = { best: turns[0], score: -Infinity };
    const replies = this.prepareReplies(fork);
    for (const turn of turns) {
      const bonus = bonuses.get(turn) ?? 0;
      const alpha = result.score - bonus;
      const score = this.minimize(fork, turn, replies, undefined, alpha, Infinity);
      if (this.isOutOfWork) break;
      if (score > alpha) result = { best: turn, score: score + bonus };
    }
    return result;
  }

  /** The score of a position, after my best turn if the search goes on from it. */
  private maximize(fork: Game, mealMove: number | undefined, alpha: number, beta: number): number {
    const { evaluation, game, player } = this;
    const outcome = evaluation.outcome(fork);
    if (outcome !== undefined) return outcome;
    const move = fork.moves - game.moves;
    if (fork.snakes[player].meals > game.snakes[player].meals) mealMove ??= move;
    if (move === this.depth) {
      const score = evaluation.score(fork, mealMove);
      this.workLeft -= evaluation.work;
      return score;
    }
    const replies = this.prepareReplies(fork);
    let best = -Infinity;
    for (const turn of this.turnsOf(fork, player)) {
      const score = this.minimize(fork, turn, replies, mealMove, Math.max(alpha, best), beta);
      if (score > best) {
        best = score;
        this.bestTurns.set(headOf(fork, player), turn);
      }
      if (best >= beta || this.isOutOfWork) break;
    }
    return best;
  }

  /** The score of my turn after the reply that is worst for me. It moves the worst reply to the front. */
  private minimize(
    fork: Game,
    turn: Direction,
    replies: Reply[],
    mealMove: number | undefined,
    alpha: number,
    beta: number,
  ): number {
    let worst = Infinity;
    for (let index = 0; index < replies.length && worst > alpha && !this.isOutOfWork; index++) {
      const reply = replies[index];
      const next = fork.clone();
      next.turn(turn, this.player);
      next.turn(reply.direction, reply.player);
      next.step();
      const newWalls = Math.max(0, fork.openCells - next.openCells);
      this.workLeft -= this.workPerStep + WORK_PER_NEW_WALL * newWalls;
      const score = this.maximize(next, mealMove, alpha, Math.min(beta, worst));
      if (score >= worst) continue;
      worst = score;
      replies[index] = replies[0];
      replies[0] = reply;
      this.bestTurns.set(headOf(fork, reply.player), reply.direction);
    }
    return worst;
  }

  /** Turns every rival towards food, and returns the ways in which one of them may differ from that. */
  private prepareReplies(fork: Game): Reply[] {
    const replies: Reply[] = [];
    let likely!: Reply;
    fork.snakes.forEach(({ alive }, player) => {
      if (!alive || player === this.player) return;
      likely = { player, direction: turnTowardsFood(fork, player) };
      fork.turn(likely.direction, player);
    });
    for (const player of this.opponents) {
      if (!fork.snakes[player].alive) continue;
      // The move in which all head for food is needed only once.
      const repeated = replies.length > 0 ? fork.snakes[player].facing : undefined;
      for (const direction of this.turnsOf(fork, player))
        if (direction !== repeated) replies.push({ player, direction });
    }
    return replies.length > 0 ? replies : [likely];
  }

  private turnsOf(game: GameView, player: number): Direction[] {
    return withFirst(safeTurns(game, player), this.bestTurns.get(headOf(game, player)));
  }
}

function headOf(game: GameView, player: number): number {
  return cellToIndex(game, game.snakes[player].head);
}

function withFirst(turns: Direction[], first: Direction | undefined): Direction[] {
  if (!first || turns.indexOf(first) < 1) return turns;
  return [first, ...turns.filter((turn) => turn !== first)];
}

/** A snake with no safe turn goes straight on. */
function safeTurns(game: GameView, player: number): Direction[] {
  const turns = directions.filter((turn) => game.isSafe(turn, player));
  return turns.length > 0 ? turns : [game.snakes[player].heading];
}

function turnTowardsFood(game: GameView, player: number): Direction {
  const { head, heading } = game.snakes[player];
  let best = heading;
  let least = Infinity;
  for (const turn of safeTurns(game, player)) {
    const cell = game.next(head, turn) ?? head;
    for (const food of game.food) {
      const distance = manhattanDistance(cell, food);
      if (distance >= least) continue;
      best = turn;
      least = distance;
    }
  }
  return best;
}

/** What it takes to copy this game and make a move in it. */
function workOfStep({ width, height, snakes, activeModes, food, items }: GameView): number {
  return (
    (width * height) / CELLS_COPIED_PER_WORK +
    WORK_PER_SNAKE * snakes.length +
    WORK_PER_MODE * activeModes.length +
    WORK_PER_ITEM * (food.length + items.length)
  );
}
