// An independent check of the invariant. It knows nothing of junctions or times: it builds the
// cycle as the outline of a spanning tree of the 2×2 blocks, and then walks it.

/** Whether a body, given from tail to head, lies on a cycle through all cells that goes this way round. */
function liesOnOutline(body, width, height) {
  const id = ({ x, y }) => y * width + x;
  const block = ({ x, y }) => (y >> 1) * width + (x >> 1);
  const turnOf = ({ x, y }) => (x % 2) * 2 + (y % 2);
  const within = (cell) =>
    add(
      cell,
      [
        [0, 1],
        [1, 0],
        [-1, 0],
        [0, -1],
      ][turnOf(cell)],
    );
  const across = (cell) =>
    add(
      cell,
      [
        [-1, 0],
        [0, 1],
        [0, -1],
        [1, 0],
      ][turnOf(cell)],
    );
  const add = ({ x, y }, [dx, dy]) => ({ x: x + dx, y: y + dy });
  const isInside = ({ x, y }) => x >= 0 && y >= 0 && x < width && y < height;
  const gate = (cell) => [block(cell), block(across(cell))].sort((a, b) => a - b).join();

  const isOpen = new Map();
  const parents = new Map();
  const root = (one) => (parents.has(one) ? root(parents.get(one)) : one);
  const decide = (cell, wish) => {
    if (!isInside(across(cell)) || isOpen.has(gate(cell))) return;
    const [one, other] = [root(block(cell)), root(block(across(cell)))];
    isOpen.set(gate(cell), wish && one !== other);
    if (wish && one !== other) parents.set(one, other);
  };
  for (let at = 1; at < body.length; at++)
    decide(body[at - 1], block(body[at - 1]) !== block(body[at]));
  for (let cell = 0; cell < width * height; cell++)
    decide({ x: cell % width, y: Math.floor(cell / width) }, true);

  const cycle = [body[0]];
  for (let cell = body[0]; cycle.length <= width * height; cycle.push(cell)) {
    cell = isInside(across(cell)) && isOpen.get(gate(cell)) ? across(cell) : within(cell);
  }
  const isWhole =
    new Set(cycle.map(id)).size === width * height && id(cycle.at(-1)) === id(body[0]);
  return isWhole && body.every((cell, at) => id(cell) === id(cycle[at]));
}

export function liesOnCycle(body, width, height) {
  return liesOnOutline(body, width, height) || liesOnOutline(body.toReversed(), width, height);
}
