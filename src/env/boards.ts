// Each agent's board as one code a cell. Every kind of observation is made from these.
import { cellCodes as plainCodes } from '../bots/board-array.js';
import {
  FOOD,
  type GameEvent,
  type IndexedGame,
  type Item,
  PORTAL,
  SNAKE,
  WALL,
} from '../engine/index.js';

/** Those of `boardArray`, and one for a mode's item. The kinds that are named in `items` follow it. */
export const cellCodes = Object.freeze({ ...plainCodes, item: 8 });

/** By what a cell holds: its code, as this player sees it. */
function codesFor(player: number, snakes: number): Uint8Array {
  const codes = new Uint8Array(SNAKE + snakes).fill(cellCodes.rivalBody, SNAKE);
  codes[FOOD] = cellCodes.food;
  codes[WALL] = cellCodes.wall;
  codes[PORTAL] = cellCodes.portal;
  codes[SNAKE + player] = cellCodes.body;
  return codes;
}

function cellsChangedBy(event: GameEvent, { grid, snakes }: IndexedGame): number[] {
  if (event.type === 'spawn') return [grid.indexOf(event.cell)];
  if (event.type !== 'crash') return [];
  const snake = snakes[event.player];
  const body: number[] = [];
  for (let index = 0; index < snake.length; index++) body.push(snake.cellAt(index));
  return body;
}

export class Boards {
  /** One board after another, by agent. */
  readonly cells: Uint8Array;
  readonly area: number;
  private readonly codes: Uint8Array[];
  private readonly namedCodes: ReadonlyMap<string, number>;
  /** Each snake's head and tail, from before the move that is being made. */
  private readonly ends: Int32Array;

  constructor({ width, height, snakes }: IndexedGame, agents: number, items: readonly string[]) {
    this.area = width * height;
    this.cells = new Uint8Array(agents * this.area);
    this.codes = snakes.map((_, player) => codesFor(player, snakes.length));
    this.namedCodes = new Map(items.map((kind, index) => [kind, cellCodes.item + 1 + index]));
    this.ends = new Int32Array(snakes.length * 2);
  }

  draw(agent: number, game: IndexedGame, player: number): void {
    const { cells, area } = this;
    const { contents } = game;
    const codes = this.codes[player];
    const start = agent * area;
    for (let cell = 0; cell < area; cell++) cells[start + cell] = codes[contents[cell]];
    if (this.showsItems(game)) {
      for (const food of game.food) this.drawItem(start, game, food, cellCodes.food);
      for (const item of game.items) this.drawItem(start, game, item, cellCodes.item);
    }
    this.drawHeads(start, game, player);
  }

  /** Call before a move, and then `update` for each agent of that game. */
  noteEnds({ snakes }: IndexedGame): void {
    for (let player = 0; player < snakes.length; player++) {
      this.ends[player * 2] = snakes[player].headCell;
      this.ends[player * 2 + 1] = snakes[player].tailCell;
    }
  }

  /** With no modes, a move changes only the ends of the snakes, and what its events tell of. */
  update(agent: number, game: IndexedGame, player: number): void {
    if (this.showsItems(game)) {
      this.draw(agent, game, player);
      return;
    }
    const { cells, ends } = this;
    const { contents, events } = game;
    const codes = this.codes[player];
    const start = agent * this.area;
    for (let index = 0; index < ends.length; index++)
      cells[start + ends[index]] = codes[contents[ends[index]]];
    for (let index = 0; index < events.length; index++) {
      for (const cell of cellsChangedBy(events[index], game))
        cells[start + cell] = codes[contents[cell]];
    }
    this.drawHeads(start, game, player);
  }

  private showsItems(game: IndexedGame): boolean {
    return game.modes.length > 0 || this.namedCodes.size > 0;
  }

  /** A snake hides what lies under it. */
  private drawItem(start: number, game: IndexedGame, item: Item, plainCode: number): void {
    const cell = game.grid.indexOf(item);
    const content = game.contents[cell];
    if (cell === this.area || content >= SNAKE) return;
    const isHidden = plainCode === cellCodes.item && (content === FOOD || content === WALL);
    const code = isHidden ? this.cells[start + cell] : item.isSolid ? cellCodes.wall : plainCode;
    this.cells[start + cell] = this.namedCodes.get(item.kind) ?? code;
  }

  private drawHeads(start: number, { snakes }: IndexedGame, player: number): void {
    for (let other = 0; other < snakes.length; other++) {
      const { alive, headCell } = snakes[other];
      if (alive)
        this.cells[start + headCell] = other === player ? cellCodes.head : cellCodes.rivalHead;
    }
  }
}
