import { type Direction, directions, type Game, type GameView } from '../engine/index.js';
import { isHarmed } from './advice.js';
import { manhattanDistance } from './distances.js';
import { Evaluation, type Line, WIN } from './evaluation.js';
import type { FoodCost } from './food-cost.js';
import type { Terrain } from './terrain.js';
import { type Budget, WORK_PER_NEW_WALL, workOfStep } from './work.js';

const MAX_DEPTH = 14;
/** A foraging snake looks so many times the square root of its steps ahead. The rest are for other lines. */
const FORAGING_DEPTH_FACTOR = 1.35;
/** With few steps it still looks up to this far, since long lines find more meals and traps than short ones. */
const USEFUL_DEPTH = 8;
/** Looking one move ahead in a fight takes up to three turns times three replies. */
const MIN_FIGHT_STEPS = 9;
/** Beside the nearest rival, those within so many steps are searched too. */
const CLOSE_DISTANCE = 5;

const START: Line = { mealMove: undefined, wasHarmed: false };

/** A first turn, and what to add to its score. */
export interface Choice {
  readonly turn: Direction;
  readonly bonus: number;
}

/** A turn for one rival. */
interface Reply {
  readonly player: number;
  readonly direction: Direction;
}

/**
 * Best-reply search on forks of the real game, with alpha-beta pruning and iterative deepening. On each
 * move one opponent sees my turn and gives the reply that is worst for me. With no opponents it is a
 * branch-and-bound search for the next meal. The engine makes the moves, so it knows no mode's rules.
 */
export class Search {
  private readonly game: GameView;
  private readonly player: number;
  private readonly terrain: Terrain;
  private readonly foodCost: FoodCost;
  private readonly budget: Budget;
  private readonly evaluation: Evaluation;
  /** By a head's cell: the turn that was last best there. Trying it first prunes the most. */
  private readonly bestTurns = new Map<number, Direction>();
  /** The places that a foraging snake has been in. Two ways to one place count as the same. */
  private readonly places = new Set<number>();
  /** The rivals whose replies are searched, nearest first. */
  private opponents: number[] = [];
  private workPerStep = 0;
  /** The search stops trying other turns when only so much work is left. */
  private reservedWork = 0;
  /** How many moves ahead the current search looks. */
  private depth = 0;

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
    this.evaluation = new Evaluation(game, player, terrain, foodCost, budget);
  }

  /** The best turn if rivals only dodge. The first choice stands if the work is not enough for one move. */
  forage(choices: readonly Choice[]): Direction {
    const { game, budget } = this;
    const steps = this.affordableSteps();
    if (steps < 1) return choices[0].turn;
    this.evaluation.beginForaging();
    this.opponents = [];
    const fork = game.fork(game.moves);
    const replies = this.prepareReplies(fork);
    let best = { turn: choices[0].turn, score: -Infinity };
    const workBeforeRanking = budget.left;
    const ranked = choices
      .map(({ turn, bonus }) => ({
        turn,
        bonus,
        ceiling: bonus + this.ceilingOf(fork, turn, START),
      }))
      .sort((a, b) => b.ceiling - a.ceiling);
    // Each move of a line ranks its turns too, which in some modes takes more than the move.
    const lineMoves = budget.left / (this.workPerStep + workBeforeRanking - budget.left);
    this.depth = foragingDepth(steps, lineMoves);
    for (const { turn, bonus, ceiling } of ranked) {
      if (ceiling <= best.score) break;
      const alpha = best.score - bonus;
      // With no opponent, the best line so far is a lower bound, so a choice may be left unfinished.
      this.reservedWork = budget.left / 2;
      this.places.clear();
      const score = this.minimize(fork, turn, replies, START, alpha, Infinity);
      if (score > alpha) best = { turn, score: score + bonus };
    }
    return best.turn;
  }

  /**
   * The best turn against the worst replies, leaving `reservedWork` unspent. `undefined` if no rival is
   * in reach, or the work is too little.
   */
  fight(
    choices: readonly Choice[],
    hungryMoves: number,
    reservedWork: number,
  ): Direction | undefined {
    const { game } = this;
    if (this.affordableSteps() < MIN_FIGHT_STEPS) return undefined;
    const distances = this.evaluation.beginFight(hungryMoves);
    this.opponents = [...distances.keys()]
      .filter((rival) => distances[rival] < Infinity)
      .sort((a, b) => distances[a] - distances[b] || a - b)
      .filter((rival, rank) => rank === 0 || distances[rival] <= CLOSE_DISTANCE);
    if (this.opponents.length === 0) return undefined;
    this.bestTurns.clear();
    this.reservedWork = reservedWork;
    const fork = game.fork(game.moves);
    let ranked = choices;
    for (this.depth = 1; this.depth <= MAX_DEPTH && !this.isOutOfWork; this.depth++) {
      const { best, score } = this.fightAtDepth(fork, ranked);
      ranked = withFirst(ranked, best);
      if (score > WIN / 2) break;
    }
    return ranked[0].turn;
  }

  private get isOutOfWork(): boolean {
    return this.budget.left < this.reservedWork;
  }

  private affordableSteps(): number {
    this.workPerStep = workOfStep(this.game, this.terrain.itemCount);
    return Math.max(0, this.budget.left) / this.workPerStep;
  }

  /** The best of the choices that it finishes. The first is the best so far, so a part will do. */
  private fightAtDepth(fork: Game, choices: readonly Choice[]): { best: Choice; score: number } {
    let result = { best: choices[0], score: -Infinity };
    const replies = this.prepareReplies(fork);
    for (const choice of choices) {
      const alpha = result.score - choice.bonus;
      const score = this.minimize(fork, choice.turn, replies, START, alpha, Infinity);
      if (this.isOutOfWork) break;
      if (score > alpha) result = { best: choice, score: score + choice.bonus };
    }
    return result;
  }

  /** The score of a position, after my best turn if the search goes on from it. */
  private maximize(fork: Game, before: Line, alpha: number, beta: number): number {
    const { evaluation, player } = this;
    const outcome = evaluation.outcome(fork);
    if (outcome !== undefined) return outcome;
    const move = fork.moves - this.game.moves;
    const line = {
      mealMove: before.mealMove ?? (this.foodCost.hasArrived(fork) ? move : undefined),
      wasHarmed: before.wasHarmed || isHarmed(fork, player),
    };
    if (this.opponents.length === 0 && !this.isNewPlace(fork, line)) return -Infinity;
    if (move === this.depth) return evaluation.score(fork, line);
    const replies = this.prepareReplies(fork);
    // With no safe turn it crashes on the next move, but so may an opponent.
    let best = move - WIN;
    for (const { turn, ceiling } of this.turnsToTry(fork, line)) {
      if (ceiling <= Math.max(alpha, best)) break;
      if (this.opponents.length === 0 && !fork.isSafe(turn, player)) continue;
      const score = this.minimize(fork, turn, replies, line, Math.max(alpha, best), beta);
      if (score > best) {
        best = score;
        this.bestTurns.set(this.headOf(fork, player), turn);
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
    line: Line,
    alpha: number,
    beta: number,
  ): number {
    if (replies.length === 0) return this.maximize(this.play(fork, turn), line, alpha, beta);
    let worst = Infinity;
    for (let index = 0; index < replies.length && worst > alpha && !this.isOutOfWork; index++) {
      const reply = replies[index];
      const score = this.maximize(this.play(fork, turn, reply), line, alpha, Math.min(beta, worst));
      if (score >= worst) continue;
      worst = score;
      replies[index] = replies[0];
      replies[0] = reply;
      this.bestTurns.set(this.headOf(fork, reply.player), reply.direction);
    }
    return worst;
  }

  private play(fork: Game, turn: Direction, reply?: Reply): Game {
    const next = fork.clone();
    next.turn(turn, this.player);
    if (reply) next.turn(reply.direction, reply.player);
    next.step();
    const newWalls = Math.max(0, fork.openCells - next.openCells);
    this.budget.left -= this.workPerStep + WORK_PER_NEW_WALL * newWalls;
    return next;
  }

  /** My turns, the most promising first, each with a score that it is not expected to beat. */
  private turnsToTry(fork: Game, line: Line): { turn: Direction; ceiling: number }[] {
    if (this.opponents.length > 0)
      return this.turnsOf(fork, this.player).map((turn) => ({ turn, ceiling: Infinity }));
    const { heading, restMoves } = fork.snakes[this.player];
    const turns = restMoves > 0 ? [heading] : turnsFrom[heading];
    return turns
      .map((turn) => ({ turn, ceiling: this.ceilingOf(fork, turn, line) }))
      .sort((a, b) => b.ceiling - a.ceiling);
  }

  /** What a foraging snake would score after this turn, if nothing went wrong. */
  private ceilingOf(fork: Game, turn: Direction, line: Line): number {
    const { foodCost, player } = this;
    let { mealMove } = line;
    if (mealMove === undefined) {
      const { head, restMoves } = fork.snakes[player];
      const ahead = fork.next(head, turn);
      // Only the engine knows what a step onto a food does: it may push it, or crash.
      const after = ahead && fork.at(ahead) === 'food' ? this.play(fork, turn) : undefined;
      let moves = restMoves;
      if (!after) moves += foodCost.from(fork, ahead);
      else if (!foodCost.hasArrived(after)) moves = foodCost.from(after, after.snakes[player].head);
      mealMove = fork.moves - this.game.moves + 1 + moves;
    }
    return this.evaluation.scoreLine(mealMove, line.wasHarmed);
  }

  private isNewPlace(fork: Game, { mealMove }: Line): boolean {
    const move = fork.moves - this.game.moves;
    const pose =
      this.headOf(fork, this.player) * 4 + directions.indexOf(fork.snakes[this.player].heading);
    const place = (pose * 2 + (mealMove === undefined ? 0 : 1)) * this.depth + move - 1;
    return this.places.size < this.places.add(place).size;
  }

  /** Gives every rival its likely turn, and returns the ways in which an opponent may answer. */
  private prepareReplies(fork: Game): Reply[] {
    const replies: Reply[] = [];
    fork.snakes.forEach(({ alive, facing }, player) => {
      if (!alive || player === this.player) return;
      if (this.opponents.length > 0) fork.turn(turnTowardsFood(fork, player), player);
      else if (!fork.isSafe(facing, player)) fork.turn(safeTurns(fork, player)[0], player);
    });
    for (const player of this.opponents) {
      if (!fork.snakes[player].alive) continue;
      // The move in which all head for food is needed only once.
      const repeated = replies.length > 0 ? fork.snakes[player].facing : undefined;
      for (const direction of this.turnsOf(fork, player))
        if (direction !== repeated) replies.push({ player, direction });
    }
    return replies;
  }

  private turnsOf(fork: GameView, player: number): readonly Direction[] {
    return withFirst(safeTurns(fork, player), this.bestTurns.get(this.headOf(fork, player)));
  }

  private headOf(fork: GameView, player: number): number {
    return this.terrain.grid.indexOf(fork.snakes[player].head);
  }
}

/** By heading: straight on, and to either side. */
const turnsFrom: Record<Direction, readonly Direction[]> = {
  right: ['right', 'down', 'up'],
  down: ['down', 'left', 'right'],
  left: ['left', 'up', 'down'],
  up: ['up', 'right', 'left'],
};

/** `steps` is how many moves the work allows in all, and `lineMoves` how long one line could be. */
function foragingDepth(steps: number, lineMoves: number): number {
  const depth = Math.max(
    FORAGING_DEPTH_FACTOR * Math.sqrt(steps),
    Math.min(USEFUL_DEPTH, lineMoves),
  );
  return Math.floor(Math.min(MAX_DEPTH, depth));
}

function withFirst<T>(list: readonly T[], first: T | undefined): readonly T[] {
  if (first === undefined || list.indexOf(first) < 1) return list;
  return [first, ...list.filter((other) => other !== first)];
}

/** A snake that has no safe turn, or is resting, goes straight on. */
export function safeTurns(game: GameView, player: number): Direction[] {
  const { heading, restMoves } = game.snakes[player];
  const turns = restMoves > 0 ? [] : turnsFrom[heading].filter((turn) => game.isSafe(turn, player));
  return turns.length > 0 ? turns : [heading];
}

/** The safe step that gets nearest to a food. It takes no search. */
export function turnTowardsFood(game: GameView, player: number): Direction {
  const { head, heading } = game.snakes[player];
  let best = heading;
  let least = Infinity;
  for (const turn of safeTurns(game, player)) {
    const cell = game.next(head, turn) ?? head;
    for (const food of game.food) {
      const distance = manhattanDistance(game, cell, food);
      if (distance >= least) continue;
      best = turn;
      least = distance;
    }
  }
  return best;
}
