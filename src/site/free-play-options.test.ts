import { expect, test } from 'vitest';
import { describeChanges } from '../challenges/describe.js';
import { presetNames, resolveRules } from '../engine/index.js';
import { gameTexts, siteTexts } from '../text/index.js';
import {
  edgesFor,
  freeChallenge,
  type GameValues,
  leftOutOfMatch,
  matchChallenge,
  modeSwitches,
  noModes,
  wraps,
} from './free-play-options.js';

const usual: GameValues = { ...noModes, preset: 'standard', difficulty: 'normal', shape: 'square' };

test.each(modeSwitches)('%s is said to be left out of a match only if it is', (name) => {
  const values = { ...usual, [name]: true };
  const { rules } = matchChallenge(values, ['person', 'normal']);
  const isPlayed = name === 'timeAttack' ? rules.timeLimitMs : rules[name];
  expect(leftOutOfMatch(values)).toEqual(isPlayed ? [] : [name]);
});

test.each(presetNames)(
  'in %s, wrapping is told as it is played, and turns on and off',
  (preset) => {
    const isPlayedWrapping = (values: GameValues) => freeChallenge(values).rules.edges === 'wrap';
    expect(wraps({ ...usual, preset })).toBe(isPlayedWrapping({ ...usual, preset }));
    for (const isOn of [true, false]) {
      const values = { ...usual, preset, edges: edgesFor(preset, isOn) };
      expect([wraps(values), isPlayedWrapping(values)]).toEqual([isOn, isOn]);
    }
  },
);

test('Arcade without its wrapping says what is solid', () => {
  const rules = resolveRules({ preset: 'arcade', edges: 'solid' });
  const text = { ...gameTexts.en, ...siteTexts.en };
  expect(describeChanges('arcade', rules, text)).toEqual(['Solid edges']);
});
