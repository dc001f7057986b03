// A retired level is played and shown as it was released, and only its stars pass to its successor.
import { describe, expect, test } from 'vitest';
import {
  campaignIds,
  campaignLevel,
  currentIdOf,
  retiredIds,
  worldOf,
  worlds,
} from '../boards/campaign.js';
import { EARLIER_ORDER } from '../boards/earlier-order.js';
import { findLeaderboard, meritOf } from '../boards/leaderboards.js';
import wins from '../boards/testing/campaign-wins.json';
import { packRecord, unpackRecord } from '../formats/record.js';
import { gameOf, recordUpTo } from '../match/index.js';
import released from '../releases/testing/campaign-0.2.0.json';
import { campaignStanding } from '../site/front-door/standings.js';
import { achievements } from '../site/rewards/achievements.js';
import { Rewards } from '../site/rewards/rewards.js';
import { importBackup, writeBackup } from '../storage/backup.js';
import { createGameStore } from '../storage/game-store.js';
import { campaignWins, survivals } from '../storage/levels.js';
import { replays } from '../storage/replays.js';
import { settle, siteOn } from '../storage/testing/memory.js';
import { siteTexts } from '../text/index.js';
import { campaignChallenge, challengeOf } from './challenge.js';
import { challengeOfReplay } from './identify.js';
import { Progress } from './progress.js';
import { bestIn, campaignProgressIn, runOf, starsOn } from './standings.js';

const progressOn = (store) => new Progress(store, { guesses: () => [], onGame() {} });

/** It has three stars. */
const winOf = (id) => unpackRecord({ ...wins[id], rules: campaignChallenge(id).rules });

async function winToday(store, id) {
  const record = winOf(id);
  progressOn(store).file(campaignChallenge(id), { record, game: gameOf(record) });
  await settle();
}

/** Stores the level's win of 0.2.0 as that release did, and returns its stars. */
async function winEarlier(store, level) {
  const { moves, score, stars } = released.find(({ id }) => id === level).win;
  if (campaignLevel(level).starScores) await survivals.add(store, { level, score });
  else await campaignWins.add(store, { level, moves });
  return stars;
}

const starsShown = (store, id) => new Rewards(store, 'test', () => {}).standing.starsOn(id);

test('each level of 0.2.0 has a place of its own on the map, in the same world', () => {
  expect(EARLIER_ORDER).toEqual(released.map(({ id }) => id));
  expect(EARLIER_ORDER.map(currentIdOf).sort()).toEqual([...campaignIds].sort());
  expect(EARLIER_ORDER.map(worldOf)).toEqual(
    worlds.flatMap((world) => world.levels.map(() => world)),
  );
});

describe.each(retiredIds)('%s', (id) => {
  const challenge = campaignChallenge(id);
  const successor = currentIdOf(id);

  test('is off the map, and its replays and ghosts keep its name in each language', () => {
    expect(campaignIds).not.toContain(id);
    const record = winOf(id);
    const found = challengeOfReplay({ record });
    const race = challengeOf({ ...found.source, race: { id: 'race', ghost: packRecord(record) } });
    expect([found.id, race.id, race.rules]).toEqual([`level-${id}`, `level-${id}`, record.rules]);
    for (const text of Object.values(siteTexts)) {
      expect(found.title(text)).toBe(`${campaignIds.indexOf(successor) + 1}. ${text[id]}`);
      expect(text[id]).not.toBe(text[successor]);
    }
  });

  test('keeps its own leaderboard, which ranks its wins', () => {
    const board = findLeaderboard(challenge.leaderboard);
    const record = winOf(id);
    expect([board.id, board.level]).toEqual([`level-${id}`, id]);
    expect(meritOf(board, record.rules, gameOf(record))).toBeGreaterThan(0);
    expect(campaignChallenge(successor).leaderboard).toBe(`level-${successor}`);
  });

  test('gives its successor the stars of 0.2.0, also through a backup, but no best result', async () => {
    const store = await siteOn();
    const stars = await winEarlier(store, id);
    const elsewhere = await siteOn();
    await importBackup(elsewhere, writeBackup(store));
    for (const one of [store, elsewhere]) {
      expect([starsShown(one, successor), campaignProgressIn(one).stars]).toEqual([stars, stars]);
      expect(bestIn(one, campaignChallenge(successor))).toBeUndefined();
      expect(progressOn(one).scores.scored.map((row) => row.challenge.id)).toEqual([challenge.id]);
    }
  });

  test('can still be won, and its results stay apart while its stars count once', async () => {
    const store = await siteOn();
    await winToday(store, id);
    expect(starsOn(store, successor)).toBe(3);
    await winToday(store, successor);
    expect(campaignProgressIn(store).stars).toBe(3);
    for (const level of [id, successor])
      expect(bestIn(store, campaignChallenge(level)).moves).toBe(wins[level].moves);
    const kept = store.list(replays).map((replay) => runOf(replay).challenge.source.level);
    expect(kept.sort()).toEqual([id, successor].sort());
  });

  test("gets none of its successor's stars", async () => {
    const store = await siteOn();
    await winToday(store, successor);
    expect([starsOn(store, id), bestIn(store, challenge)]).toEqual([0, undefined]);
  });

  test('is continued from its place on the map, which that opens', async () => {
    const store = await siteOn();
    const record = recordUpTo(winOf(id), 20);
    createGameStore(store).saveGame({ id: 'left', toBeat: 0, record, seeded: true });
    await settle();
    const { next, isOpen, unfinished } = campaignStanding({
      store,
      progress: progressOn(store),
      settings: { atOwnPace: (challenge) => challenge },
    });
    expect([next, isOpen(successor)]).toEqual([id, true]);
    expect([...unfinished]).toEqual([[successor, { level: id, difficulty: 'normal' }]]);
  });
});

test.each(EARLIER_ORDER)('a win of 0.2.0 in %s opens all that it opened then', async (id) => {
  const store = await siteOn();
  await winEarlier(store, id);
  const { isOpen } = campaignProgressIn(store);
  const wasOpen = EARLIER_ORDER.slice(0, EARLIER_ORDER.indexOf(id) + 4);
  expect(wasOpen.map(currentIdOf).filter((level) => !isOpen(level))).toEqual([]);
});

test.each(campaignIds)('a win of today in %s opens just the next three', async (id) => {
  const store = await siteOn();
  await winToday(store, id);
  const open = campaignIds.filter(campaignProgressIn(store).isOpen);
  expect(open).toEqual(campaignIds.slice(0, campaignIds.indexOf(id) + 4));
});

test('whoever won all of 0.2.0 has every star and achievement that it gave', async () => {
  const store = await siteOn();
  let stars = 0;
  for (const id of EARLIER_ORDER) stars += await winEarlier(store, id);
  const { standing } = new Rewards(store, 'test', () => {});
  expect([standing.stars, campaignProgressIn(store).next]).toEqual([stars, undefined]);
  for (const name of ['castaway', 'champion', 'stargazer']) {
    const [done, needed] = achievements[name].progress(standing);
    expect(done, name).toBeGreaterThanOrEqual(needed);
  }
});
