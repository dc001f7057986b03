import type { Item } from './types.js';

const NONE: readonly never[] = Object.freeze([]);

/** Items by their cells. Nothing here but `list` takes longer for a larger number of them. */
export class ItemTable {
  size = 0;
  // Each is made when it is first needed, since most games have no items.
  private byCell: Map<number, Item> | undefined = undefined;
  /** By move: the cells whose items may have had their time then. */
  private due: Map<number, readonly number[]> | undefined = undefined;
  /** Bots copy many games, so a copy shares both maps until either side changes one. */
  private isShared = false;
  private cached: readonly Item[] | undefined = NONE;

  constructor(original?: ItemTable) {
    if (!original?.byCell) return;
    this.size = original.size;
    this.byCell = original.byCell;
    this.due = original.due;
    this.cached = original.cached;
    this.isShared = original.isShared = true;
  }

  /** Oldest first. It is the same list until something changes. */
  get list(): readonly Item[] {
    this.cached ??= Object.freeze([...(this.byCell?.values() ?? [])]);
    return this.cached;
  }

  at<T extends Item = Item>(cell: number): T | undefined {
    return this.size === 0 ? undefined : (this.byCell?.get(cell) as T | undefined);
  }

  set(cell: number, item: Item): void {
    const { until } = item;
    const byCell = this.toChange();
    if (until !== undefined && until !== this.at(cell)?.until) {
      this.due ??= new Map();
      this.due.set(until, [...(this.due.get(until) ?? NONE), cell]);
    }
    this.size = byCell.set(cell, Object.freeze(item)).size;
    this.cached = undefined;
  }

  /** Changes some fields of the item on a cell, if there is one. `undefined` takes a field away. */
  change(cell: number, fields: object): void {
    const item = this.at(cell);
    if (!item) return;
    const changed = Object.assign({} as Record<string, unknown>, item as object, fields);
    changed.x = item.x;
    changed.y = item.y;
    const kept: Record<string, unknown> = {};
    for (const name in changed) if (changed[name] !== undefined) kept[name] = changed[name];
    this.set(cell, kept as object as Item);
  }

  delete(cell: number): Item | undefined {
    const item = this.at(cell);
    if (!item) return undefined;
    this.toChange().delete(cell);
    this.size--;
    this.cached = undefined;
    return item;
  }

  hasDue(move: number): boolean {
    return this.due !== undefined && this.due.size > 0 && this.due.has(move);
  }

  /** The cells whose items end with this move, in an order that a restored game has too. */
  takeDue(move: number): readonly number[] {
    const cells = this.due?.get(move) ?? NONE;
    this.toChange();
    this.due?.delete(move);
    const ending = cells.filter(
      (cell, index) => this.at(cell)?.until === move && cells.indexOf(cell) === index,
    );
    return ending.length > 1 ? ending.sort((a, b) => a - b) : ending;
  }

  private toChange(): Map<number, Item> {
    if (!this.byCell || this.isShared) {
      const byCell = new Map<number, Item>();
      for (const [cell, item] of this.byCell ?? NONE) byCell.set(cell, item);
      this.byCell = byCell;
      this.due = this.due && new Map(this.due);
      this.isShared = false;
    }
    return this.byCell;
  }
}
