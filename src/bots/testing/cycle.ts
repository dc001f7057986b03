// An independent check of the autopilot's invariant, with no junctions or times. It builds a
// Hamiltonian cycle as the outline of a spanning tree of the 2×2 blocks, and then walks it.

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

/** Whether the body lies on a cycle that goes anticlockwise round its tree. */
function liesOnOutline(body, width, height) {
  const size = width * height;
  const indexOf = ({ x, y }) => y * width + x;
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
  while (cycle.length <= size) {
    const cell = cycle.at(-1);
    const leavesBlock = isInside(nextOutOfBlock(cell)) && isTreeEdge.get(edgeOf(cell));
    cycle.push(leavesBlock ? nextOutOfBlock(cell) : nextInBlock(cell));
  }
  const visitsEveryCell = new Set(cycle.map(indexOf)).size === size;
  const isClosed = indexOf(cycle.at(-1)) === indexOf(body[0]);
  const startsWithBody = body.every((cell, index) => indexOf(cell) === indexOf(cycle[index]));
  return visitsEveryCell && isClosed && startsWithBody;
}

/** Whether a body, given from tail to head, lies on such a cycle in either direction. */
export function liesOnHamiltonianCycle(body, width, height) {
  return liesOnOutline(body, width, height) || liesOnOutline(body.toReversed(), width, height);
}
