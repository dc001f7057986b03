import { checkFlag } from '../errors.js';
import type { Cell } from '../geometry.js';
import { streamsOf } from '../random.js';
import type { GameState, Mode } from '../state.js';
import type { Item } from '../types.js';
import { allDirections, isNearHead, leavesWayRound, PLACING_TRIES, piecesOf } from './placing.js';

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

const mayBlock = (game: GameState, cell: number): boolean =>
  leavesWayRound(game, cell) && !isNearHead(game, cell, SAFE_DISTANCE);

export const locks: Mode<boolean, { locksFood: boolean }> = {
  readOption: checkFlag,
  pieces: ['key', 'lock'],
  fields: { key: 'cell', lock: 'cell', lockNumber: 'integer' },
  createState: (locksFood) => ({ locksFood }),

  layPieces(game) {
    for (const { cell } of piecesOf(game, 'key')) game.addItem(cell, { kind: 'key' });
    for (const { cell } of piecesOf(game, 'lock'))
      game.addItem(cell, { kind: 'lock', isSolid: true });
  },

  suitsFood: (game, { locksFood }, cell) => !locksFood || mayBlock(game, cell),

  afterFood(game, { locksFood }, cell, lockNumber) {
    if (!locksFood || !mayBlock(game, cell)) return;
    const keyCell = game.randomFreeCell(STREAMS + lockNumber, PLACING_TRIES);
    if (keyCell === undefined) return;
    const { grid } = game;
    game.addItem<Key>(keyCell, { kind: 'key', lock: grid.cellAt(cell), lockNumber });
    game.foods.change<LockedFood>(cell, { isSolid: true, key: grid.cellAt(keyCell), lockNumber });
  },

  judge(game, _state, snake) {
    if (snake.crash === 'wall' && game.foods.at<LockedFood>(snake.target)?.key)
      snake.stoppedBy = 'lock';
  },

  move(game) {
    for (const snake of game.snakes) {
      const key = snake.hasMoved ? game.placed.at<Key>(snake.headCell) : undefined;
      if (key?.kind !== 'key') continue;
      game.emitMoment('key', snake.headCell, snake);
      game.removeItem(snake.headCell);
    }
  },

  /** A key opens its lock however it goes, so that none is lost under a wall. */
  afterRemoval(game, _state, item: Key & LockedFood) {
    const { grid } = game;
    if (item.key) game.removeItem(grid.indexOf(item.key));
    else if (item.lock) unlockFood(game, grid.indexOf(item.lock));
    else if (item.kind === 'key' && isMapKey(game, item)) openNearestDoor(game, item);
  },
};

/** A kind of food may be called `key` too. */
const isMapKey = (game: GameState, { x, y, growth }: Item): boolean =>
  growth === undefined && piecesOf(game, 'key').some((key) => key.x === x && key.y === y);

function unlockFood(game: GameState, cell: number): void {
  if (!game.foods.at<LockedFood>(cell)?.key) return;
  game.foods.change<LockedFood>(cell, {
    isSolid: undefined,
    key: undefined,
    lockNumber: undefined,
  });
  game.emitMoment('unlock', cell);
}

/** A door is all the locks that touch each other. */
function openNearestDoor(game: GameState, key: Cell): void {
  const isLock = (cell: number): boolean => game.placed.at(cell)?.kind === 'lock';
  const stepsTo = ({ x, y }: Cell): number => Math.abs(x - key.x) + Math.abs(y - key.y);
  const shut = piecesOf(game, 'lock').filter(({ cell }) => isLock(cell));
  const door = shut
    .sort((a, b) => stepsTo(a) - stepsTo(b))
    .slice(0, 1)
    .map(({ cell }) => cell);
  for (const cell of door) {
    if (!isLock(cell)) continue;
    game.removeItem(cell);
    game.emitMoment('unlock', cell);
    door.push(...allDirections.map((direction) => game.grid.neighbour(cell, direction)));
  }
}
