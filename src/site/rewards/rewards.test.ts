import { expect, onTestFinished, test, vi } from 'vitest';
import { challengeOf } from '../../challenges/challenge.js';
import { keepSplit } from '../../challenges/progress.js';
import { newRecord } from '../../match/index.js';
import { importBackup, writeBackup } from '../../storage/backup.js';
import { campaignWins } from '../../storage/levels.js';
import { bestSplitOn, dayOn, days } from '../../storage/rewards.js';
import { scoreboardId } from '../../storage/scores.js';
import { settle, siteOn } from '../../storage/testing/memory.js';
import { Rewards } from './rewards.js';

/** A snake that goes straight, and eats on every move. */
const feast = (foods) => ({
  ...newRecord({ map: [`..>${'*'.repeat(foods)}.`, '.'.repeat(foods + 4)] }),
  moves: foods,
});

const count = (rewards, record) =>
  rewards.countGame(challengeOf({ kind: 'free', preset: 'standard', rules: record.rules }), record);

async function player() {
  const store = await siteOn();
  return { store, rewards: new Rewards(store, 'test', () => {}) };
}

test('a game earns each achievement once, and its prize with it', async () => {
  const { rewards } = await player();
  await count(rewards, feast(50));
  expect(rewards.news).toEqual({
    achievements: ['snack', 'feast', 'scales', 'rightMinded', 'thrifty'],
    prizes: ['rainbow', 'melon'],
  });
  rewards.clearNews();
  await count(rewards, feast(12));
  expect(rewards.news).toEqual({ achievements: [], prizes: [] });
  expect(rewards.standing.figures).toMatchObject({ games: 2, foods: 62, moves: 62, longest: 53 });
});

test('news that a card has shown for three seconds stays on that card, and is not told after a reload', async () => {
  const { store, rewards } = await player();
  await count(rewards, feast(10));
  const afterReload = () => new Rewards(store, 'test', () => {}).news.achievements;
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  rewards.noteNewsShown();
  vi.advanceTimersByTime(2900);
  expect(afterReload()).toContain('snack');
  vi.advanceTimersByTime(100);
  expect(afterReload()).toEqual([]);
  expect(rewards.news.achievements).toContain('snack');
});

test('news stays through a reload and more games, until a card has shown it', async () => {
  const { store, rewards } = await player();
  await count(rewards, feast(10));
  const later = new Rewards(store, 'test', () => {});
  later.forgetShownNews();
  await count(later, feast(50));
  expect(later.news.achievements).toEqual(expect.arrayContaining(['snack', 'feast']));
  later.noteNewsShown();
  later.forgetShownNews();
  expect(later.news).toEqual({ achievements: [], prizes: [] });
});

test('stars open fruit', async () => {
  const { store, rewards } = await player();
  await campaignWins.add(store, { level: 'firstBites', moves: 40 });
  expect(rewards.locked).toContain('grapes');
  await campaignWins.add(store, { level: 'pillars', moves: 100 });
  expect(rewards.locked).not.toContain('grapes');
});

test('backups of two browsers merge to the best of both, and count nothing twice', async () => {
  const [one, other] = [await player(), await player()];
  const [date, record] = ['2027-01-05', feast(25)];
  await days.add(one.store, { date, score: 9, medal: 1, isOnTime: true });
  await days.add(other.store, { date, score: 30, medal: 3, isOnTime: false });
  keepSplit(one.store, record, { mark: 25, ms: 5000, moves: 25 });
  keepSplit(other.store, record, { mark: 25, ms: 4000, moves: 25 });
  for (const { rewards } of [one, other]) await count(rewards, record);
  await settle();
  for (const { store } of [other, other, one])
    await importBackup(one.store, await writeBackup(store));
  expect(dayOn(one.store, date)).toEqual({ date, score: 30, medal: 3, isOnTime: true });
  expect(bestSplitOn(one.store, scoreboardId(record.rules), 25).ms).toBe(4000);
  expect(one.rewards.standing.figures).toMatchObject({ games: 2, foods: 50 });
});
