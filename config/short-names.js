import { minifySync } from 'vite';

/**
 * Members of the engine's own classes, which no other folder and no user ever sees. Each class uses
 * the same few letters, which compresses better. A name in two classes has the same place in both.
 */
const membersByClass = [
  'contents size numberOf neighbour neighbours cellOf joinPortal bodies layBody layOut openUp',
  `board target headCell nextDirection ahead nextLiving slot enter lastDirection ring ringMask mark
  tailCell vacate mayTurn headX headY aim grow slide wait leaveBoard`,
  'board firstLiving hasRivals snakeOf settle crashOf isTimed modes',
  'rows heads',
];
const letters = 'etnrisaoclhdufpmgbvwkjqz';
const cache = Object.fromEntries(
  membersByClass.flatMap((names) =>
    names.split(/\s+/).map((name, index) => [name, letters[index]]),
  ),
);
const mangleProps = { include: new RegExp(`^(${Object.keys(cache).join('|')})$`), cache };
/**
 * Shortens those names, which no minifier can do by itself. Minifiers do shorten `#private` names,
 * but the classes share these members, and V8 runs `#private` fields more slowly.
 */
export const shortNames = {
  name: 'short-names',
  enforce: 'post',
  transform: {
    filter: { id: /src\/engine\/(board|food|game|map|modes|rules|snake)\.ts$/ },
    handler: (code, id) =>
      minifySync(`${id}.js`, code, { compress: true, mangle: false, mangleProps }).code,
  },
};
