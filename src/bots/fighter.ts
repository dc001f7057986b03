import {
  type Cell,
  type Direction,
  directions,
  type GameView,
  type Pilot,
  type Snake,
} from '../engine/index.js';
import { BLOCKED, backOf, createDice, Field, numberOf } from './field.js';
import { Territory } from './territory.js';

const [ME, FOE] = [0, 1];

/** What things are worth, in cells of territory. */
const WIN = 100_000;
const DRAW = -WIN / 2;
const TRAPPED = 2000;
const LENGTH = 60;
const FOOD_IN_REACH = 40;

/** Within so many cells of the foe it looks one move further ahead. */
const CLOSE = 6;

const distance = (a: Cell, b: Cell): number => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

/**
 * Fights the nearest snake for space. It looks a few moves ahead, expects the worst answer to each,
 * and judges a position by who gets to more cells first, by length, and by who has the food.
 */
export class Fighter implements Pilot {
  private readonly game: GameView;
  private readonly player: number;
  private readonly field: Field;
  private readonly territory: Territory;
  private readonly hasFood: Uint8Array;
  private readonly roll: () => number;
  /** For me and the foe, in the position that the search is at. */
  private readonly heads = new Int32Array(2);
  private readonly lengths = new Int32Array(2);
  /** Cells that a tail stays on for one move more. */
  private lag = 0;

  constructor(game: GameView, player: number) {
    this.game = game;
    this.player = player;
    this.field = new Field(game);
    this.territory = new Territory(this.field.steps);
    this.hasFood = new Uint8Array(game.width * game.height);
    this.roll = createDice(player);
  }

  next(): Direction {
    const { game, player, field } = this;
    const me = game.snakes[player];
    const away = ({ head }: Snake): number => distance(head, me.head);
    const [foe, ...bystanders] = game.snakes
      .filter((snake) => snake !== me && snake.alive)
      .sort((a, b) => away(a) - away(b));
    if (!foe) return me.heading;
    this.survey(me, foe, bystanders);

    const depth = away(foe) <= CLOSE ? 3 : 2;
    const nearestFood = (cell: Cell): number =>
      Math.min(...game.food.map((food) => distance(food, cell)));
    let best = me.heading;
    let bestValue = -Infinity;
    directions.forEach((direction, index) => {
      if (!game.isSafe(direction, player)) return;
      const cell = field.steps[this.heads[ME] * 4 + index];
      // Of equal moves: the one towards the food, which may be past the horizon.
      const taste = this.roll() / 100 - nearestFood(game.next(me.head, direction) as Cell) / 10;
      const value =
        taste +
        this.worstAnswer(cell, index, backOf(foe.heading), 1, depth, bestValue - taste, Infinity);
      if (value > bestValue) [best, bestValue] = [direction, value];
    });
    return best;
  }

  private survey(me: Snake, foe: Snake, bystanders: Snake[]): void {
    const { game, field, hasFood } = this;
    field.survey();
    for (const { head, length } of bystanders) {
      const first = numberOf(game, head) * 4;
      for (const cell of field.steps.subarray(first, first + 4)) {
        if (cell !== BLOCKED && length >= me.length)
          field.freeAt[cell] = Math.max(field.freeAt[cell], 2);
      }
    }
    hasFood.fill(0);
    for (const cell of game.food) hasFood[numberOf(game, cell)] = 1;
    this.heads.set([me, foe].map(({ head }) => numberOf(game, head)));
    this.lengths.set([me.length, foe.length]);
    this.lag = game.tail === 'solid' ? 1 : 0;
  }

  private isOpen(cell: number, move: number): boolean {
    // Past the first move a tail may have stayed for a food, so it is given one move's grace.
    return cell !== BLOCKED && this.field.freeAt[cell] <= Math.max(1, move - 1);
  }

  /** The value of my step to `mine`, if the foe answers it as badly for me as it can. Alpha-beta. */
  private worstAnswer(
    mine: number,
    direction: number,
    foesBack: number,
    move: number,
    depth: number,
    floor: number,
    ceiling: number,
  ): number {
    const { heads, lengths } = this;
    const iSurvive = this.isOpen(mine, move);
    let worst = iSurvive ? WIN - move : DRAW;
    for (let answer = 0; answer < 4 && worst > floor; answer++) {
      const theirs = this.field.steps[heads[FOE] * 4 + answer];
      if (answer === foesBack || !this.isOpen(theirs, move)) continue;
      if (!iSurvive) return move - WIN;
      const lead = lengths[ME] - lengths[FOE];
      const swaps = mine === heads[FOE] && theirs === heads[ME];
      let value = swaps || lead === 0 ? DRAW : Math.sign(lead) * (WIN - move);
      if (theirs !== mine && !swaps) {
        const undoMine = this.enter(ME, mine, move);
        const undoTheirs = this.enter(FOE, theirs, move);
        value =
          move === depth
            ? this.judge(move)
            : this.bestStep(
                direction ^ 2,
                answer ^ 2,
                move + 1,
                depth,
                floor,
                Math.min(ceiling, worst),
              );
        undoTheirs();
        undoMine();
      }
      worst = Math.min(worst, value);
    }
    return worst;
  }

  private bestStep(
    myBack: number,
    foesBack: number,
    move: number,
    depth: number,
    floor: number,
    ceiling: number,
  ): number {
    let best = -Infinity;
    for (let direction = 0; direction < 4 && best < ceiling; direction++) {
      if (direction === myBack) continue;
      const cell = this.field.steps[this.heads[ME] * 4 + direction];
      best = Math.max(
        best,
        this.worstAnswer(cell, direction, foesBack, move, depth, Math.max(floor, best), ceiling),
      );
    }
    return best;
  }

  /** Returns a way to take the step back. */
  private enter(side: number, cell: number, move: number): () => void {
    const { heads, lengths, hasFood } = this;
    const { freeAt } = this.field;
    const head = heads[side];
    const wasFreeAt = freeAt[cell];
    const food = hasFood[cell];
    heads[side] = cell;
    lengths[side] += food;
    hasFood[cell] = 0;
    freeAt[cell] = move + lengths[side] + this.lag;
    return () => {
      heads[side] = head;
      lengths[side] -= food;
      hasFood[cell] = food;
      freeAt[cell] = wasFreeAt;
    };
  }

  private judge(move: number): number {
    const { territory, lengths } = this;
    const { cells, movesToFood } = territory;
    territory.divide(
      this.heads,
      lengths[ME] > lengths[FOE] ? ME : FOE,
      move,
      this.field.freeAt,
      this.hasFood,
    );
    const worth = (side: number): number =>
      cells[side] / 4 +
      LENGTH * lengths[side] +
      (movesToFood[side] ? Math.max(0, FOOD_IN_REACH - movesToFood[side] * 1.5) : 0) -
      TRAPPED * Math.max(0, 1 - cells[side] / (lengths[side] + 2));
    return worth(ME) - worth(FOE);
  }
}
