// The bots of an arena. Each has a character, sees only what is near, and is slow to react, as a person is.
import {
  type Cell,
  type Direction,
  directions,
  type GameView,
  type Grid,
  gridOf,
  leaderOf,
  offsets,
  opposite,
  type Pilot,
  type Snake,
  stepsBetween,
} from '../engine/index.js';
import { type Character, characters } from './characters.js';
import { createRandom } from './random.js';

// What speaks against a turn, in steps of a detour.
const CRASH = 1000;
const DEAD_END = 300;
const HEAD_ON = 8;
const NEAR_HEAD = 3;
const SHORT_RUN = 3;
const TURNING = 0.4;

/** It cuts in at most so many cells ahead of its prey's head. */
const MAX_LEAD = 5;
/** It is in the mood to hunt, or to eat, for about so many moves. */
const MOOD_MOVES = 40;
/** It sees the crown so many times as far as any other head, as on a map. */
const CROWN_SIGHT = 2.5;
/** A shorter snake neither hunts nor dashes. */
const MIN_LENGTH = 8;

export class CrowdBot implements Pilot {
  readonly #game: GameView;
  readonly #grid: Grid;
  readonly #player: number;
  readonly #snake: Snake;
  readonly #character: Character;
  readonly #random: () => number;
  #food: Cell | undefined;
  /** Where it goes while it sees no food. */
  #roamsTo: Cell | undefined;
  /** The snake that it is cutting off just now. */
  #prey: Snake | undefined;
  #mood: 'eat' | 'hunt' | 'crown' = 'eat';
  #moodEndsOn = 0;
  /** Whether the second cell ahead was clear before the last move. */
  #wasClear = false;
  /** How far it had come when it was last asked. */
  #distance = -1;
  #boosts = false;

  constructor(game: GameView, player: number, character = characters[player % characters.length]) {
    this.#game = game;
    this.#grid = gridOf(game);
    this.#player = player;
    this.#snake = game.snakes[player];
    this.#character = character;
    this.#random = createRandom(player);
  }

  next(): Direction {
    const { heading, head, alive, restMoves } = this.#snake;
    this.#boosts = false;
    if (!alive || restMoves > 0) return heading;
    if (this.#isCaughtOut()) return heading;
    const target = this.#chooseTarget();
    let best = { turn: heading, cost: Infinity };
    for (const turn of directions) {
      const cost = turn === opposite(heading) ? Infinity : this.#costOf(turn, target);
      if (cost < best.cost) best = { turn, cost };
    }
    this.#wasClear = this.#isClear(this.#stepsFrom(head, best.turn, 2));
    this.#boosts = best.cost < DEAD_END && this.#wantsToDash(best.turn, target);
    return best.turn;
  }

  boosts(): boolean {
    return this.#boosts;
  }

  /** Whether it goes straight on unawares: by a lapse, or since something has only just come into its way. */
  #isCaughtOut(): boolean {
    const { lapse, surprise } = this.#character;
    const { head, heading, protectedMoves, distance } = this.#snake;
    const hasStopped = distance === this.#distance;
    this.#distance = distance;
    if (protectedMoves > 0) return false;
    if (hasStopped) return this.#random() < surprise;
    if (!this.#game.isSafe(heading, this.#player)) return this.#wasClear;
    // It dawdles only in the open.
    const ahead = this.#stepsFrom(head, heading, 2);
    return (
      this.#random() < lapse && this.#isClear(ahead) && this.#riskFromHeads(ahead as Cell) === 0
    );
  }

  #chooseTarget(): Cell {
    const { moves, width, height } = this.#game;
    if (moves >= this.#moodEndsOn) this.#changeMood();
    const attack = this.#findAttack();
    if (attack) return attack;
    if (!this.#food || this.#game.at(this.#food) !== 'food' || moves % 6 === this.#player % 6)
      this.#food = this.#chooseFood();
    if (this.#food) return this.#food;
    if (!this.#roamsTo || stepsBetween(this.#snake.head, this.#roamsTo) <= 2)
      this.#roamsTo = {
        x: Math.floor(this.#random() * width),
        y: Math.floor(this.#random() * height),
      };
    return this.#roamsTo;
  }

  #changeMood(): void {
    const { hunting, ambition } = this.#character;
    this.#moodEndsOn = this.#game.moves + MOOD_MOVES * (0.5 + this.#random());
    // The place may be out of reach.
    this.#roamsTo = undefined;
    if (this.#random() < ambition) this.#mood = 'crown';
    else this.#mood = this.#random() < hunting ? 'hunt' : 'eat';
  }

  /** A cell at which it can cut a snake off, or else the way to the leader. */
  #findAttack(): Cell | undefined {
    const game = this.#game;
    const own = this.#snake;
    this.#prey = undefined;
    if (this.#mood === 'eat' || own.length < MIN_LENGTH) return undefined;
    const isWithin = (snake: Snake | undefined, reach: number): snake is Snake =>
      snake?.alive === true &&
      snake !== own &&
      snake.protectedMoves === 0 &&
      stepsBetween(own.head, snake.head) <= reach;
    const leader = this.#mood === 'crown' ? game.snakes[leaderOf(game) ?? -1] : undefined;
    const goesForLeader = isWithin(leader, CROWN_SIGHT * this.#character.sight);
    for (const snake of goesForLeader ? [leader] : game.snakes) {
      const point = isWithin(snake, 2 * MAX_LEAD) && this.#cutOffPoint(snake);
      if (!point) continue;
      this.#prey = snake;
      return point;
    }
    return goesForLeader ? this.#stepsFrom(leader.head, leader.heading, MAX_LEAD) : undefined;
  }

  /** The first cell of the prey's way that it can get to just before the prey does, from the side. */
  #cutOffPoint({ head, heading }: Snake): Cell | undefined {
    const own = this.#snake.head;
    const { x, y } = offsets[heading];
    if ((own.x - head.x) * y === (own.y - head.y) * x) return undefined;
    const pace = this.#snake.dashMoves > 0 ? 2 : 1;
    for (let lead = 2; lead <= MAX_LEAD; lead++) {
      const cell = { x: head.x + x * lead, y: head.y + y * lead };
      if (stepsBetween(own, cell) <= (lead - 1) * pace && this.#isClear(cell)) return cell;
    }
    return undefined;
  }

  /** The nearest in sight, where one that is worth more seems nearer. */
  #chooseFood(): Cell | undefined {
    const { head } = this.#snake;
    const { sight, greed } = this.#character;
    let best: Cell | undefined;
    let least = sight;
    for (const food of this.#game.food) {
      const steps = stepsBetween(head, food) / (food.points === undefined ? 1 : greed);
      if (steps >= least || food.isSolid) continue;
      best = food;
      least = steps;
    }
    return best;
  }

  #costOf(turn: Direction, target: Cell): number {
    const { head, heading, length } = this.#snake;
    const { foresight, caution } = this.#character;
    const cell = this.#game.next(head, turn);
    if (!cell || !this.#game.isSafe(turn, this.#player)) return CRASH;
    const wanted = Math.min(foresight, length + 4);
    const shortfall = 1 - this.#roomFrom(cell, wanted) / wanted;
    return (
      stepsBetween(cell, target) +
      (turn === heading ? 0 : TURNING) +
      (shortfall > 0 ? DEAD_END * (1 + shortfall) : 0) +
      caution *
        (this.#riskFromHeads(cell) + (this.#isClear(this.#game.next(cell, turn)) ? 0 : SHORT_RUN)) +
      this.#random() * 0.1
    );
  }

  /** A flood fill that stops at so many cells. They are few, so it needs no `Terrain` of the whole board. */
  #roomFrom(start: Cell, wanted: number): number {
    const grid = this.#grid;
    const found = [grid.indexOf(start)];
    for (let next = 0; next < found.length && found.length < wanted; next++) {
      for (let direction = 0; direction < 4; direction++) {
        const cell = grid.neighbour(found[next], direction);
        if (cell !== grid.outside && !found.includes(cell) && this.#isClear(grid.cellAt(cell)))
          found.push(cell);
      }
    }
    return Math.min(found.length, wanted);
  }

  /** A head that would win the meeting can step there too, or any head is about to pass close by. */
  #riskFromHeads(cell: Cell): number {
    const own = this.#snake;
    let risk = 0;
    for (const rival of this.#game.snakes) {
      const steps = stepsBetween(rival.head, cell);
      if (steps > 3 || rival === own || !rival.alive || rival.protectedMoves > 0) continue;
      if (steps === 1 && rival.length >= own.length) risk += HEAD_ON;
      const ahead = this.#stepsFrom(rival.head, rival.heading, 1);
      if (ahead && rival !== this.#prey && stepsBetween(ahead, cell) <= 1) risk += NEAR_HEAD;
    }
    return risk;
  }

  #wantsToDash(turn: Direction, target: Cell): boolean {
    const { head, length, dashMoves } = this.#snake;
    if (length < MIN_LENGTH || dashMoves > 0 || this.#random() >= this.#character.dashing)
      return false;
    const { x, y } = offsets[turn];
    const ahead = (target.x - head.x) * x + (target.y - head.y) * y;
    const isWorthIt = ahead >= (this.#prey ? 3 : 6);
    return isWorthIt && this.#isClear(this.#stepsFrom(head, turn, 3));
  }

  #stepsFrom(start: Cell, heading: Direction, steps: number): Cell | undefined {
    let cell: Cell | undefined = start;
    for (let step = 0; cell && step < steps; step++) cell = this.#game.next(cell, heading);
    return cell;
  }

  #isClear(cell: Cell | undefined): boolean {
    const content = cell && this.#game.at(cell);
    return content === 'free' || content === 'food';
  }
}
