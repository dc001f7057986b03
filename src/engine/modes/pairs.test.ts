import { expect, test } from 'vitest';
import { builtInBlends, checkMode } from '../../checks/index.js';
import { builtInNames, createGame, findClash, modeNames, withoutOnePlayerModes } from '../index.js';
import { randomInt } from '../random.js';
import { sampleSettings } from '../testing/arbitraries.js';

const map = [
  'K.......L',
  '..M.....L',
  '.........',
  '....→..↓.',
  '.........',
  '..C..T.←.',
  '>........',
  '.........',
];
const variations = {
  ...Object.fromEntries(modeNames.map((name, index) => [name, builtInBlends[index]])),
  ...sampleSettings,
  // A piece needs a board of its own, on which its cell is free.
  escapeAfter: { ...sampleSettings.escapeAfter, width: 9, height: 8 },
  escapeRace: { ...sampleSettings.escapeAfter, width: 9, height: 8, players: 2 },
  pieces: { map, startLength: 1, players: undefined },
  arena: { arena: true },
};
const names = Object.keys(variations);
const games = Number(process.env.PAIR_ROUNDS ?? 1);

test('every mode is among those that are paired', () => {
  expect(names).toEqual(expect.arrayContaining(builtInNames));
});

test.each(names)(
  '%s passes the checks with every other mode, or is refused by name',
  (name) => {
    const index = names.indexOf(name);
    for (const [offset, other] of names.slice(index).entries()) {
      const both = { ...variations[name], ...variations[other] };
      // A race to the flag is the mode `escapeAfter` for two.
      const mode = name === 'escapeRace' ? 'escapeAfter' : name;
      if (findClash(mode, both)) {
        expect(() => createGame(both)).toThrow(new RegExp(`${mode}.*${other}`));
        continue;
      }
      if (
        both.players > 1 &&
        JSON.stringify(withoutOnePlayerModes(both)) !== JSON.stringify(both)
      ) {
        expect(() => createGame(both)).toThrow(`players must be 1 with ${name}`);
        continue;
      }
      const seed = 100_000 * index + 1000 * offset;
      expect(checkMode(both, { blends: [{}], games, seed })).toEqual([]);
    }
  },
  60_000 * games,
);

test(
  'all modes at once',
  () => {
    for (let seed = 0; seed < 30 * games; seed++) {
      const all = Object.fromEntries(
        modeNames.map((name, index) => [name, randomInt(seed, index, 0, 5) > 0]),
      );
      const several = seed % 2 === 1 && { players: 3, mirror: false, peaceful: false };
      const board = { width: 12, height: 11, foodCount: 3, ...several };
      const options = { ...all, crates: !all.maze, ...sampleSettings.foodKinds, ...board };
      expect(checkMode(options, { blends: [{}], seed })).toEqual([]);
    }
  },
  60_000 * games,
);

const oddMap = ['..>....', '.......', '.......', '.......', '.......'];

test.each([
  ['start', { mirror: true, preset: 'arcade', width: 20 }, /up as the first key is a crash/],
  ['start', { mirror: true, width: 17, height: 15 }, /straight on crashes on move 4: twin/],
  ['food', { mirror: true, locks: true, map: oddMap }, /cannot be reached/],
  ['end', { peaceful: true, arrows: true, width: 8, height: 8 }, /held by the arrow/],
  ['seats', { poison: true, players: 2, width: 10, height: 9, foodCount: 4 }, /swap seats/],
])('the checks find the fault in %s that a fix has mended', (check, options, message) => {
  const settings = { blends: [{}], games: 40 };
  const faults = checkMode({ ...options, fixes: [] }, settings);
  expect(faults.find((fault) => fault.check === check)?.message).toMatch(message);
  expect(checkMode(options, settings)).toEqual([]);
});

test('with Mirror, nothing that a snake needs lies on the centre', () => {
  const onCentre = (options) => {
    let count = 0;
    for (let seed = 0; seed < 60; seed++) {
      const game = createGame({
        ...options,
        mirror: true,
        width: 9,
        height: 9,
        foodCount: 6,
        peaceful: true,
        seed,
      });
      for (let move = 0; move < 30; move++) {
        const lying = [...game.food, ...game.items].filter(
          ({ kind }) => kind !== 'twin' && kind !== 'pivot',
        );
        count += lying.filter(({ x, y }) => x === 4 && y === 4).length;
        game.step();
      }
    }
    return count;
  };
  for (const name of ['locks', 'crates', 'flying']) {
    expect(onCentre({ [name]: true, fixes: [] }), name).toBeGreaterThan(0);
    expect(onCentre({ [name]: true }), name).toBe(0);
  }
});
