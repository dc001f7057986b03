// An independent check of the autopilot's invariant, with no junctions or times. It builds a
// Hamiltonian cycle as the outline of a spanning tree of the 2×2 blocks, and then walks it.
// On a board with an odd side it builds the cycle of squares, and stretches that over the cells.

/** The next cell anticlockwise round the cell's own block. */
function nextInBlock({ x, y }) {
  if (x % 2 === 0) return y % 2 === 0 ? { x, y: y + 1 } : { x: x + 1, y };
  return y % 2 === 0 ? { x: x - 1, y } : { x, y: y - 1 };
}

/** The cell's other exit, which leads into a neighbouring block. */
function nextOutOfBlock({ x, y }) {
  if (x % 2 === 0) return y % 2 === 0 ? { x: x - 1, y } : { x, y: y + 1 };
  return y % 2 === 0 ? { x, y: y - 1 } : { x: x + 1, y };
}

/** A cycle that goes anticlockwise round a tree, and follows the body if it can. */
function outlineAlong(body, width, height) {
  const size = width * height;
  const blockOf = ({ x, y }) => Math.floor(y / 2) * width + Math.floor(x / 2);
  const isInside = ({ x, y }) => x >= 0 && y >= 0 && x < width && y < height;
  /** A key for the edge between a cell's block and the block that its other exit leads to. */
  const edgeOf = (cell) =>
    [blockOf(cell), blockOf(nextOutOfBlock(cell))].sort((a, b) => a - b).join();

  // Kruskal's algorithm with union-find: a wanted edge joins the tree unless it closes a loop.
  const isTreeEdge = new Map();
  const parents = new Map();
  const rootOf = (block) => (parents.has(block) ? rootOf(parents.get(block)) : block);
  function decideEdge(cell, isWanted) {
    const next = nextOutOfBlock(cell);
    if (!isInside(next) || isTreeEdge.has(edgeOf(cell))) return;
    const root = rootOf(blockOf(cell));
    const nextRoot = rootOf(blockOf(next));
    const joins = isWanted && root !== nextRoot;
    isTreeEdge.set(edgeOf(cell), joins);
    if (joins) parents.set(root, nextRoot);
  }
  // The body decides the edges that it passes. Any others may complete the tree.
  for (let index = 1; index < body.length; index++)
    decideEdge(body[index - 1], blockOf(body[index - 1]) !== blockOf(body[index]));
  for (let index = 0; index < size; index++)
    decideEdge({ x: index % width, y: Math.floor(index / width) }, true);

  const cycle = [body[0]];
  while (cycle.length < size) {
    const cell = cycle.at(-1);
    const leavesBlock = isInside(nextOutOfBlock(cell)) && isTreeEdge.get(edgeOf(cell));
    cycle.push(leavesBlock ? nextOutOfBlock(cell) : nextInBlock(cell));
  }
  return cycle;
}

const isSameCell = (a, b) => a.x === b.x && a.y === b.y;

/** For each column or row of squares, the one or two columns or rows of cells that it holds. */
function linesOf(first, side, doubleLine) {
  const lines = [];
  for (let line = first; line < side; line++)
    lines.push(line === doubleLine ? [line, ++line] : [line]);
  return lines;
}

/** A cycle of cells that follows the body if it can. */
function cycleAlong(body, { width, height, doubleColumn, doubleRow, hasRing }) {
  const columns = linesOf(0, width, doubleColumn);
  const rows = linesOf(hasRing ? 1 : 0, height, doubleRow);
  const ring = Array.from({ length: width }, (_, index) => ({ x: (index + 1) % width, y: 0 }));
  const squareOf = ({ x, y }) =>
    hasRing && y === 0
      ? { x: 0, y: 0 }
      : { x: columns.findIndex((xs) => xs.includes(x)), y: rows.findIndex((ys) => ys.includes(y)) };
  function cellsOf(square) {
    const xs = square.y % 2 === 0 ? columns[square.x].toReversed() : columns[square.x];
    const ys = square.x % 2 === 0 ? rows[square.y] : rows[square.y].toReversed();
    const cells = xs.flatMap((x) => ys.map((y) => ({ x, y })));
    if (hasRing && square.x === 0 && square.y === 0) return [...ring, ...cells];
    if (cells.length < 4) return cells;
    const [entry, twin, otherTwin, exit] = cells;
    return [entry, body.some((cell) => isSameCell(cell, twin)) ? twin : otherTwin, exit];
  }
  const squares = body
    .map(squareOf)
    .filter((square, index, all) => index === 0 || !isSameCell(square, all[index - 1]));
  return outlineAlong(squares, columns.length, rows.length).flatMap(cellsOf);
}

/** Judges a cycle by its cells alone, so that it does not matter how it was built. */
function isCycleThrough(cycle, body, { width, height, hasRing }) {
  const size = width * height;
  const length = size % 2 === 1 && !hasRing ? size - 1 : size;
  const distinctCells = new Set(cycle.map(({ x, y }) => y * width + x)).size;
  const isConnected = cycle.every(({ x, y }, index) => {
    const next = cycle[(index + 1) % cycle.length];
    const dx = Math.abs(next.x - x);
    return (hasRing ? Math.min(dx, width - dx) : dx) + Math.abs(next.y - y) === 1;
  });
  const start = cycle.findIndex((cell) => isSameCell(cell, body[0]));
  const holdsBody =
    start >= 0 &&
    body.every((cell, index) => isSameCell(cell, cycle[(start + index) % cycle.length]));
  return cycle.length === length && distinctCells === length && isConnected && holdsBody;
}

/**
 * Whether a body, given from tail to head, lies on such a cycle in either direction. The cycle
 * passes every cell, or all but one where their number is odd and there is no ring.
 */
export function liesOnCycle(body, layout) {
  return [body, body.toReversed()].some((cells) =>
    isCycleThrough(cycleAlong(cells, layout), cells, layout),
  );
}
