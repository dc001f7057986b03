import { type Cell, directions } from '../geometry.js';
import { defineMode } from '../mode.js';
import type { ModeGame } from '../mode-game.js';
import { streamsOf } from '../random.js';

const STREAMS = streamsOf('maze');
/** From one wall to the next. Corridors are two cells wide, so that a snake can turn round in them. */
const PITCH = 3;
/** So many cells ahead of each head stay free. */
const RUN_UP = 4;
/** How many cells are tried for a wall that may fall. */
const FALL_TRIES = 200;

type Box = Cell & { width: number; height: number };

export const maze = defineMode({
  name: 'maze',
  version: 1,
  bots: { changes: 'walls', isPlainToSee: true },

  start(game) {
    const box = openBox(game);
    const kept = cellsToKeepFree(game, box);
    forEachWall(game, box, (cell) => {
      if (game.isFree(cell) && !kept.has(game.indexOf(cell))) game.addWall(cell);
    });
    // What was kept free may be a notch in a wall.
    for (const index of kept) {
      const cell = game.cellAt(index);
      while (game.at(cell) !== 'wall' && exitsOf(game, cell) < 2) {
        const wall = neighboursOf(game, cell).find((other) => isMazeWall(game, other));
        if (!wall) break;
        game.removeWall(wall);
        kept.add(game.indexOf(wall));
      }
    }
  },

  /** The end of a wall falls, so that there is always as much room as at the start. */
  afterMeal(game, _snake, count) {
    for (let attempt = 0; attempt < FALL_TRIES; attempt++) {
      const cell = game.cellAt(game.random(game.width * game.height, STREAMS + count, attempt));
      if (!isMazeWall(game, cell) || exitsOf(game, cell) < 3) continue;
      game.removeWall(cell);
      game.report('crumble', cell);
      return;
    }
  },
});

const neighboursOf = (game: ModeGame, cell: Cell): (Cell | undefined)[] =>
  directions.map((direction) => game.next(cell, direction));

const exitsOf = (game: ModeGame, cell: Cell): number =>
  neighboursOf(game, cell).filter((other) => !game.isBarrier(other)).length;

function isMazeWall(game: ModeGame, cell: Cell | undefined): boolean {
  if (!cell || game.at(cell) !== 'wall' || game.itemAt(cell) || game.foodAt(cell)) return false;
  return game.rules.map[cell.y][cell.x] !== '#';
}

/** The box round the cells that can be reached. A board's ring of wall is outside it. */
function openBox(game: ModeGame): Box {
  let left = game.width;
  let top = game.height;
  let right = 0;
  let bottom = 0;
  for (let y = 0; y < game.height; y++) {
    // Only the first and the last open cell of a row matter.
    let first = 0;
    while (game.at({ x: first, y }) === 'wall') first++;
    if (first === game.width) continue;
    let last = game.width - 1;
    while (game.at({ x: last, y }) === 'wall') last--;
    left = Math.min(left, first);
    right = Math.max(right, last);
    top = Math.min(top, y);
    bottom = y;
  }
  return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

/** The snakes and their way ahead, the level's own things, and two cells round its walls and portals. */
function cellsToKeepFree(game: ModeGame, box: Box): Set<number> {
  const { foodScript, pieces = [] } = game.rules;
  const kept = new Set<number>();
  const keep = (cell: Cell | undefined): void => {
    if (cell && game.at(cell) !== 'edge') kept.add(game.indexOf(cell));
  };
  for (const cell of [...foodScript, ...pieces]) keep(cell);
  for (const snake of game.snakes) {
    for (const cell of snake.cells()) keep(cell);
    let ahead: Cell | undefined = snake.head;
    for (let step = 0; step < RUN_UP && ahead; step++) {
      ahead = game.next(ahead, snake.facing);
      keep(ahead);
    }
  }
  for (let y = box.y; y < box.y + box.height; y++) {
    for (let x = box.x; x < box.x + box.width; x++) {
      if (!game.isBarrier({ x, y })) continue;
      for (let near = 0; near < 25; near++)
        keep({ x: x + (near % 5) - 2, y: y + Math.floor(near / 5) - 2 });
    }
  }
  return kept;
}

/**
 * The board is cut into rooms, with a post at each corner. As in Kruskal's algorithm, the walls
 * between posts are tried in random order. One is built unless it would close a loop of walls, which
 * would seal rooms off, or be a room's third, which would make it a dead end.
 */
function forEachWall(game: ModeGame, box: Box, build: (cell: Cell) => void): void {
  const [columns, rows] = [box.width, box.height].map((side) => Math.floor((side + 1) / PITCH));
  if (columns < 2 || rows < 2) return;
  /** Where the n-th line of posts lies. Spare cells are shared out among the rooms. */
  const postAt = (column: number, row: number): Cell => ({
    x: box.x - 1 + Math.round((column * (box.width + 1)) / columns),
    y: box.y - 1 + Math.round((row * (box.height + 1)) / rows),
  });
  const postId = (column: number, row: number): number =>
    column % columns === 0 || row % rows === 0 ? 0 : row * columns + column;
  const parents = new Int32Array(columns * rows).map((_, id) => id);
  const rootOf = (id: number): number => {
    let root = id;
    while (parents[root] !== root) {
      parents[root] = parents[parents[root]];
      root = parents[root];
    }
    return root;
  };
  const wallsOfRoom = new Uint8Array(columns * rows).map((_, room) => {
    const column = room % columns;
    const row = Math.floor(room / columns);
    return Number(column % (columns - 1) === 0) + Number(row % (rows - 1) === 0);
  });

  // Each room has a wall to try on its left (even) and one above it (odd).
  for (const side of shuffled(game, columns * rows * 2)) {
    const room = side >> 1;
    const column = room % columns;
    const row = Math.floor(room / columns);
    const dx = side & 1;
    const dy = 1 - dx;
    if ((dx ? row : column) === 0) continue;
    const other = dx ? room - columns : room - 1;
    const one = rootOf(postId(column, row));
    const two = rootOf(postId(column + dx, row + dy));
    if (one === two || wallsOfRoom[room] === 2 || wallsOfRoom[other] === 2) continue;
    parents[one] = two;
    wallsOfRoom[room]++;
    wallsOfRoom[other]++;
    const end = postAt(column + dx, row + dy);
    for (let { x, y } = postAt(column, row); x <= end.x && y <= end.y; x += dx, y += dy)
      build({ x, y });
  }
}

/** The numbers below `count`, by the Fisher-Yates shuffle. */
function shuffled(game: ModeGame, count: number): Int32Array {
  const numbers = new Int32Array(count).map((_, index) => index);
  for (let index = count - 1; index > 0; index--) {
    const other = game.random(index + 1, STREAMS, index);
    const number = numbers[index];
    numbers[index] = numbers[other];
    numbers[other] = number;
  }
  return numbers;
}
