import type { Cell } from './geometry.js';
import type { Item } from './types.js';
import { type Meter, WORK } from './work.js';

const NONE: readonly never[] = Object.freeze([]);

/** More than any board has cells, so that a move and a cell fit in one number. */
const CELLS = 2 ** 20;

type Metered = { readonly meter: Meter | undefined };

type Fields = Record<string, unknown>;

const isPlaceOrKind = (name: string): boolean => name === 'x' || name === 'y' || name === 'kind';

/**
 * An item on this cell, with the fields of an `old` one and then those of the `change`, where
 * `undefined` takes one away. A `lifetime` with no `until` counts from this move.
 */
export function itemOf({ x, y }: Cell, old: Item | undefined, change: object, move: number): Item {
  const fields = change as Fields;
  const item: Fields = { x, y, kind: fields.kind ?? old?.kind };
  if (old) {
    for (const name in old) {
      if (isPlaceOrKind(name)) continue;
      const value = name in fields ? fields[name] : (old as object as Fields)[name];
      if (value !== undefined) item[name] = value;
    }
  }
  for (const name in fields) {
    const value = fields[name];
    if (value === undefined || isPlaceOrKind(name)) continue;
    if (name === 'lifetime' && fields.until === undefined) item.until = move + (value as number);
    item[name] = value;
  }
  return Object.freeze(item) as object as Item;
}

/** Items by their cells. Nothing here but `list` takes much longer for a larger number of them. */
export class ItemTable {
  size = 0;
  /** It is made when it is first needed, since most games have no items. */
  private byCell: Map<number, Item> | undefined = undefined;
  /** `until * CELLS + cell` for each item that has had an end, in rising order. */
  private ends: readonly number[] = NONE;
  /** Bots copy many games, so a copy shares those two until either side changes. */
  private isShared = false;
  private cached: readonly Item[] | undefined = NONE;
  /** No item ends before this move. */
  private nextEnd = Infinity;
  /** Truly private, or a game could not be written as JSON. */
  readonly #game: Metered;

  constructor(game: Metered, original?: ItemTable) {
    this.#game = game;
    if (!original?.byCell) return;
    this.size = original.size;
    this.byCell = original.byCell;
    this.ends = original.ends;
    this.nextEnd = original.nextEnd;
    this.cached = original.cached;
    this.isShared = original.isShared = true;
  }

  /** Oldest first. It is the same list until something changes. */
  get list(): readonly Item[] {
    this.#game.meter?.add(this.size * WORK.look);
    this.cached ??= Object.freeze([...(this.byCell?.values() ?? [])]);
    return this.cached;
  }

  at<T extends Item = Item>(cell: number): T | undefined {
    return this.size === 0 ? undefined : (this.byCell?.get(cell) as T | undefined);
  }

  set(cell: number, item: Item): void {
    this.#game.meter?.add(WORK.change);
    this.size = this.toChange().set(cell, item).size;
    if (item.until === undefined) return;
    const ends = this.ends as number[];
    const end = item.until * CELLS + cell;
    // An insertion sort, in which most new items belong at the end.
    let index = ends.push(end) - 1;
    for (; index > 0 && ends[index - 1] > end; index--) ends[index] = ends[index - 1];
    ends[index] = end;
    this.#game.meter?.add((ends.length - index) * WORK.look);
    this.nextEnd = Math.min(this.nextEnd, item.until);
  }

  delete(cell: number): Item | undefined {
    const item = this.at(cell);
    if (!item) return undefined;
    this.toChange().delete(cell);
    this.size--;
    return item;
  }

  hasDue(move: number): boolean {
    return this.nextEnd <= move;
  }

  /** The cells whose items end with this move, in rising order. */
  takeDue(move: number): readonly number[] {
    this.toChange();
    const ends = this.ends as number[];
    const cells: number[] = [];
    let due = 0;
    for (; due < ends.length && ends[due] < (move + 1) * CELLS; due++) {
      const cell = ends[due] - move * CELLS;
      const isRepeated = cells.length > 0 && cells[cells.length - 1] === cell;
      if (cell >= 0 && !isRepeated && this.at(cell | 0)?.until === move) cells.push(cell | 0);
    }
    // The rest are moved up as one block, which is far quicker than a look at each.
    this.#game.meter?.add((ends.length >> 4) * WORK.look);
    ends.splice(0, due);
    this.nextEnd = ends.length > 0 ? Math.floor(ends[0] / CELLS) : Infinity;
    return cells;
  }

  private toChange(): Map<number, Item> {
    if (!this.byCell || this.isShared) {
      const byCell = new Map<number, Item>();
      for (const [cell, item] of this.byCell ?? NONE) byCell.set(cell, item);
      this.byCell = byCell;
      this.ends = [...this.ends];
      this.isShared = false;
    }
    this.cached = undefined;
    return this.byCell;
  }
}
