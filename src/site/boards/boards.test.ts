import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { createGame, resolveRules } from '../../engine/index.js';
import { optionsOf, readLevel, starsFor } from '../../formats/level.js';
import { readReplay } from '../../formats/replay.js';
import { campaignIdOf, campaignIds, campaignLevel } from './campaign.js';
import { dailyOptions, dateOf, isDate, localDate } from './daily.js';
import wins from './testing/campaign-wins.json';

test.each(campaignIds)('%s can be won with three stars', (id) => {
  const level = readLevel(campaignLevel(id));
  const { record, game } = readReplay(wins[id]);
  expect([record.rules, record.seed]).toEqual([resolveRules(optionsOf(level)), level.seed]);
  expect([game.status, game.snakes[0].score, starsFor(level, game.moves)]).toEqual([
    'won',
    level.goal,
    3,
  ]);
});

test('each date gives the board and food that it always has, with no sealed room or early wall', () => {
  const week = [1, 2, 3, 4, 5, 6, 7].map((day) => dailyOptions(`2027-01-0${day}`));
  for (const options of week) {
    const game = createGame(options);
    expect(game.openCells).toBe(options.map.join('').replaceAll('#', '').length);
    for (let move = 0; move < 6; move++) game.step();
    expect(game.status).toBe('playing');
  }
  const foodOf = (options) => createGame(options).food.map(({ x, y }) => ({ x, y }));
  const all = JSON.stringify(week.map((options) => [options, foodOf(options)]));
  expect(createHash('sha1').update(all).digest('hex')).toMatchInlineSnapshot(
    `"dc5e082046f61af0b83f9d9e21f150b09d955b79"`,
  );
});

test('the date is the local one, and must exist', () => {
  expect(
    [new Date(2027, 0, 1, 0, 1), new Date(2027, 0, 1, 23, 59)].map((now) => localDate(now)),
  ).toEqual(['2027-01-01', '2027-01-01']);
  expect(['2028-02-29', '2027-02-29', '2027-13-01', '2027-1-1'].map(isDate)).toEqual([
    true,
    false,
    false,
    false,
  ]);
});

test('a record tells which level or date it played, by its seed and its rules alike', () => {
  const { record } = readReplay(wins.pillars);
  const easy = { ...record, rules: { ...record.rules, difficulty: 'easy' } };
  expect([record, easy, { ...record, seed: 1 }].map(campaignIdOf)).toEqual([
    'pillars',
    'pillars',
    undefined,
  ]);
  const daily = { seed: 20270102, rules: resolveRules(dailyOptions('2027-01-02')) };
  const others = [20270103, 20271302, -1, 7].map((seed) => ({ ...daily, seed }));
  expect([dateOf(daily), others.filter(dateOf)]).toEqual(['2027-01-02', []]);
});
