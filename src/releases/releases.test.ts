// The files in `testing` were written by release 0.1.0 (commit c185d8d). They are never made again.
import { expect, test } from 'vitest';
import { createGame, resolveRules } from '../engine/index.js';
import { decodeLink } from '../formats/link.js';
import { keyOfRules, unpackRecord } from '../formats/record.js';
import { readReplay, replayData, writeReplay } from '../formats/replay.js';
import { endingOf, recordUpTo } from '../match/index.js';
import { importBackup } from '../storage/backup.js';
import { campaignWins, draft, levels } from '../storage/levels.js';
import { replays } from '../storage/replays.js';
import { findGame } from '../storage/saved-games.js';
import { scoreboardOf } from '../storage/scores.js';
import { settings } from '../storage/settings.js';
import { storeOn } from '../storage/testing/memory.js';
import backup from './testing/backup-0.1.0.json';
import { fingerprint, hashOf } from './testing/fingerprint.js';
import games from './testing/games-0.1.0.json';
import storage from './testing/storage-0.1.0.json';

test('every game of 0.1.0 is the same on every move, with the same file, link and key', async () => {
  for (const { options, end, states, key, file, link } of games) {
    const data = await decodeLink(link);
    const { record, preset, game } = readReplay(data);
    const ending = game.status === 'playing' ? 'unfinished' : endingOf(game);
    expect({
      options,
      end: [game.status, ending, game.moves, ...game.snakes.map((snake) => snake.score)],
      states: fingerprint(createGame(options), record),
      key: hashOf(keyOfRules(resolveRules(options))),
      file: hashOf(writeReplay(record, preset)),
      linked: JSON.stringify(replayData({ record, preset })),
    }).toEqual({ options, end, states, key, file, linked: JSON.stringify(data) });
  }
  expect(games).toHaveLength(361);
});

function fromBrowser() {
  const texts = Object.entries(storage).map(([key, data]) => [key, JSON.stringify(data)]);
  return storeOn(new Map(texts));
}

function fromBackup() {
  const store = storeOn();
  importBackup(store, JSON.stringify(backup));
  return store;
}

test.each([fromBrowser, fromBackup])('what 0.1.0 stored opens whole: %o', async (open) => {
  const store = open();
  const kept = store.read(replays).map(({ record }) => unpackRecord(record));
  for (const [number, { isStored, link, end }] of games.entries()) {
    if (!isStored) continue;
    const { record } = readReplay(await decodeLink(link));
    const [, ending, moves, score] = end;
    expect(scoreboardOf(store, record.rules)).toMatchObject({
      best: score,
      results: [{ score, moves, ending }],
    });
    const saved = findGame(store, record.rules, record.seed);
    expect(unpackRecord(saved.record)).toEqual(recordUpTo(record, moves >> 1));
    expect(saved.toBeat).toBe(number);
    expect(kept).toContainEqual(record);
  }
  expect(store.read(levels).map(({ name }) => name)).toEqual([
    'pillars',
    'islands',
    'A start with a note',
  ]);
  expect(store.read(draft).map(({ name }) => name)).toEqual(['改', 'pillars']);
  expect(store.read(campaignWins)).toEqual({ pillars: 77, fence: 170 });
  expect(store.read(settings)).toEqual({ preset: 'dash', sound: false, bonus: true, foodCount: 3 });
  expect(store.problem).toBeUndefined();
});
