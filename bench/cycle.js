/** The way out of each cell (`y * side + x`) on a cycle through a whole board with an even side. */
export function cycleOf(side) {
  return Array.from({ length: side * side }, (_, cell) => {
    const [x, y] = [cell % side, Math.floor(cell / side)];
    if (x === 0) return y === 0 ? 'right' : 'up';
    if (y % 2 === 0) return x === side - 1 ? 'down' : 'right';
    return x === 1 && y < side - 1 ? 'down' : 'left';
  });
}
