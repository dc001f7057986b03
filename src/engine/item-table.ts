import type { Item } from './types.js';

const NONE: readonly never[] = Object.freeze([]);

/** Items by their cells. Nothing here but `list` takes longer for a larger number of them. */
export class ItemTable {
  // Each is made when it is first needed, since most games have no items and bots copy many games.
  private byCell: Map<number, Item> | undefined = undefined;
  /** By move: the cells whose items may have had their time then. */
  private due: Map<number, readonly number[]> | undefined = undefined;
  private cached: readonly Item[] | undefined = NONE;

  constructor(original?: ItemTable) {
    if (!original?.byCell) return;
    this.byCell = new Map();
    for (const [cell, item] of original.byCell) this.byCell.set(cell, item);
    this.due = original.due && new Map(original.due);
    this.cached = original.cached;
  }

  get size(): number {
    return this.byCell?.size ?? 0;
  }

  /** Oldest first. It is the same list until something changes. */
  get list(): readonly Item[] {
    this.cached ??= Object.freeze([...(this.byCell?.values() ?? [])]);
    return this.cached;
  }

  at<T extends Item = Item>(cell: number): T | undefined {
    return this.byCell?.get(cell) as T | undefined;
  }

  set(cell: number, item: Item): void {
    const { until } = item;
    if (until !== undefined && until !== this.at(cell)?.until) {
      this.due ??= new Map();
      this.due.set(until, [...(this.due.get(until) ?? []), cell]);
    }
    this.byCell ??= new Map();
    this.byCell.set(cell, Object.freeze(item));
    this.cached = undefined;
  }

  /** Changes some fields of the item on a cell, if there is one. `undefined` takes a field away. */
  change<T extends Item>(cell: number, fields: { [Name in keyof T]?: T[Name] | undefined }): void {
    const item = this.at(cell);
    if (!item) return;
    const kept = Object.entries({ ...item, ...fields }).filter(([, value]) => value !== undefined);
    this.set(cell, Object.fromEntries(kept) as unknown as Item);
  }

  delete(cell: number): Item | undefined {
    const item = this.at(cell);
    if (item) this.cached = undefined;
    this.byCell?.delete(cell);
    return item;
  }

  /** The cells whose items end with this move, in an order that a restored game has too. */
  takeDue(move: number): readonly number[] {
    const cells = this.due?.get(move);
    if (!cells) return NONE;
    this.due?.delete(move);
    return [...new Set(cells)]
      .filter((cell) => this.at(cell)?.until === move)
      .sort((a, b) => a - b);
  }
}
