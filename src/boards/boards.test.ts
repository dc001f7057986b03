import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { rivals } from '../bots/index.js';
import { createGame, directions, modeNames, resolveRules } from '../engine/index.js';
import { optionsOf, readLevel } from '../formats/level.js';
import { unpackRecord } from '../formats/record.js';
import { Match, newRecord } from '../match/index.js';
import { objectiveOf, resultOfGame, starsOf } from '../objective/index.js';
import {
  allCampaignIds,
  campaignIdOf,
  campaignIds,
  campaignLevel,
  campaignProgress,
  currentIdOf,
  retiredIds,
  worlds,
} from './campaign.js';
import { dailyOf, dateOf, findDaily } from './daily.js';
import { addDays, isDate, isOnTime, localDate, longestStreakOf, streakOf } from './dates.js';
import wins from './testing/campaign-wins.json';
import { weekdayOptions } from './weekday-boards.js';

const foodOf = (options) => createGame(options).food.map(({ x, y }) => ({ x, y }));
const hashOf = (data) => createHash('sha1').update(JSON.stringify(data)).digest('hex');
const daysFrom = (first, length) => Array.from({ length }, (_, day) => addDays(first, day));

// After a change to a level or to a rival, `npm run campaign -- <id>` finds a new win.
test.each(allCampaignIds)('%s can be won with three stars, against its real rivals', (id) => {
  const level = readLevel(campaignLevel(id));
  const match = new Match(newRecord(optionsOf(level)), true);
  const { turns, moves } = unpackRecord({ ...wins[id], rules: match.rules });
  const { game } = match;
  const turnNow = () => turns.find(({ move, player }) => move === game.moves && player === 0);
  match.setBot(0, () => ({ next: () => turnNow()?.direction ?? game.snakes[0].facing }));
  for (const [index, name] of (level.rivals ?? []).entries()) match.setBot(index + 1, rivals[name]);
  while (game.moves < moves && match.step());
  const result = resultOfGame(game, objectiveOf(match.rules, level));
  expect([game.winner, starsOf(result, level)]).toEqual([0, 3]);
});

test('three levels past the furthest win are open, so that none strands a player', () => {
  const openAfter = (...won) =>
    campaignIds.filter(campaignProgress((id) => (won.includes(id) ? 1 : 0)).isOpen).length;
  expect([openAfter(), openAfter(campaignIds[2]), openAfter('throughTheWall')]).toEqual([3, 6, 36]);
});

test('no level of the first world asks for fewer foods than the one before, or for twice as many', () => {
  const asks = worlds[0].levels.map(campaignLevel).map((level) => level.goal ?? level.escapeAfter);
  for (const [index, ask] of asks.slice(1).entries()) {
    expect(ask).toBeGreaterThanOrEqual(asks[index]);
    expect(ask).toBeLessThan(2 * asks[index]);
  }
});

test('a level blends only modes that an earlier level has brought in alone', () => {
  const known = new Set();
  for (const id of campaignIds) {
    const { activeModes } = createGame(optionsOf(campaignLevel(id)));
    const modes = modeNames.filter((name) => activeModes.includes(name));
    if (modes.length === 1) known.add(modes[0]);
    expect(
      modes.filter((name) => !known.has(name)),
      id,
    ).toEqual([]);
  }
});

test('no level has a dead end one cell wide, where a food could not be eaten safely', () => {
  for (const id of campaignIds) {
    const level = campaignLevel(id);
    const game = createGame(optionsOf(level));
    const isOpen = (cell) => cell !== undefined && level.map[cell.y][cell.x] !== '#';
    const waysFrom = (cell) => directions.filter((way) => isOpen(game.next(cell, way))).length;
    const cells = level.map.flatMap((row, y) => [...row].map((_, x) => ({ x, y })));
    expect(
      cells.filter((cell) => isOpen(cell) && waysFrom(cell) < 2),
      id,
    ).toEqual([]);
  }
});

test('dates up to 2027-01-02 keep their weekly boards and food', () => {
  const week = daysFrom('2027-01-01', 7).map((date) => weekdayOptions(date));
  expect(hashOf(week.map((options) => [options, foodOf(options)]))).toBe(
    'dc5e082046f61af0b83f9d9e21f150b09d955b79',
  );
  expect(dailyOf('2027-01-02').options).toEqual(week[1]);
});

test('for ten years no two days are alike, and none has a sealed room or a start with no way on', () => {
  const dates = daysFrom('2027-01-03', 3650);
  const isFaulty = (date) => {
    const { options, targets } = dailyOf(date);
    const limits = targets.stars ?? targets.starScores;
    const game = createGame(options);
    const isOpen =
      options.maze || game.openCells >= options.map.join('').replaceAll('#', '').length - 2;
    for (let move = 0; move < 6; move++) {
      game.turn(directions.find((direction) => game.isSafe(direction)));
      game.step();
    }
    return !isOpen || game.status !== 'playing' || new Set(limits).size < limits.length;
  };
  expect(dates.filter(isFaulty)).toEqual([]);
  const kinds = dates.map((date) => JSON.stringify({ ...dailyOf(date).options, seed: 0 }));
  expect(
    kinds.filter((kind, day) => kinds.slice(Math.max(0, day - 50), day).includes(kind)),
  ).toEqual([]);
});

test('a medal takes a score, or in a sprint the goal in few moves', () => {
  const medalFor = (options, targets, played) =>
    starsOf({ objective: objectiveOf(resolveRules(options)), ...played }, targets);
  const endless = (score) => medalFor({}, { starScores: [20, 10, 5] }, { score, moves: 999 });
  expect([4, 5, 19, 20].map(endless)).toEqual([0, 1, 2, 3]);
  const sprint = (moves, ending = 'won') =>
    medalFor({ goal: 8 }, { stars: [100, 135] }, { moves, ending });
  expect([100, 101, 136, 401].map((moves) => sprint(moves))).toEqual([3, 2, 1, 1]);
  expect(sprint(50, 'edge')).toBe(0);
});

test('the date is the local one, and must exist', () => {
  const times = [new Date(2027, 0, 1, 0, 1), new Date(2027, 0, 1, 23, 59)];
  expect(times.map((now) => localDate(now))).toEqual(['2027-01-01', '2027-01-01']);
  expect(['2028-02-29', '2027-02-29', '2027-13-01', '2027-1-1'].filter(isDate)).toEqual([
    '2028-02-29',
  ]);
});

test('a streak runs over the ends of months, outlives a flight either way, and says what would save it', () => {
  const played = new Set(['2027-02-25', ...daysFrom('2027-02-27', 4)]);
  const todays = ['2027-03-01', '2027-03-02', '2027-03-03', '2027-03-04', '2027-03-05'];
  expect(todays.map((today) => streakOf(played, today))).toEqual([
    { days: 4 },
    { days: 4 },
    { days: 4 },
    { days: 0, rescue: { date: '2027-03-03', days: 5 } },
    { days: 0 },
  ]);
  expect(streakOf(new Set([...played, '2027-03-04']), '2027-03-04')).toEqual({
    days: 1,
    rescue: { date: '2027-03-03', days: 6 },
  });
});

test('playing a day never shortens a streak, and a rescue gives what it promises', () => {
  const dates = daysFrom('2027-02-25', 9);
  const today = dates[6];
  fc.assert(
    fc.property(fc.subarray(dates), fc.constantFrom(...dates), (played, another) => {
      const { days, rescue } = streakOf(new Set(played), today);
      expect(streakOf(new Set([...played, another]), today).days).toBeGreaterThanOrEqual(days);
      if (rescue)
        expect(streakOf(new Set([...played, rescue.date]), today)).toEqual({ days: rescue.days });
    }),
    { numRuns: 500 },
  );
});

test('a date is on time from when it begins anywhere until the end of the next day here', () => {
  vi.stubEnv('TZ', 'UTC');
  const onTimeAt = (time) =>
    daysFrom('2027-02-26', 8).filter((date) => isOnTime(date, new Date(time)));
  expect(onTimeAt('2027-03-01T09:59Z')).toEqual(['2027-02-28', '2027-03-01']);
  expect(onTimeAt('2027-03-01T10:00Z')).toEqual(['2027-02-28', '2027-03-01', '2027-03-02']);
  vi.unstubAllEnvs();
});

test('dates that were marked ahead of time make no longest streak before they have come', () => {
  const week = new Set(daysFrom('2027-03-01', 7));
  expect(['2027-03-01', '2027-03-07'].map((today) => longestStreakOf(week, today))).toEqual([2, 7]);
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
  expect([findDaily(weekly).date, dateOf(weekly)]).toEqual(['2027-01-09', undefined]);
});

test.each(retiredIds.map(currentIdOf))('%s leaves a second to find the snake', (id) => {
  const game = createGame(optionsOf(campaignLevel(id)));
  while (game.status === 'playing' && game.elapsedMs <= 1000) game.step();
  expect(game.elapsedMs).toBeGreaterThan(1000);
});
