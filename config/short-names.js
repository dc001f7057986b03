import { minifySync } from 'vite';

/** Members of the engine's own classes. No other folder and no user ever sees them. */
const internalNames =
  `ahead aim board bodies cellOf contents crashOf end enter firstLiving grow hasRivals
  headCell headX headY joinPortal lastDirection layBody layOut leaveBoard mark mayTurn neighbour neighbours
  nextDirection nextLiving numberOf openUp restock ring ringMask settle size slide slot snakeOf tailCell
  target vacate wait isTimed modes drawFreeCell`.split(/\s+/);

const letters = 'abcdefghijklmnopqrstuvwzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const mangleProps = {
  include: new RegExp(`^(${internalNames.join('|')})$`),
  cache: Object.fromEntries(internalNames.map((name, index) => [name, letters[index]])),
};

/**
 * Shortens those names, which no minifier can do by itself. Minifiers do shorten `#private` names,
 * but the classes share these members, and V8 runs `#private` fields more slowly.
 */
export const shortNames = {
  name: 'short-names',
  enforce: 'post',
  transform: {
    filter: { id: /src\/engine\/(board|food|game|modes|snake)\.ts$/ },
    handler: (code, id) =>
      minifySync(`${id}.js`, code, { compress: false, mangle: false, mangleProps }).code,
  },
};
