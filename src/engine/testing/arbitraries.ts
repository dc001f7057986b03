import fc from 'fast-check';
import { builtInNames, createGame, directions, OptionError, presetNames } from '../index.js';

const anyMap = fc
  .record({
    width: fc.integer({ min: 2, max: 7 }),
    height: fc.integer({ min: 2, max: 7 }),
    marks: fc.array(
      fc.tuple(fc.constantFrom('#', '##', '###', '11', '22', '*'), fc.nat(), fc.nat(), fc.nat()),
      { maxLength: 4 },
    ),
  })
  .map(({ width, height, marks }) => {
    const cells = Array(width * height).fill('.');
    for (const [signs, ...places] of marks) {
      for (const [index, sign] of [...signs].entries()) cells[places[index] % cells.length] = sign;
    }
    return Array.from({ length: height }, (_, y) =>
      cells.slice(y * width, (y + 1) * width).join(''),
    );
  });

function makesSense(options) {
  try {
    return Boolean(createGame(options));
  } catch (error) {
    if (error instanceof OptionError) return false;
    throw error;
  }
}

/** Small, crowded games, where every rule comes up often. */
export const anyOptions = fc
  .record({
    map: anyMap,
    edges: fc.constantFrom('solid', 'wrap'),
    tail: fc.constantFrom('solid', 'yields'),
    startLength: fc.integer({ min: 1, max: 3 }),
    foodCount: fc.constantFrom(1, 1, 3, 20),
    players: fc.constantFrom(1, 1, 1, 2, 2, 3, 4, 8),
    seed: fc.nat(),
    preset: fc.constantFrom(...presetNames),
  })
  .filter(makesSense);

const roomyOptions = fc.record({
  width: fc.integer({ min: 8, max: 12 }),
  height: fc.integer({ min: 8, max: 12 }),
  edges: fc.constantFrom('solid', 'wrap'),
  foodCount: fc.constantFrom(1, 5, 20),
  players: fc.constantFrom(1, 1, 2, 4),
  seed: fc.nat(),
});

/** The basic modes are Bonus, Growing walls, Peaceful and Time attack. Some boards have room for walls to grow. */
export const anyOptionsWithBasicModes = fc
  .tuple(
    fc.oneof(anyOptions, roomyOptions),
    fc.record({ bonus: fc.boolean(), growingWalls: fc.boolean() }),
    fc.record({ peaceful: fc.boolean(), timeLimitMs: fc.constantFrom(undefined, 9000) }),
  )
  .map(([options, forAll, forOne]) => ({
    ...options,
    ...forAll,
    ...(options.players === 1 && forOne),
  }));

/** A setting for each mode that is not simply on or off. */
export const sampleSettings = {
  goal: { goal: 12 },
  timeLimitMs: { timeLimitMs: 9000 },
  escapeAfter: { escapeAfter: 4, pieces: [{ x: 6, y: 0, kind: 'exit' }] },
  foodKinds: {
    foodKinds: [
      { name: 'apple', weight: 2 },
      { name: 'big', growth: 3, points: 2 },
      { name: 'gold', growth: -2, points: 5, lifetime: 7 },
    ],
  },
};

const optionsWith = (name) => sampleSettings[name] ?? { [name]: true };

/** Up to four of all the modes that there are. */
export const anyOptionsWithModes = fc
  .tuple(
    fc.oneof(anyOptions, roomyOptions, roomyOptions),
    fc.subarray(builtInNames, { maxLength: 4 }),
  )
  .map(([options, names]) => Object.assign({}, options, ...names.map(optionsWith)))
  .filter(makesSense);

/** Slow games, whose boards begin to close in within a dozen moves. */
export const anyShrinkingOptions = anyOptionsWithBasicModes.map((options) => ({
  ...options,
  shrinking: true,
  speed: 5000,
  timeLimitMs: undefined,
}));

/** A turn that is mostly safe, so that games last, and now and then anything at all. */
export function turnFor(game, player, dice) {
  const safe = directions.filter((direction) => game.isSafe(direction, player));
  const choices = dice % 23 === 0 || safe.length === 0 ? directions : safe;
  return choices[(dice >> 5) % choices.length];
}

export const anyDice = fc.noBias(fc.array(fc.nat(), { minLength: 100, maxLength: 300 }));
