// Stored games depend on every mode's exact rule. If one of these fails, they no longer replay.
import { expect, test } from 'vitest';
import { unpackRecord } from '../../formats/record.js';
import { fingerprint } from '../../releases/testing/fingerprint.js';
import { createGame, modeNames, resolveRules } from '../index.js';
import games from '../testing/mode-games.json';

test('every mode has a golden game', () => {
  expect(modeNames.filter((name) => !games.some(({ options }) => options[name]))).toEqual([]);
});

test.each(games)('$name goes as it was recorded', ({ options, hash, ...packed }) => {
  const record = unpackRecord({ ...packed, rules: resolveRules(options) });
  const game = createGame({ ...options, fixes: [], seed: record.seed });
  expect(
    fingerprint(game, record, ({ items, food, conditions }) => [items, food, conditions]),
  ).toBe(hash);
});
