// What the element's properties and methods do to its game, with no browser.
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { fakeStorage } from '../storage/testing/memory.js';
import { gameTexts } from '../text/index.js';
import { crashReports, headline } from '../text/messages.js';
import { keyOfTheme } from './custom-theme.js';
import { cueFor } from './feedback.js';
import { PageEvents } from './page-events.js';
import { SessionHost } from './session-host.js';
import { applyIntent, hasUseFor } from './steering.js';
import { freeBand } from './templates/free-band.js';

beforeEach(() => vi.stubGlobal('localStorage', fakeStorage()));

/** Stands in for the element: the same parts, joined in the same way. */
function element(first = {}) {
  const props = {};
  const page = new EventTarget();
  const cues = [];
  const host = new SessionHost(
    () => props,
    (event) => {
      cues.push(cueFor(event, host.session, host.scorekeeper) ?? []);
      events.forward(event);
    },
  );
  const events = new PageEvents(page, host);
  const set = (change) => {
    Object.assign(props, change);
    for (const name of Object.keys(change)) host.noteChange(name);
  };
  const playTo = (moves) => {
    const { session } = host;
    const { game } = session;
    session.start();
    while (session.game === game && session.phase === 'running' && game.moves < moves)
      session.advance(10);
  };
  set(first);
  return { host, page, events, cues, set, playTo };
}

const lane = { map: '..>****.. .........', options: { foodScript: [{ x: 0, y: 1 }] } };
const duel = {
  seats: 'person person',
  map: '*....... ........ ..>..... ....^... ........ ........',
};

test('different options make a new game at once, and equal ones change nothing', () => {
  const { host, set } = element({
    preset: 'garden',
    difficulty: 'hard',
    options: { width: 12, edges: 'wrap' },
  });
  const first = host.session.game;
  set({ options: { edges: 'wrap', width: 12, tail: undefined }, pace: 2, theme: 'dash' });
  expect([first.width, first.tickMs, host.session.game === first]).toEqual([12, 70, true]);
  set({ options: { difficulty: 'easy' } });
  expect([host.session.game.width, host.session.game.tickMs]).toEqual([14, 160]);
});

test('restart takes a new seed unless one was given', () => {
  const seedsOf = ({ host }) =>
    new Set([1, 2, 3].map(() => host.restart() ?? host.session.record.seed));
  expect([element(), element({ seed: '7' })].map((game) => seedsOf(game).size)).toEqual([3, 1]);
});

test('the page hears only of the game and the faults that its properties come to', () => {
  const { page, events, set } = element();
  const heard = [];
  vi.spyOn(console, 'error').mockImplementation(() => {});
  for (const type of ['ready', 'error'])
    page.addEventListener(`snake-${type}`, ({ detail }) => heard.push(detail.cause ?? type));
  set({ seats: 'person person', map: '..>. ....' });
  set({ map: '..>. .<..' });
  events.tellOutcome();
  set({ map: '..>. ....' });
  events.tellOutcome();
  set({ preset: 'classic' });
  events.tellOutcome();
  expect(heard).toEqual([
    'ready',
    'seats: players must be 1, as in map or starts, not 2',
    'ready',
    'ready',
  ]);
});

test('a meal tells the page its cell, kind and points', () => {
  const { page, playTo } = element(lane);
  const details = [];
  page.addEventListener('snake-eat', ({ detail }) => details.push(detail));
  playTo(1);
  expect(details).toEqual([
    { score: 1, player: 0, cell: { x: 3, y: 0 }, kind: 'apple', points: 1 },
  ]);
});

test('loading a record saves the game that was on, and stores nothing of the record', () => {
  vi.useFakeTimers();
  const { host, playTo } = element({ ...lane, storageKey: 'k' });
  playTo(2);
  const { record } = host.session;
  host.load({ ...record, moves: 3 });
  const before = { ...localStorage };
  playTo(9);
  vi.advanceTimersByTime(5000);
  vi.useRealTimers();
  expect([host.session.phase, host.scorekeeper.best, { ...localStorage }]).toEqual([
    'over',
    2,
    before,
  ]);
  expect(element({ ...lane, storageKey: 'k' }).host.session.record).toEqual(record);
});

test('a saved game is for a person, in whatever order the properties are set', () => {
  const left = element({ ...lane, storageKey: 'k' });
  left.playTo(2);
  left.host.session.pause();
  const movesWith = (props) => element({ ...lane, ...props }).host.session.game.moves;
  const cases = [
    { storageKey: 'k' },
    { storageKey: 'k', autopilot: true },
    { seats: 'hard', storageKey: 'k' },
    { storageKey: 'other' },
  ];
  expect(cases.map(movesWith)).toEqual([2, 0, 0, 0]);
});

test('every round counts, even if the page restarts as soon as it hears of it', () => {
  const { host, page, playTo } = element(duel);
  const tallies = [];
  page.addEventListener('snake-over', () => {
    tallies.push(host.session.standings);
    host.restart();
  });
  for (const _ of [1, 2, 3]) playTo(9);
  expect(tallies.at(-1)).toEqual({ wins: [0, 3], winner: 1 });
});

test('other players begin another match, but a new function for the same bot does not', () => {
  const bot = () => () => ({ next: () => 'up' });
  const { host, set, playTo } = element({ ...duel, seats: ['person', bot()] });
  playTo(9);
  set({ seats: ['person', bot()] });
  expect(host.session.standings.wins).toEqual([0, 1]);
  set({ seats: 'person person' });
  expect(host.session.standings.wins).toEqual([0, 0]);
});

test('a crash names the other snake, however many moves a frame makes', () => {
  const straightOn = (game, player) => ({ next: () => game.snakes[player].heading });
  const map = '*....... ..>..... ........ ..>..... ....^... ........ ........';
  const { host } = element({ map, seats: [straightOn, straightOn, straightOn], pace: 200 });
  host.startIfWatched();
  host.session.advance(16);
  const [first] = crashReports(host.session, gameTexts.en);
  expect([first, headline(host.session, host.result, gameTexts.en)]).toEqual([
    'Bot 2 ran into Bot 3',
    'Bot 1 wins the round',
  ]);
});

test('each seat’s keys steer its own person, and someone alone has them all', () => {
  const nextDirectionsAfter = (props) => {
    const { host } = element(props);
    applyIntent(host, { type: 'turn', direction: 'down', source: 1 });
    return [host.session.phase, ...host.session.nextDirections];
  };
  expect(nextDirectionsAfter({ seats: 'person person' })).toEqual(['running', 'right', 'down']);
  expect(nextDirectionsAfter({ seats: 'person easy' })).toEqual(['running', 'down', 'left']);
});

test('with relative steering, left and right turn from where the snake will be heading', () => {
  const { host } = element({ steering: 'relative' });
  for (const direction of ['up', 'left', 'left'])
    applyIntent(host, { type: 'turn', direction, source: 0 });
  const headings = [1, 2].map(() => {
    host.session.stepOnce();
    return host.session.game.snakes[0].heading;
  });
  expect(headings).toEqual(['up', 'left']);
});

test('a turn that the snake cannot make does not start the game', () => {
  const { host } = element();
  applyIntent(host, { type: 'turn', direction: 'left', source: 0 });
  expect(host.session.phase).toBe('ready');
});

test('the restart key cannot cancel a round of a match', () => {
  const uses = [duel, lane].map((props) => hasUseFor(element(props).host, { type: 'restart' }));
  expect(uses).toEqual([false, true]);
});

test('a match shrinks unless the page says no, and a game alone does not', () => {
  const cases = [
    { seats: 'person easy' },
    { seats: 'person easy', options: { shrinking: false } },
    {},
  ];
  expect(cases.map((props) => Boolean(element(props).host.session.rules.shrinking))).toEqual([
    true,
    false,
    false,
  ]);
});

test('the rounds won in a match are there after a reload', () => {
  element({ ...duel, storageKey: 'k' }).playTo(9);
  expect(element({ ...duel, storageKey: 'k' }).host.session.standings.wins).toEqual([0, 1]);
});

test('the meal that passes the best has a sound of its own', () => {
  const { cues, playTo } = element({ ...lane, best: 2 });
  playTo(9);
  expect(cues.flat()).toEqual(['eat', 'eat', 'best', 'eat', 'crash']);
});

test('themes are alike by their data, but a painter is only like itself', () => {
  const make = (color) => ({ food: (pen) => pen.fill(color) });
  const [red, blue] = [make('red'), make('blue')];
  expect(keyOfTheme(red)).not.toBe(keyOfTheme(blue));
  expect(keyOfTheme({ ...red, palette: { body: 'red' } })).toBe(
    keyOfTheme({ ...red, palette: { body: 'red' } }),
  );
});

test('the card keeps off the head and the food', () => {
  const { host } = element({ map: '..>. .... *... .... .... .... .... ....' });
  expect(freeBand(host.session.game)).toEqual({ above: 3 / 8, below: 0 });
});

test('a gap in seats is an error, and the seats after it keep their places', () => {
  const seats = ['person', 'person', 'easy'];
  delete seats[1];
  const { host } = element({ seats });
  expect(host.settings.seats).toEqual(['person', 'person', 'easy']);
  expect(host.settings.problems).toEqual([expect.stringContaining('a seat')]);
});

test('a bot whose promise never settles fails, and leaves its snake to the keys', async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const { host, page } = element({ autopilot: () => ({ next: () => new Promise(() => {}) }) });
  const causes = [];
  page.addEventListener('snake-error', ({ detail }) => causes.push(detail.cause));
  host.session.start();
  host.session.advance(400);
  await vi.advanceTimersByTimeAsync(29_000);
  host.session.advance(400);
  expect(causes).toEqual([]);
  await vi.advanceTimersByTimeAsync(1000);
  host.session.advance(400);
  expect(causes).toEqual(['the bot of player 1 failed: no answer in 30 seconds']);
  expect([host.session.phase, host.session.people]).toEqual(['paused', [0]]);
});
