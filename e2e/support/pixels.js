/** The layer that the snake is drawn on. */
export const piecesOf = (game) => game.locator('.board canvas').nth(1);

export const pictureOf = (game) => piecesOf(game).evaluate((canvas) => canvas.toDataURL());

/** The colour, as [red, green, blue, alpha], at a place in cells. The default `rim` is the standard theme's margin. */
export function colorAt(game, x, y, layer = 1, rim = 0.36) {
  return game.evaluate(
    ({ shadowRoot, game }, [x, y, layer, rim]) => {
      const canvas = shadowRoot.querySelectorAll('.board canvas')[layer];
      const cell = Math.round(canvas.width / (game.width + 2 * rim));
      const margin = (canvas.width - cell * game.width) / 2;
      const [left, top] = [x, y].map((at) => margin + (at + 0.5) * cell);
      return [...canvas.getContext('2d').getImageData(left, top, 1, 1).data];
    },
    [x, y, layer, rim],
  );
}

/** How many pixels differ clearly between the picture as it stands and one painted from nothing. */
export function leftovers(game) {
  return game.evaluate(async (element) => {
    const canvas = element.shadowRoot.querySelectorAll('.board canvas')[1];
    const read = () => canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data;
    const before = read();
    const { width } = canvas;
    // A new size of the element, with the same size of board, paints everything again.
    const repainted = new Promise((resolve) =>
      new MutationObserver(resolve).observe(canvas, { attributes: true }),
    );
    element.style.width = `${element.clientWidth + 1}px`;
    await repainted;
    const after = read();
    if (canvas.width !== width) throw new Error('The board changed its size.');
    // The same curve may be smoothed a little differently from one time to the next.
    const shown = (data, at) => (at % 4 === 3 ? data[at] : (data[at] * data[at | 3]) / 255);
    const differs = (at) => Math.abs(shown(before, at) - shown(after, at)) > 64;
    // Where two curves cross, one pixel can differ by more. What is left over has a neighbour.
    return before.filter((_, at) => differs(at) && (differs(at + 4) || differs(at + 4 * width)))
      .length;
  });
}
