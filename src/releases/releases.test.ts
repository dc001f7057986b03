// The files in `testing` were written by release 0.1.0 (commit c185d8d). They are never made again.
import { expect, test } from 'vitest';
import { createGame, resolveRules } from '../engine/index.js';
import { decodeLink } from '../formats/link.js';
import { unpackRecord } from '../formats/record.js';
import { readReplay, replayData, writeReplay } from '../formats/replay.js';
import { recordUpTo } from '../match/index.js';
import { importBackup, writeBackup } from '../storage/backup.js';
import { DRAFT_KEY, drafts, levels } from '../storage/levels.js';
import { replays } from '../storage/replays.js';
import { gamesUnder } from '../storage/saved-games.js';
import { bestOn, resultsOn, scoreboardId } from '../storage/scores.js';
import { settings } from '../storage/settings.js';
import { unreadableKeys } from '../storage/site-data.js';
import { fakeDatabase, fakeStorage, fewestMoves, siteOn } from '../storage/testing/memory.js';
import backup from './testing/backup-0.1.0.json';
import { fingerprint, hashOf } from './testing/fingerprint.js';
import games from './testing/games-0.1.0.json';
import storage from './testing/storage-0.1.0.json';

/** As 0.1.0 named it. */
const endingOf = ({ snakes, endReason }) =>
  snakes[0].crash ?? (['timeUp', 'stuck'].includes(endReason) ? endReason : 'won');

test('every game of 0.1.0 is the same on every move, with the same file, link and key', async () => {
  for (const { options, end, states, key, file, link } of games) {
    const data = await decodeLink(link);
    const { record, preset, game } = readReplay(data);
    const ending = game.status === 'playing' ? 'unfinished' : endingOf(game);
    expect({
      options,
      end: [game.status, ending, game.moves, ...game.snakes.map((snake) => snake.score)],
      states: fingerprint(createGame(options), record),
      key: hashOf(JSON.stringify(resolveRules(options))),
      file: hashOf(writeReplay(record, preset)),
      linked: JSON.stringify(replayData({ record, preset })),
    }).toEqual({ options, end, states, key, file, linked: JSON.stringify(data) });
  }
  expect(games).toHaveLength(361);
});

const oldStorage = () =>
  fakeStorage(
    Object.fromEntries(Object.entries(storage).map(([key, data]) => [key, JSON.stringify(data)])),
  );

async function imported(text) {
  const store = await siteOn();
  expect(await importBackup(store, text)).toEqual({ isSaved: true, skipped: [] });
  return store;
}

const ways = {
  'in the browser, on the second visit': async () => {
    const places = [oldStorage(), fakeDatabase()];
    await siteOn(...places);
    return siteOn(...places);
  },
  'from its backup': () => imported(JSON.stringify(backup)),
  'from a backup of today': async () => imported(writeBackup(await siteOn(oldStorage()))),
};

test.each(Object.keys(ways))('what 0.1.0 stored opens whole %s', async (way) => {
  const store = await ways[way]();
  const kept = store.list(replays).map(({ record }) => unpackRecord(record));
  for (const [number, { isStored, link, end }] of games.entries()) {
    if (!isStored) continue;
    const { record } = readReplay(await decodeLink(link));
    const [, ending, moves, score] = end;
    const board = scoreboardId(record.rules);
    expect([bestOn(store, board), resultsOn(store, board)]).toMatchObject([
      score,
      [{ score, moves, ending }],
    ]);
    const [saved] = gamesUnder(store, record.rules, record.seed);
    expect(unpackRecord(saved.record)).toEqual(recordUpTo(record, moves >> 1));
    expect(saved.toBeat).toBe(number);
    expect(kept).toContainEqual(record);
  }
  const levelsInOrder = store.list(levels).sort((a, b) => a.at - b.at);
  expect(levelsInOrder.map(({ level }) => level.name)).toEqual([
    'pillars',
    'islands',
    'A start with a note',
  ]);
  expect(store.read(drafts, DRAFT_KEY)).toMatchObject({
    level: { name: '改' },
    kept: { name: 'pillars' },
  });
  expect(['pillars', 'fence'].map((level) => fewestMoves(store, level))).toEqual([77, 170]);
  const chosen = Object.fromEntries(store.list(settings).map(({ name, value }) => [name, value]));
  expect(chosen).toEqual({ preset: 'dash', sound: false, bonus: true, foodCount: 3 });
  expect(unreadableKeys(store, true)).toEqual([]);
});
