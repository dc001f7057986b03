import fc from 'fast-check';
import { expect, test } from 'vitest';
import { packRecord } from '../formats/record.js';
import { newRecord } from '../match/index.js';
import { importBackup, writeBackup } from './backup.js';
import { blankLevel, campaignWins, keepLevel, levels } from './levels.js';
import { latestRounds, onlineRounds } from './online.js';
import { savedGames } from './saved-games.js';
import { bestOn, bests, results, resultsOn } from './scores.js';
import { readNote, writeNote } from './settings.js';
import { loadSiteData, unreadableKeys } from './site-data.js';
import {
  fakeDatabase,
  fakeStorage,
  fewestMoves,
  settle,
  siteOn,
  storeOn,
} from './testing/memory.js';
import version1 from './testing/version-1.json';

const board = 'board';
const named = (name) => ({ ...blankLevel, name });
const namesIn = (store) =>
  store
    .list(levels)
    .map(({ level }) => level.name)
    .sort();
const oldStorage = (spoil = (text) => text) =>
  fakeStorage(
    Object.fromEntries(
      Object.entries(version1).map(([key, data]) => [key, spoil(JSON.stringify(data))]),
    ),
  );

/** Each does something in a tab, and notes in `model` what the player may count on from then on. */
const actions = {
  async play({ store, model, number, at }) {
    const result = { board, game: `game${at}`, score: number, moves: 1, ending: 'self', at };
    const saved = await Promise.all([
      bests.add(store, { board, score: number }),
      results.add(store, result),
    ]);
    model.best = Math.max(model.best, number);
    model.games.unshift(result.game);
    // What cannot be kept is said at that moment.
    if (saved.includes(false)) expect(store.canSave).toBe(false);
  },
  async win({ store, model, number }) {
    await campaignWins.add(store, { level: 'fence', moves: number });
    model.fewest = Math.min(model.fewest ?? Infinity, number);
  },
  async keep({ store, model, at }) {
    if (await keepLevel(store, named(`level${at}`))) model.levels.push(`level${at}`);
  },
  async edit({ store, model, at }) {
    const old = namesIn(store).find((name) => model.levels.includes(name));
    if (!old || !(await keepLevel(store, named(`level${at}`), named(old)))) return;
    model.levels = [...model.levels.filter((name) => name !== old), `level${at}`];
  },
  // A tab that never does this has not heard of the others' writes.
  catchUp: ({ store }) => store.reload(),
  import: ({ store, tabs, number }) => importBackup(store, writeBackup(tabs[number % 3])),
  fillStorage: ({ storage, number }) => storage.setRoom(number * 20),
  fillDatabase: ({ database, number }) => Object.assign(database, { isFull: number % 2 === 0 }),
};

test('whatever tabs, imports and a full disk do, nothing that was earned or kept is lost', async () => {
  const step = fc.record({
    action: fc.constantFrom(...Object.keys(actions)),
    tab: fc.nat(2),
    number: fc.nat(99),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 60, size: 'max' }), async (steps) => {
      const [storage, database] = [fakeStorage(), fakeDatabase()];
      const tabs = await Promise.all([1, 2, 3].map(() => siteOn(storage, database)));
      const model = { best: 0, games: [], levels: [], fewest: undefined };
      for (const [at, { action, tab, number }] of steps.entries()) {
        await actions[action]({ store: tabs[tab], tabs, storage, database, model, number, at });
      }
      // The player makes room, and each tab saves what it was holding.
      storage.setRoom(Infinity);
      database.isFull = false;
      for (const store of tabs) await store.remove();
      await settle();
      const later = await siteOn(storage, database);
      expect(tabs.map((store) => store.canSave)).toEqual([true, true, true]);
      expect([bestOn(later, board), fewestMoves(later, 'fence')]).toEqual([
        model.best,
        model.fewest,
      ]);
      const games = resultsOn(later, board).map(({ game }) => game);
      expect(games.slice(0, 10)).toEqual(model.games.slice(0, 10));
      expect(namesIn(later)).toEqual(expect.arrayContaining(model.levels));
    }),
  );
});

test('a level that does not fit leaves the one that it would replace', async () => {
  const [storage, database] = [fakeStorage(), fakeDatabase()];
  const store = await siteOn(storage, database);
  await keepLevel(store, named('old'));
  storage.setRoom(0);
  database.isFull = true;
  expect(await keepLevel(store, named('new'), named('old'))).toBe(false);
  expect([namesIn(store), namesIn(await siteOn(storage, database))]).toEqual([['old'], ['old']]);
});

test('bulky entries end up in the database, and only levels keep a copy in web storage', async () => {
  const [storage, database] = [oldStorage(), fakeDatabase()];
  await siteOn(storage, database);
  const kindsOf = (keys) => [...new Set(keys.map((key) => /(\w+)\//.exec(key)?.[1]))].sort();
  expect(kindsOf([...database.items.keys()])).toEqual(['level', 'replay']);
  expect(kindsOf(Object.keys(storage))).toEqual([
    'best',
    'draft',
    'game',
    'level',
    'note',
    'result',
    'setting',
    'win',
  ]);
});

test('if the database is erased, the levels are still there, and the loss of the rest is told once', async () => {
  const storage = oldStorage();
  await siteOn(storage);
  const visit = async (database) => {
    const store = storeOn(storage);
    return [await loadSiteData(store, Promise.resolve(database)), namesIn(store)];
  };
  const database = fakeDatabase();
  expect(await visit(database)).toEqual([true, ['小花园']]);
  expect(await visit(database)).toEqual([false, ['小花园']]);
});

test('a database that the player has emptied is no loss', async () => {
  const [storage, database] = [oldStorage(), fakeDatabase()];
  const store = await siteOn(storage, database);
  await store.remove(...database.items.keys());
  await settle();
  expect(await loadSiteData(storeOn(storage), Promise.resolve(database))).toBe(false);
});

test('the copy of a level gives its room to a score', async () => {
  const [storage, database] = [fakeStorage(), fakeDatabase()];
  const store = await siteOn(storage, database);
  await keepLevel(store, named('mine'));
  await settle();
  storage.setRoom(JSON.stringify({ ...storage }).length);
  expect(await bests.add(store, { board, score: 5 })).toBe(true);
  expect(namesIn(await siteOn(storage, database))).toEqual(['mine']);
});

test('what the site has noted about one browser is in no backup', async () => {
  const store = await siteOn();
  writeNote(store, 'shape', 'upright');
  expect([readNote(store, 'shape'), JSON.parse(writeBackup(store)).entries]).toEqual([
    'upright',
    [],
  ]);
});

test('old data that there is no room to convert is shown, and stays until there is', async () => {
  const [storage, database] = [oldStorage(), fakeDatabase()];
  const before = { ...storage };
  storage.setRoom(0);
  database.isFull = true;
  const store = await siteOn(storage, database);
  expect([namesIn(store), fewestMoves(store, 'firstBites'), store.canSave]).toEqual([
    ['小花园'],
    32,
    false,
  ]);
  expect({ ...storage }).toEqual(before);
});

test.each([
  ['damaged', (text) => text.slice(0, -9)],
  ['from a newer release', (text) => text.replace('entry/1', 'entry/2')],
])('an entry that is %s costs only itself, and a backup carries it', async (_, spoil) => {
  const storage = fakeStorage();
  const first = await siteOn(storage);
  for (const level of ['fence', 'pillars']) await campaignWins.add(first, { level, moves: 9 });
  const key = 'snake-arcade:win/fence/9';
  storage[key] = spoil(storage[key]);
  const store = await siteOn(storage);
  expect([fewestMoves(store, 'pillars'), unreadableKeys(store, true)]).toEqual([
    9,
    ['win/fence/9'],
  ]);
  const elsewhere = await siteOn();
  await importBackup(elsewhere, writeBackup(store));
  expect(writeBackup(elsewhere)).toContain(JSON.stringify(storage[key]));
});

test('one bad game in a section of version 1 costs only itself', async () => {
  const store = await siteOn(oldStorage((text) => text.replace('"toBeat":0', '"toBeat":-1')));
  expect([namesIn(store), store.list(bests).length > 0]).toEqual([['小花园'], true]);
  expect(unreadableKeys(store, true)).toHaveLength(1);
});

test('an import skips a bad entry, names it and takes the rest', async () => {
  const store = await siteOn();
  const text = writeBackup(await siteOn(oldStorage())).replace('"moves":32', '"moves":-1');
  expect(await importBackup(store, text)).toEqual({ isSaved: true, skipped: ['win'] });
  expect(namesIn(store)).toEqual(['小花园']);
});

test.each([
  ['newer', '{"format":"snake-backup/3"}', /version 3, from a newer/],
  ['something else', '{"name":"left-pad"}', /format must be "snake-backup/],
  ['empty', '', /not valid JSON/],
])('an import changes nothing if the file is %s', async (_, text, message) => {
  const store = await siteOn();
  await expect(importBackup(store, text)).rejects.toThrow(message);
  expect(store.keys()).toEqual([]);
});

test('a game that a tab of version 1 finishes meanwhile is listed once, and does not come back', async () => {
  const storage = oldStorage();
  const store = await siteOn(storage);
  const [{ id, record }] = store.list(savedGames);
  const result = { score: 5, moves: record.moves + 9, ending: 'edge', at: Date.now() };
  for (const _ of ['it ends', 'the old tab writes its scores again']) {
    const data = [{ rules: record.rules, best: 5, results: [result] }];
    storage['snake-arcade:scores'] = JSON.stringify({ format: 'snake-scores/1', data });
    store.reload();
    await settle();
  }
  expect(store.list(savedGames)).toEqual([]);
  expect(store.list(results).filter(({ score }) => score === 5)).toMatchObject([{ game: id }]);
});

test('an online round that is old, or there already, pushes out no other', async () => {
  const store = storeOn();
  const roundAt = (at) => ({
    record: packRecord(newRecord({ seed: at })),
    names: [],
    skins: [],
    at,
  });
  const times = Array.from({ length: 20 }, (_, index) => 120 - index);
  for (const at of [100, ...times, 5, 110]) await onlineRounds.add(store, roundAt(at));
  expect(latestRounds(store).map(({ at }) => at)).toEqual(times);
});
