/** The way along a fixed Hamiltonian cycle. It passes the snake's start in its heading, to the right. */
export function wayAt({ x, y }, size) {
  const row = (y + size / 2) % 2;
  const isMirrored = (size / 2) % 2 === 1;
  const depth = isMirrored ? size - 1 - y : y;
  const [onward, back] = isMirrored ? ['up', 'down'] : ['down', 'up'];
  if (x === 0) return depth === 0 ? 'right' : back;
  if (row === 0) return x === size - 1 ? onward : 'right';
  return x === 1 && depth < size - 1 ? onward : 'left';
}

export default (game) => ({ next: () => wayAt(game.snakes[0].head, game.width) });
