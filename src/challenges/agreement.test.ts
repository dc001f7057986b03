// Across every level, kind of daily and mode: each end has its true reason, and all that judges a result agrees.

import { beforeAll, describe, expect, test } from 'vitest';
import { allCampaignIds } from '../boards/campaign.js';
import { addDays } from '../boards/dates.js';
import { detailsOfMerit, findLeaderboard, meritOf, resultOfEntry } from '../boards/leaderboards.js';
import wins from '../boards/testing/campaign-wins.json';
import { rivals } from '../bots/index.js';
import { createRandom } from '../bots/random.js';
import { createGame, directions, modeNames, opposite, resolveRules } from '../engine/index.js';
import { LEVEL_FORMAT } from '../formats/level.js';
import { unpackRecord } from '../formats/record.js';
import { parseReplay, replayData } from '../formats/replay.js';
import { gameOf, Match, Playback, Round, recordUpTo } from '../match/index.js';
import { figureOf, hasProgress, starsOf } from '../objective/index.js';
import { ReplaySession } from '../session/index.js';
import { replays } from '../storage/replays.js';
import { siteOn } from '../storage/testing/memory.js';
import { gameTexts, siteTexts } from '../text/index.js';
import { headline } from '../text/messages.js';
import { briefResult, describeResult, ghostVerdict } from '../text/results.js';
import { campaignChallenge, challengeOf, dailyChallenge } from './challenge.js';
import { describeChanges } from './describe.js';
import { challengeOfReplay, replayIn } from './identify.js';
import { Progress } from './progress.js';
import { compareResults, isWon, readReplay, resultOf, writeReplay } from './public.js';
import { bestIn, runOf } from './standings.js';

const text = { ...gameTexts.en, ...siteTexts.en };
const MAX_MOVES = 1200;

const stepsBetween = (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

/** Heads for the nearest key, food or open exit. With the chance `care` it keeps to safe turns. */
function steer(game, player, random, care) {
  const { head, heading } = game.snakes[player];
  const allowed = directions.filter((way) => way !== opposite(heading));
  const safe = allowed.filter((way) => game.isSafe(way, player));
  const wanted = game.items.filter(({ kind }) => kind === 'key' || kind === 'exit');
  // A careless player goes for a shut exit, and for locked food.
  const targets = wanted.filter(({ kind, isSolid }) => (care < 0.9 ? kind === 'exit' : !isSolid));
  const costOf = (way) => {
    const cell = game.next(head, way) ?? head;
    const steps = (targets.length > 0 ? targets : game.food).map((one) => stepsBetween(one, cell));
    return Math.min(...steps) + random() * 1.5;
  };
  const choices = random() < care && safe.length > 0 ? safe : allowed;
  return choices.map((way) => [costOf(way), way]).sort(([a], [b]) => a - b)[0][1];
}

function playOn(record, seed, care) {
  const random = createRandom(seed);
  const round = new Round(record);
  const game = round.view;
  while (game.status === 'playing' && game.moves < MAX_MOVES)
    round.move(
      game.snakes.map((_, player) => steer(game, player, random, player > 0 ? 0.98 : care)),
    );
  return round.record;
}

/** Real bots play. The first snake keeps safe, but eats only if it `isHungry`. */
function playWithBots(start, isHungry) {
  const match = new Match(start);
  const { game } = match;
  for (const player of game.snakes.keys()) match.setBot(player, rivals.normal);
  const circling = () => {
    const turn = directions.indexOf(game.snakes[0].heading);
    return (
      [1, 0, 3].map((by) => directions[(turn + by) % 4]).find((way) => game.isSafe(way)) ?? 'up'
    );
  };
  if (!isHungry) match.setBot(0, () => ({ next: circling }));
  while (game.moves < (isHungry ? 60 : MAX_MOVES) && match.step());
  return match.record;
}

/** Careful and careless games, from the start and from the middle of a known win. */
function recordsOf({ rules, seed = 1, source }) {
  const start = { rules, seed, turns: [], moves: 0 };
  const records = [1, 1, 0.97, 0.8, 0].map((care, index) => playOn(start, index, care));
  records.push(playWithBots(start, true), playWithBots(start, false));
  if (source.kind !== 'campaign')
    return [...records, recordUpTo(records[0], records[0].moves >> 1)];
  const win = unpackRecord({ ...wins[source.level], rules });
  const branches = [3, 12, 40].map((back) =>
    playOn(recordUpTo(win, Math.max(0, win.moves - back)), back, 0.99),
  );
  const onEasy = campaignChallenge(source.level, 'easy').rules;
  const easy = new Round({ ...win, rules: onEasy }).record;
  return [...records, win, ...branches, easy];
}

/** Why the first snake's game ended, worked out from the board before its last move. */
function trueEnding(record, { level }) {
  const playback = new Playback(record);
  const { game } = playback;
  let before = game.clone();
  while (!playback.isAtEnd && game.snakes[0].alive) {
    before = game.clone();
    playback.runTo(game.moves + 1);
  }
  const [{ alive, crash, head, facing, meals }] = game.snakes;
  if (!alive) {
    const ahead = before.next(head, facing);
    const isAhead = ({ x, y }) => x === ahead?.x && y === ahead.y;
    const item = before.items.find((one) => one.isSolid && isAhead(one));
    const food = before.food.find(isAhead);
    if (item || crash !== 'wall') return item?.kind ?? crash;
    return food ? (food.key ? 'lock' : 'spikes') : 'wall';
  }
  const { goal = Infinity, pieces = [], timeLimitMs } = record.rules;
  if (game.status === 'playing') return undefined;
  const isOnExit = pieces.some((piece) => piece.kind === 'exit' && stepsBetween(piece, head) === 0);
  if (game.snakes.length > 1 && game.winner !== 0)
    return game.winner === undefined ? 'draw' : game.endReason === 'goal' ? 'outraced' : 'outgrown';
  if (meals >= goal || isOnExit || game.endReason === 'fullBoard') return 'won';
  if (game.snakes.length > 1) return game.endReason === 'crash' ? 'outlasted' : 'longest';
  if (game.endReason === 'timeUp') return level && timeLimitMs ? 'won' : 'timeUp';
  return game.conditions.some(({ kind, amount }) => kind === 'health' && amount <= 1)
    ? 'starved'
    : 'stuck';
}

const free = (options) =>
  challengeOf({
    kind: 'free',
    preset: 'standard',
    rules: resolveRules({ width: 12, height: 10, ...options }),
  });

const own = (options) => {
  const map = ['..........', '..>.....E.', '..........', '....*.....', '..........'];
  const level = { format: LEVEL_FORMAT, name: 'Mine', seed: 3, map, ...options };
  return challengeOf({ kind: 'level', level, difficulty: 'normal' });
};
const noExit = ['..........', '..>.......', '..........', '..........', '..........', '..........'];

const challenges = {
  ...Object.fromEntries(allCampaignIds.map((id) => [`level ${id}`, campaignChallenge(id)])),
  // Every first mode, every kind, and a weekly board.
  ...Object.fromEntries(
    Array.from({ length: 18 }, (_, day) => addDays('2027-01-02', day)).map((date) => [
      `daily ${date}`,
      dailyChallenge(date),
    ]),
  ),
  ...Object.fromEntries(modeNames.map((mode) => [`mode ${mode}`, free({ [mode]: true })])),
  'time attack': free({ timeLimitMs: 5000 }),
  'an exit': own({ stars: [8, 12] }),
  'foods and then an exit': own({ escapeAfter: 2 }),
  'foods or an exit': own({ goal: 10 }),
  'a level to survive': own({ map: noExit, timeLimitMs: 4000, starScores: [4, 2] }),
  'a board to fill': own({ map: ['..>.', '....'] }),
  'a rival': own({ map: noExit, goal: 4, rivals: ['easy'], stars: [30, 60] }),
};

const endingsSeen = new Set();

describe.each(Object.entries(challenges))('%s', (_name, challenge) => {
  let runs = [];
  let pairs = [];
  beforeAll(() => {
    runs = recordsOf(challenge).map((record) => {
      // As a friend's browser gets it.
      const replay = parseReplay(
        JSON.parse(JSON.stringify(replayData(replayIn(challenge, record)))),
      );
      return {
        record,
        replay,
        game: gameOf(record),
        result: resultOf(record, { level: replay.level }),
      };
    });
    pairs = runs.flatMap((one) => runs.map((other) => [one, other]));
  });

  test('each game ends for its true reason, and its replay is of this challenge', () => {
    for (const { record, replay, result } of runs) {
      endingsSeen.add(result.ending);
      expect(result.ending).toBe(trueEnding(record, challenge));
      const found = challengeOfReplay(replay);
      expect([found.id, found.title(text)]).toEqual([challenge.id, challenge.title(text)]);
      expect(found.objective).toEqual(result.objective);
      if (!result.ending || record.rules.starts.length > 1) continue;
      const session = new ReplaySession(record);
      session.seek(record.moves);
      expect(headline(session, result, text)).toBe(text[result.ending]);
    }
  });

  test('the ghost, the card, the stars and the leaderboard agree on who did better', () => {
    const board = challenge.leaderboard && findLeaderboard(challenge.leaderboard);
    const merit = ({ record, game }) => (board ? meritOf(board, record.rules, game) : undefined);
    const stars = ({ result }) => starsOf(result, challenge.targets ?? {});
    for (const [one, other] of pairs) {
      const order = compareResults(one.result, other.result);
      expect(order + compareResults(other.result, one.result)).toBe(0);
      const verdict = ghostVerdict(one.result, other.result, text);
      expect(verdict).toMatch([/^You beat/, /^A tie/, /^The ghost/][order + 1]);
      if (order > 0) continue;
      expect(stars(one)).toBeGreaterThanOrEqual(stars(other));
      if (challenge.objective.goals.length > 0)
        expect(Number(isWon(one.result))).toBeGreaterThanOrEqual(Number(isWon(other.result)));
      if (merit(other) !== undefined) expect(Math.sign(merit(other) - merit(one))).toBe(order);
      const [shown, theirs] = [one, other].map(({ result }) => figureOf(result));
      const isComparable =
        shown.unit === theirs.unit &&
        [one, other].every(({ result }) => result.ending === 'won' || !isWon(result)) &&
        isWon(one.result) === isWon(other.result) &&
        one.record.rules === other.record.rules;
      const lead = (shown.value - theirs.value) * (shown.unit === 'moves' ? -1 : 1);
      if (isComparable) expect(lead).toBeGreaterThanOrEqual(0);
    }
    for (const run of runs.filter((one) => merit(one) !== undefined)) {
      const { score, moves } = run.result;
      const entry = { score, moves, ...detailsOfMerit(board.id, merit(run), { score, moves }) };
      expect(briefResult(resultOfEntry(board, entry), text)).toBe(briefResult(run.result, text));
    }
  });

  test('the best of them is the one that is kept', async () => {
    const store = await siteOn();
    const progress = new Progress(store, { guesses: () => [], onGame() {} });
    for (const run of runs) progress.file(challengeOfReplay(run.replay), run);
    const [best] = runs
      .map(({ result }) => result)
      .filter(hasProgress)
      .sort(compareResults);
    const kept = store.list(replays).map((replay) => compareResults(runOf(replay).result, best));
    expect(kept).toEqual([0]);
    if (challenge.objective.goals.length > 0)
      expect(compareResults(bestIn(store, challenge), best)).toBe(0);
  });
});

test('those games ended in every common way', () => {
  const common =
    'edge wall self rival twin spikes lock exit stone mine blast timeUp won outlasted outraced';
  expect([...endingsSeen]).toEqual(expect.arrayContaining(common.split(' ')));
});

test.each([
  ['starved', { hunger: true, edges: 'wrap', foodScript: [{ x: 0, y: 0 }] }],
  ['arrow', { map: ['*.......', '..>.↓...', '....#...'], fixes: [] }],
  ['stuck', { map: ['*...####', '..>....#', '....####'] }],
])('a peaceful game that can go no further says why: %s', (ending, options) => {
  const game = createGame({ ...options, peaceful: true, seed: 1 });
  const record = { rules: game.rules, seed: 1, turns: [], moves: 500 };
  expect(resultOf(record).ending).toBe(ending);
});

test('a win by outlasting a rival counts by its pace, so circling earns one star and ranks last', () => {
  const { targets, objective } = campaignChallenge('scarecrow');
  const win = (ending, meals, moves) => ({ objective, ending, score: meals, meals, moves });
  const bestFirst = [
    win('won', 12, 300),
    win('outlasted', 3, 78),
    win('outlasted', 3, 95),
    win('won', 12, 900),
    win('outlasted', 0, 46),
  ];
  expect([...bestFirst].reverse().sort(compareResults)).toEqual(bestFirst);
  expect(bestFirst.map((result) => starsOf(result, targets))).toEqual([3, 3, 2, 1, 1]);
});

test.each(['shoal', 'lowBattery', 'glitch', 'invaders', 'squeeze', 'castle'])(
  'in %s, the same score a move earns the same stars on Easy',
  (id) => {
    const starsAt = (difficulty, score) => {
      const { objective, targets } = campaignChallenge(id, difficulty);
      return starsOf({ objective, ending: 'won', score, moves: 1 }, targets);
    };
    for (let score = 0; score < 80; score++)
      expect(starsAt('easy', score)).toBe(starsAt('normal', Math.floor(score * 1.6)));
  },
);

test.each([
  ['lighthouse', 'normal', 'wall', 36, '36/36, but no win', '36 of 36 eaten, but no win'],
  ['lighthouse', 'normal', 'wall', 35, '35/36', '35 of 36 eaten'],
  ['lighthouse', 'normal', 'won', 36, '1 move', 'a win in 1 move'],
  ['shoal', 'normal', 'won', 54, '54', 'a win with a score of 54'],
  [
    'shoal',
    'easy',
    'won',
    54,
    '54 on Easy (counts as 86)',
    'a win with a score of 54 on Easy (counts as 86)',
  ],
])('%s on %s, ending with %s and %i eaten, reads "%s"', (id, speed, ending, meals, ...words) => {
  const { objective } = campaignChallenge(id, speed);
  const result = { objective, ending, score: meals, meals, moves: 1 };
  expect([briefResult(result, text), describeResult(result, text)]).toEqual(words);
});

test('a replay that is written with its level keeps a survival a win', () => {
  const level = {
    format: LEVEL_FORMAT,
    name: 'Hold on',
    map: ['..>.....', '........'],
    timeLimitMs: 300,
  };
  const rules = resolveRules({ map: level.map, timeLimitMs: 300, speed: 100 });
  const record = { rules, seed: 1, turns: [], moves: 3 };
  const read = readReplay(writeReplay(record, { level, names: ['Ann'] }));
  expect([read.level, read.names]).toEqual([{ name: 'Hold on' }, ['Ann']]);
  expect(resultOf(read.record, { level: read.level }).ending).toBe('won');
  expect(resultOf(record).ending).toBe('timeUp');
});

test('an argument of the wrong kind is named, and never passes for a loss', () => {
  const record = { rules: resolveRules(), seed: 1, turns: [], moves: 3 };
  const result = resultOf(record);
  for (const wrong of [record, gameOf(record), undefined]) {
    expect(() => isWon(wrong)).toThrow('result must be what resultOf gives');
    expect(() => compareResults(result, wrong)).toThrow('result must be what resultOf gives');
  }
  expect(() => resultOf(record, 1)).toThrow('options must be an object');
  expect(() => resultOf(record, { map: [] })).toThrow('must be one of level, modes, player');
  const replay = readReplay(writeReplay(record));
  for (const level of ['shoal', replay, { name: '', stars: 'x' }])
    expect(() => resultOf(record, { level })).toThrow('level must be a level');
  for (const wrong of [replay, JSON.parse(writeReplay(record))])
    expect(() => writeReplay(wrong)).toThrow("record must be a game's record");
  const turn = (move, more) => ({ move, player: 0, direction: 'up', ...more });
  for (const [change, message] of [
    [{ seed: 'x' }, 'record.seed must be'],
    [{ moves: -1 }, 'record.moves must be'],
    [{ turns: [turn(5), turn(2)] }, 'record.turns[1].move must be a whole number from 5'],
    [{ turns: [turn(-1)] }, 'record.turns[0].move must be'],
    [{ turns: [turn(0, { player: 3 })] }, 'record.turns[0].player must be'],
    [{ turns: [turn(0, { direction: 'UP' })] }, 'record.turns[0].direction must be'],
    [{ turns: [turn(0), turn(0)], moves: 1 }, 'player 0 has two turns'],
    [{ turns: [], moves: 500 }, 'says 500, but the game ends after'],
  ])
    expect(() => writeReplay({ ...record, ...change })).toThrow(message);
  const cut = writeReplay({ ...record, turns: [turn(9)], moves: 1 });
  expect(readReplay(cut).record).toMatchObject({ turns: [], moves: 1 });
  expect(() => writeReplay(record, 'nope')).toThrow(/^preset/);
  expect(() => writeReplay(record, { name: 'Ann' })).toThrow('a field of a replay must be');
});

test('no text of the site hides one of the game', () => {
  expect(Object.keys(siteTexts.en).filter((name) => name in gameTexts.en)).toEqual([]);
});

test('a time limit has the same name in a title as on the card', () => {
  const rules = resolveRules({ timeLimitMs: 30_000 });
  expect(describeChanges('standard', rules, { ...gameTexts.en, ...siteTexts.en })).toEqual([
    '30 seconds',
  ]);
});
