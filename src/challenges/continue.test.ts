// Every kind of challenge, played through the element's own parts: it can be continued, and its score is listed.

import { setMaxListeners } from 'node:events';
import { beforeAll, beforeEach, describe, expect, test, vi } from 'vitest';
import { campaignIds } from '../boards/campaign.js';
import { rivals } from '../bots/index.js';
import { loadBots } from '../element/lazy-bots.js';
import { SessionHost } from '../element/session-host.js';
import { directions, resolveRules } from '../engine/index.js';
import { packRecord } from '../formats/record.js';
import { Match, matchRules, newRecord } from '../match/index.js';
import { objectiveOf } from '../objective/index.js';
import { importBackup, writeBackup } from '../storage/backup.js';
import { openStore } from '../storage/game-store.js';
import { blankLevel } from '../storage/levels.js';
import { results, resultsOn } from '../storage/scores.js';
import { fakeStorage, settle, siteOn, storeOn } from '../storage/testing/memory.js';
import { gameTexts, siteTexts } from '../text/index.js';
import { crashReports, headline, modeRules, playerName } from '../text/messages.js';
import {
  arenaChallenge,
  atPace,
  campaignChallenge,
  challengeOf,
  dailyChallenge,
  propsOf,
} from './challenge.js';
import { Progress } from './progress.js';
import { bestIn } from './standings.js';

const text = { ...gameTexts.en, ...siteTexts.en };
let storageKey = '';
let tests = 0;

beforeAll(loadBots);
beforeEach(() => {
  vi.stubGlobal('localStorage', fakeStorage());
  storageKey = `test${tests++}`;
});

const progressOn = (store) => new Progress(store, { guesses: () => [], onGame() {} });

/** As the site's page does. */
function open(challenge) {
  const props = { ...propsOf(challenge), storageKey };
  const store = openStore(storageKey);
  setMaxListeners(100, store);
  const progress = progressOn(store);
  const host = new SessionHost(
    () => props,
    ({ type }) => {
      if (type === 'start') progress.noteStart(challenge);
      if (type === 'over' || type === 'abandon') progress.file(challenge, host.session);
    },
  );
  for (const name of Object.keys(props)) host.noteChange(name);
  const { session } = host;
  const playUntil = (isDone, pilot = rivals.baseline(session.game, 0)) => {
    session.start();
    for (
      let moves = -1;
      session.phase === 'running' && !isDone(session.game);
      session.advance(40)
    ) {
      if (moves !== session.game.moves) session.turn(pilot.next());
      moves = session.game.moves;
    }
    session.pause();
  };
  return { host, session, playUntil };
}

const custom = (kind, options, more) =>
  challengeOf({ kind, preset: options.preset ?? 'standard', rules: matchRules(options), ...more });
const ownLevel = (more) =>
  challengeOf({
    kind: 'level',
    level: { ...blankLevel, name: 'Mine', ...more },
    difficulty: 'easy',
  });
const raced = ({ source, rules, seed = 5 }) =>
  challengeOf({
    ...source,
    ...('rules' in source && { seed }),
    race: { id: 'race', ghost: packRecord(newRecord({ ...rules, seed })) },
  });
const duel = (difficulty) =>
  custom('match', { players: 2, difficulty }, { seats: ['person', 'easy'], seed: 4 });

const challenges = {
  'free play': custom('free', { preset: 'dash', difficulty: 'hard', mines: true }, { seed: 2 }),
  'the upright board': custom('free', { width: 12, height: 20 }),
  'a speed of one’s own': custom('free', { preset: 'classic', speed: 77 }),
  'a level': campaignChallenge('lighthouse', 'easy'),
  'a level to survive': campaignChallenge('shoal', 'hard'),
  'a level with a rival': campaignChallenge('lastStand'),
  'a level of one’s own': ownLevel({}),
  'a level of one’s own, with a rival': ownLevel({ rivals: ['easy'] }),
  'a daily': dailyChallenge('2027-01-05'),
  'the arena': arenaChallenge('hard', 'maze'),
  'a sprint': dailyChallenge('2027-01-04'),
  'a race of a daily': raced(dailyChallenge('2027-01-05')),
  'a race of free play': raced(custom('free', { preset: 'garden' })),
  'a match': duel('normal'),
};

const hasEaten = (game) => game.snakes[0].meals > 0;

describe.each(Object.entries(challenges))('%s', (_name, challenge) => {
  test('is listed while it is unfinished, in another browser too, and goes on where it was left', async () => {
    const { session, playUntil } = open(challenge);
    playUntil(hasEaten);
    const elsewhere = await siteOn();
    await importBackup(elsewhere, writeBackup(openStore(storageKey)));
    const listed = progressOn(elsewhere).unfinished.map((game) => game.challenge);
    expect(listed.map((one) => [one.title(text), one.source])).toEqual([
      [challenge.title(text), challenge.source],
    ]);
    const later = open(listed[0]).session;
    expect([later.phase, later.record]).toEqual(['paused', session.record]);
  });
});

test.each(Object.entries(challenges).filter(([, { rounds }]) => rounds === 1))(
  '%s has its score listed under its name, and is then no longer unfinished',
  async (_name, challenge) => {
    const { host, playUntil } = open(challenge);
    // An arena's score can fall again, so only a whole round counts.
    playUntil((game) => !game.respawns && hasEaten(game));
    const { score } = host.result;
    host.restart();
    await settle();
    const store = openStore(storageKey);
    const { scores, unfinished } = progressOn(store);
    const listed = scores.scored.map((one) => [
      one.challenge.title(text),
      bestIn(store, one.challenge).score,
    ]);
    expect([listed, scores.unnamed, unfinished]).toEqual([
      [[challenge.title(text), score]],
      [],
      [],
    ]);
  },
);

test('a race begins at its start, and leaves the unfinished game of its challenge alone', () => {
  const daily = dailyChallenge('2027-01-05');
  open(daily).playUntil(({ moves }) => moves === 30);
  const race = open(raced(daily));
  expect(race.session.game.moves).toBe(0);
  race.playUntil(({ moves }) => moves === 5);
  expect([daily, raced(daily)].map((one) => open(one).session.game.moves)).toEqual([30, 5]);
});

const intoTheEdge = { next: () => 'up' };

test('a match keeps its rounds through a change of speed, and is listed once', () => {
  open(duel('normal')).playUntil(() => false, intoTheEdge);
  const faster = open(duel('hard'));
  expect(faster.session.standings.wins).toEqual([0, 1]);
  faster.playUntil(() => false, intoTheEdge);
  const listed = progressOn(openStore(storageKey)).unfinished;
  expect(listed.map(({ challenge, tally }) => [challenge.rules.difficulty, tally.wins])).toEqual([
    ['hard', [0, 2]],
  ]);
});

test.each(['scarecrow', 'minotaur', 'highScore', 'lastStand'])(
  'in %s, the rivals play on after a reload exactly as they would have',
  (id) => {
    // A new pilot for each move, so that the player's own keys do not depend on the reload.
    const playTo = (tab, move) =>
      tab.playUntil(({ moves }) => moves === move, {
        next: () => rivals.baseline(tab.session.game, 0).next(),
      });
    playTo(open(campaignChallenge(id)), 20);
    const resumed = open(campaignChallenge(id));
    expect(resumed.session.game.moves).toBe(20);
    playTo(resumed, 60);
    storageKey += 'other';
    const unbroken = open(campaignChallenge(id));
    playTo(unbroken, 60);
    expect(resumed.session.record).toEqual(unbroken.session.record);
  },
);

test('in no level does Play alone lead to a crash within three moves, and a turn sets the snake off', () => {
  const waiting = campaignIds.filter((id) => {
    const { session } = open(campaignChallenge(id));
    session.start();
    for (let frame = 0; frame < 400 && session.game.moves < 3; frame++) session.advance(16);
    expect(session.game.snakes[0].alive, id).toBe(true);
    if (!session.needsSteering) return false;
    session.turn(directions.findLast((way) => session.game.isSafe(way)));
    session.advance(16);
    return session.game.moves === 1;
  });
  expect(waiting).toContain('tightFit');
});

test('no level says that turns leave arrows unless they do', () => {
  for (const id of campaignIds) {
    const { session } = open(campaignChallenge(id));
    const hints = modeRules(session, objectiveOf(session.rules), text).map(({ hint }) => hint);
    expect(hints.includes(text.arrowsHint), id).toBe(session.rules.arrows === true);
  }
});

test('in a race against bots the player is You, and the card says what decided it', () => {
  const map = ['..........', '..>.......', '..........', '.......<..'];
  const level = { ...blankLevel, map, goal: 1, rivals: ['hard'], foodScript: [{ x: 5, y: 3 }] };
  const cardAfter = (key) => {
    const { host, session, playUntil } = open(
      challengeOf({ kind: 'level', level, difficulty: 'normal' }),
    );
    playUntil(() => false, { next: () => key });
    return [
      playerName(session, 0, text),
      headline(session, host.result, text),
      ...crashReports(session, text),
    ];
  };
  expect(cardAfter('right')).toEqual(['You', 'Bot 2 ate 1 first']);
  expect(cardAfter('up')).toEqual(['You', 'You hit the edge', 'You hit the edge']);
});

test('a best that has been deleted is no longer the one to beat', async () => {
  const challenge = challengeOf({
    kind: 'free',
    preset: 'standard',
    rules: resolveRules(),
    seed: 7,
  });
  const first = open(challenge);
  first.playUntil((game) => game.snakes[0].meals === 5);
  first.host.restart();
  open(challenge).playUntil(hasEaten);
  const store = openStore(storageKey);
  expect(open(challenge).host.scorekeeper.toBeat).toBe(5);
  await store.remove(...store.keys('best/'));
  expect(open(challenge).host.scorekeeper.toBeat).toBe(0);
});

test('the results of an old daily are forgotten, at either pace', async () => {
  const store = storeOn();
  const daily = dailyChallenge('2026-12-01');
  const boards = [daily, atPace(daily, true)].map(({ scoreboard }) => scoreboard);
  for (const board of boards)
    await results.add(store, { board, game: 'old', score: 1, moves: 9, ending: 'self', at: 1 });
  const match = new Match(newRecord({ ...daily.rules, seed: daily.seed }));
  match.setBot(0, rivals.hard);
  while (match.game.snakes[0].meals === 0) match.step();
  vi.setSystemTime('2027-01-01');
  progressOn(store).file(daily, match);
  vi.useRealTimers();
  expect(boards.map((board) => resultsOn(store, board))).toEqual([[], []]);
});
