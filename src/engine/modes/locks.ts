import { type Cell, directions, stepsBetween } from '../geometry.js';
import { defineMode } from '../mode.js';
import type { ModeGame } from '../mode-game.js';
import { streamsOf } from '../random.js';
import type { Item } from '../types.js';
import { isSameCell, piecesOf } from './shared.js';

export interface LockedFood extends Item {
  /** Where its key lies, for as long as it is locked. */
  readonly key?: Cell;
  /** The same number as its key has. */
  readonly lockNumber?: number;
}

/** A map's key belongs to no food. It opens the nearest of the map's locks. */
export interface Key extends Item {
  readonly lock?: Cell;
  readonly lockNumber?: number;
}

const STREAMS = streamsOf('locks');
/** No block appears within so many steps of a head. */
const SAFE_DISTANCE = 3;

const mayBlock = (game: ModeGame, cell: Cell): boolean =>
  game.leavesWayRound(cell) && !game.isNearHead(cell, SAFE_DISTANCE);

export const locks = defineMode({
  name: 'locks',
  version: 1,
  pieces: [
    { sign: 'K', kind: 'key' },
    { sign: 'L', kind: 'lock', isSolid: true },
  ],
  causes: ['lock'],
  reportedAs: { lock: 'wall' },
  fields: { key: 'cell', lock: 'cell', lockNumber: 'integer' },
  bots: {
    movesToFood: (_game, from, { key }: LockedFood, { steps, onward }) =>
      key && steps(from, key) + 1 + onward(key),
    detours: ({ items }) => items.filter(({ kind }) => kind === 'key'),
  },
  state: ({ option }) => ({ locksFood: option === true }),

  allowsFood: (game, cell) => !game.state.locksFood || mayBlock(game, cell),

  afterFood(game, cell, lockNumber) {
    if (!game.state.locksFood || !mayBlock(game, cell)) return;
    const key = game.randomCell(undefined, STREAMS + lockNumber);
    if (!key) return;
    game.addItem<Key>(key, { kind: 'key', lock: { ...cell }, lockNumber });
    game.changeFood<LockedFood>(cell, { isSolid: true, key, lockNumber });
  },

  judge: (game, _snake, to) => (game.foodAt<LockedFood>(to)?.key ? 'lock' : undefined),

  afterStep(game, snake) {
    const { head } = snake;
    if (game.itemAt(head)?.kind !== 'key') return;
    game.report('key', head, snake);
    game.removeItem(head);
  },

  /** A key opens its lock however it goes, so that none is lost under a wall. */
  afterLeaving(game, item: Key & LockedFood, to) {
    if (to) return;
    if (item.key) game.removeItem(item.key);
    else if (item.lock) unlockFood(game, item.lock);
    else if (item.kind === 'key' && isMapKey(game, item)) openNearestDoor(game, item);
  },
});

/** A kind of food may be called `key` too. */
const isMapKey = (game: ModeGame, item: Item): boolean =>
  item.growth === undefined && piecesOf(game, 'key').some((key) => isSameCell(key, item));

function unlockFood(game: ModeGame, cell: Cell): void {
  if (!game.foodAt<LockedFood>(cell)?.key) return;
  game.changeFood<LockedFood>(cell, { isSolid: undefined, key: undefined, lockNumber: undefined });
  game.report('unlock', cell);
}

/** A door is all the locks that touch each other. */
function openNearestDoor(game: ModeGame, key: Cell): void {
  const isLock = (cell: Cell): boolean => game.itemAt(cell)?.kind === 'lock';
  const door: Cell[] = piecesOf(game, 'lock')
    .filter(isLock)
    .sort((a, b) => stepsBetween(a, key) - stepsBetween(b, key))
    .slice(0, 1);
  for (const cell of door) {
    if (!isLock(cell)) continue;
    game.removeItem(cell);
    game.report('unlock', cell);
    door.push(...directions.flatMap((direction) => game.next(cell, direction) ?? []));
  }
}
