import fc from 'fast-check';
import { expect, test } from 'vitest';
import { resolveRules } from '../engine/index.js';
import { unpackRecord } from '../formats/record.js';
import { gameOf } from '../match/index.js';
import { importBackup, writeBackup } from './backup.js';
import { campaignWins, draft, levels } from './levels.js';
import { replays, scoreOf } from './replays.js';
import { findGame } from './saved-games.js';
import { addScores, scoreboardOf } from './scores.js';
import { settings } from './settings.js';
import { storeOn } from './testing/memory.js';
import version1 from './testing/version-1.json';

const garden = resolveRules({ preset: 'garden' });
const standard = resolveRules();
const stored = () =>
  storeOn(new Map(Object.entries(version1).map(([key, data]) => [key, JSON.stringify(data)])));

test.each([
  ['as a browser stored it', stored],
  [
    'through a backup',
    () => {
      const store = storeOn();
      importBackup(store, writeBackup(stored()));
      return store;
    },
  ],
])('version 1 opens whole, %s', (_, open) => {
  const store = open();
  expect(store.read(settings)).toMatchObject({ sound: false, preset: 'garden' });
  expect(scoreboardOf(store, standard)).toMatchObject({
    best: 3,
    results: [{ score: 3, ending: 'edge' }],
  });
  const game = gameOf(unpackRecord(findGame(store, garden, undefined).record));
  expect([game.status, game.snakes[0].score]).toEqual(['playing', 2]);
  expect(store.read(replays).map(scoreOf)).toEqual([3]);
  expect(store.read(campaignWins)).toEqual({ firstBites: 32 });
  expect(store.read(levels).map(({ name }) => name)).toEqual(['小花园']);
  expect(store.read(draft)[0].map[1]).toBe('......1.......');
  expect(store.problem).toBeUndefined();
});

test('two tabs and imports in any order keep the highest score and the newest ten results', () => {
  const entry = fc.record({ tab: fc.nat(2), score: fc.nat(99) });
  fc.assert(
    fc.property(fc.array(entry, { minLength: 1, maxLength: 30 }), (entries) => {
      const items = new Map();
      const tabs = [storeOn(items), storeOn(items), storeOn()];
      for (const [at, { tab, score }] of entries.entries()) {
        addScores(tabs[tab], {
          rules: garden,
          best: score,
          results: [{ score, at, moves: 1, ending: 'self' }],
        });
      }
      for (const tab of [0, 1]) importBackup(tabs[tab], writeBackup(tabs[2]));
      const { best, results } = scoreboardOf(storeOn(items), garden);
      const all = entries.map(({ score }) => score);
      expect([best, results.map(({ score }) => score)]).toEqual([
        Math.max(...all),
        all.reverse().slice(0, 10),
      ]);
    }),
  );
});

test.each([
  ['a later section is wrong', (text) => text.replace('"toBeat":0', '"toBeat":-1'), /toBeat/],
  ['it is newer', (text) => text.replace('backup/1', 'backup/2'), /version 2, from a newer/],
  ['a section is newer', (text) => text.replace('games/1', 'games/7'), /version 7, from a newer/],
  ['it is something else', () => '{"name":"left-pad"}', /format must be "snake-backup\/1"/],
  ['it is empty', () => '', /not valid JSON/],
])('an import changes nothing if %s', (_, spoil, message) => {
  const store = storeOn();
  expect(() => importBackup(store, spoil(writeBackup(stored())))).toThrow(message);
  expect(store.items.size).toBe(0);
});
