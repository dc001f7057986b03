import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { rivals } from '../bots/index.js';
import { createGame, directions, resolveRules } from '../engine/index.js';
import { optionsOf, readLevel, starsFor } from '../formats/level.js';
import { unpackRecord } from '../formats/record.js';
import { Match, newRecord } from '../match/index.js';
import {
  campaignIdOf,
  campaignIds,
  campaignLevel,
  campaignProgress,
  rivalsIn,
} from './campaign.js';
import { challengeOf, dailyOf, dateOf, medalFor } from './daily.js';
import { addDays, isDate, isOnTime, localDate, streakOf } from './dates.js';
import wins from './testing/campaign-wins.json';
import { weekdayOptions } from './weekday-boards.js';

const foodOf = (options) => createGame(options).food.map(({ x, y }) => ({ x, y }));
const hashOf = (data) => createHash('sha1').update(JSON.stringify(data)).digest('hex');
const daysFrom = (first, length) => Array.from({ length }, (_, day) => addDays(first, day));

// After a change to a level or to a rival, `npm run campaign -- <id>` finds a new win.
test.each(campaignIds)('%s can be won with three stars, against its real rivals', (id) => {
  const level = readLevel(campaignLevel(id));
  const match = new Match(newRecord(optionsOf(level)), true);
  const { turns, moves } = unpackRecord({ ...wins[id], rules: match.rules });
  const { game } = match;
  const turnNow = () => turns.find(({ move, player }) => move === game.moves && player === 0);
  match.setBot(0, () => ({ next: () => turnNow()?.direction ?? game.snakes[0].facing }));
  for (const [index, name] of rivalsIn(id).entries()) match.setBot(index + 1, rivals[name]);
  while (game.moves < moves && match.step());
  expect([game.winner, starsFor(level, game.moves, game.snakes[0].score)]).toEqual([0, 3]);
});

test('three levels past the furthest win are open, so that none strands a player', () => {
  const openAfter = (...won) =>
    campaignIds.filter(campaignProgress((id) => (won.includes(id) ? 1 : 0)).isOpen).length;
  expect([openAfter(), openAfter(campaignIds[2]), openAfter('throughTheWall')]).toEqual([3, 6, 36]);
});

test('dates up to 2027-01-02 keep their weekly boards and food', () => {
  const week = daysFrom('2027-01-01', 7).map((date) => weekdayOptions(date));
  expect(hashOf(week.map((options) => [options, foodOf(options)]))).toBe(
    'dc5e082046f61af0b83f9d9e21f150b09d955b79',
  );
  expect(dailyOf('2027-01-02').options).toEqual(week[1]);
});

test('later dates give what they always have', () => {
  const dailies = daysFrom('2027-01-03', 60).map(dailyOf);
  expect(hashOf(dailies.map((daily) => [daily, foodOf(daily.options)]))).toMatchInlineSnapshot(
    `"281fdb5379a1b3523b7acbf0111493621777d5c0"`,
  );
});

test('for ten years no two days are alike, and none has a sealed room or a start with no way on', () => {
  const dates = daysFrom('2027-01-03', 3650);
  const isFaulty = (date) => {
    const { options, targets } = dailyOf(date);
    const game = createGame(options);
    const isOpen =
      options.maze || game.openCells >= options.map.join('').replaceAll('#', '').length - 2;
    for (let move = 0; move < 6; move++) {
      game.turn(directions.find((direction) => game.isSafe(direction)));
      game.step();
    }
    return !isOpen || game.status !== 'playing' || new Set(targets).size < 3;
  };
  expect(dates.filter(isFaulty)).toEqual([]);
  const kinds = dates.map((date) => JSON.stringify({ ...dailyOf(date).options, seed: 0 }));
  expect(
    kinds.filter((kind, day) => kinds.slice(Math.max(0, day - 50), day).includes(kind)),
  ).toEqual([]);
});

test('a medal takes a score, or in a sprint the goal in few moves', () => {
  const endless = { goal: 'endless', targets: [5, 10, 20], options: {} };
  expect([4, 5, 19, 20].map((score) => medalFor(endless, score, 999))).toEqual([0, 1, 2, 3]);
  const sprint = { goal: 'sprint', targets: [400, 135, 100], options: { goal: 8 } };
  expect([100, 101, 136, 401].map((moves) => medalFor(sprint, 8, moves))).toEqual([3, 2, 1, 1]);
  expect(medalFor(sprint, 7, 50)).toBe(0);
});

test('the date is the local one, and must exist', () => {
  const times = [new Date(2027, 0, 1, 0, 1), new Date(2027, 0, 1, 23, 59)];
  expect(times.map((now) => localDate(now))).toEqual(['2027-01-01', '2027-01-01']);
  expect(['2028-02-29', '2027-02-29', '2027-13-01', '2027-1-1'].filter(isDate)).toEqual([
    '2028-02-29',
  ]);
});

test('a streak runs over the ends of months, and outlives a flight either way', () => {
  const played = new Set(['2027-02-25', ...daysFrom('2027-02-27', 4)]);
  const todays = ['2027-03-01', '2027-03-02', '2027-03-04', '2027-03-05'];
  expect(todays.map((today) => streakOf(played, today))).toEqual([4, 4, 4, 0]);
  expect(['2027-02-28', '2027-02-27'].map((date) => isOnTime(date, '2027-03-01'))).toEqual([
    true,
    false,
  ]);
});

test('a record tells which level or date it played, by its seed and its rules alike', () => {
  const record = newRecord(optionsOf(campaignLevel('pillars')));
  const easy = { ...record, rules: { ...record.rules, difficulty: 'easy' } };
  expect([record, easy, { ...record, seed: 1 }].map(campaignIdOf)).toEqual([
    'pillars',
    'pillars',
    undefined,
  ]);
  const daily = { seed: 20270109, rules: resolveRules(dailyOf('2027-01-09').options) };
  const others = [20270103, 20271302, -1, 7].map((seed) => ({ ...daily, seed }));
  expect([dateOf(daily), others.filter(dateOf)]).toEqual(['2027-01-09', []]);
  const weekly = { ...daily, rules: resolveRules(weekdayOptions('2027-01-09')) };
  expect([challengeOf(weekly).date, dateOf(weekly)]).toEqual(['2027-01-09', undefined]);
});
