import { FREE, PORTAL, WALL } from '../board.js';
import { checkFlag } from '../errors.js';
import type { Cell } from '../geometry.js';
import { streamsOf } from '../random.js';
import type { GameState, Mode } from '../state.js';
import { allDirections, isBarrier } from './placing.js';

const STREAMS = streamsOf('maze');
/** From one wall to the next. Corridors are two cells wide, so that a snake can turn round in them. */
const PITCH = 3;
/** So many cells ahead of each head stay free. */
const RUN_UP = 4;
/** How many cells are tried for a wall that may fall. */
const FALL_TRIES = 200;

export const maze: Mode = {
  readOption: checkFlag,

  start(game) {
    const kept = cellsToKeepFree(game);
    const walls = [...new Set(mazeWalls(game))].filter((cell) => !kept.has(cell));
    for (const cell of walls) game.addWall(cell);
    // What was kept free may be a notch in a wall.
    for (const cell of kept) {
      while (game.contents[cell] !== WALL && exitsOf(game, cell) < 2) {
        const wall = neighboursOf(game, cell).find((other) => isMazeWall(game, other));
        if (wall === undefined) break;
        game.removeWall(wall);
        kept.add(wall);
      }
    }
  },

  /** The end of a wall falls, so that there is always as much room as at the start. */
  afterMeal(game, _state, meal) {
    for (let attempt = 0; attempt < FALL_TRIES; attempt++) {
      const cell = game.random(STREAMS + meal, attempt, game.grid.outside);
      if (!isMazeWall(game, cell) || exitsOf(game, cell) < 3) continue;
      game.removeWall(cell);
      game.emitMoment('crumble', cell);
      return;
    }
  },
};

const neighboursOf = ({ grid }: GameState, cell: number): number[] =>
  allDirections.map((direction) => grid.neighbour(cell, direction));

const exitsOf = (game: GameState, cell: number): number =>
  neighboursOf(game, cell).filter((other) => !isBarrier(game, other)).length;

function isMazeWall({ contents, placed, grid, rules }: GameState, cell: number): boolean {
  if (contents[cell] !== WALL || placed.at(cell)) return false;
  const { x, y } = grid.cellAt(cell);
  return rules.map[y][x] !== '#';
}

/** The box round the cells that can be reached. A board's ring of wall is outside it. */
function openBox({ contents, grid }: GameState): Cell & { width: number; height: number } {
  let [left, top, right, bottom] = [grid.width, grid.height, 0, 0];
  for (let cell = 0; cell < grid.outside; cell++) {
    if (contents[cell] === WALL) continue;
    const { x, y } = grid.cellAt(cell);
    left = Math.min(left, x);
    right = Math.max(right, x);
    top = Math.min(top, y);
    bottom = Math.max(bottom, y);
  }
  return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

/** The snakes and their way ahead, the level's own things, and two cells round its walls and portals. */
function cellsToKeepFree(game: GameState): Set<number> {
  const { grid, contents, snakes, rules } = game;
  const kept = new Set(
    [...rules.foodScript, ...(rules.pieces ?? [])].map((cell) => grid.indexOf(cell)),
  );
  for (const snake of snakes) {
    for (let index = 0; index < snake.length; index++) kept.add(snake.cellAt(index));
    let cell = snake.headCell;
    for (let step = 0; step < RUN_UP && cell !== grid.outside; step++) {
      cell = grid.neighbour(cell, snake.nextDirection);
      kept.add(cell);
    }
  }
  const box = openBox(game);
  for (let y = box.y; y < box.y + box.height; y++) {
    for (let x = box.x; x < box.x + box.width; x++) {
      const content = contents[grid.indexOf({ x, y })];
      if (content !== WALL && content !== PORTAL) continue;
      for (let near = 0; near < 25; near++)
        kept.add(grid.indexOf({ x: x + (near % 5) - 2, y: y + Math.floor(near / 5) - 2 }));
    }
  }
  kept.delete(grid.outside);
  return kept;
}

/**
 * The board is cut into rooms, with a post at each corner. As in Kruskal's algorithm, the walls
 * between posts are tried in random order. One is built unless it would close a loop of walls, which
 * would seal rooms off, or be a room's third, which would make it a dead end.
 */
function mazeWalls(game: GameState): number[] {
  const box = openBox(game);
  const [columns, rows] = [box.width, box.height].map((side) => Math.floor((side + 1) / PITCH));
  if (columns < 2 || rows < 2) return [];
  /** Where the n-th line of posts lies. Spare cells are shared out among the rooms. */
  const postAt = (column: number, row: number): Cell => ({
    x: box.x - 1 + Math.round((column * (box.width + 1)) / columns),
    y: box.y - 1 + Math.round((row * (box.height + 1)) / rows),
  });
  const postId = (column: number, row: number): number =>
    column % columns === 0 || row % rows === 0 ? 0 : row * columns + column;
  const parents = Int32Array.from({ length: columns * rows }, (_, id) => id);
  const rootOf = (id: number): number => {
    let root = id;
    while (parents[root] !== root) {
      parents[root] = parents[parents[root]];
      root = parents[root];
    }
    return root;
  };
  const wallsOfRoom = Uint8Array.from({ length: columns * rows }, (_, room) => {
    const column = room % columns;
    const row = Math.floor(room / columns);
    return Number(column % (columns - 1) === 0) + Number(row % (rows - 1) === 0);
  });

  const cells: number[] = [];
  // Each room has a wall to try on its left (even) and one above it (odd).
  for (const side of shuffled(game, columns * rows * 2)) {
    const room = side >> 1;
    const column = room % columns;
    const row = Math.floor(room / columns);
    const [dx, dy] = side & 1 ? [1, 0] : [0, 1];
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
      cells.push(game.grid.indexOf({ x, y }));
  }
  return cells.filter((cell) => game.contents[cell] === FREE);
}

/** The numbers below `count`, by the Fisher-Yates shuffle. */
function shuffled(game: GameState, count: number): number[] {
  const numbers = Array.from({ length: count }, (_, index) => index);
  for (let index = count - 1; index > 0; index--) {
    const other = game.random(STREAMS, index, index + 1);
    [numbers[index], numbers[other]] = [numbers[other], numbers[index]];
  }
  return numbers;
}
