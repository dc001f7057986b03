import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { arenaTwists } from '../../../src/boards/arena.js';
import { gameOf } from '../../../src/match/index.js';
import { ConfirmedRound } from '../../../src/online/confirmed-round.js';
import { roomKinds } from '../../../src/online/protocol.js';
import { Rooms } from './rooms.js';
import { simulate } from './testing/simulation.js';

const usual = { roundTripMs: 150, jitterMs: 30 };

const stateOf = ({ moves, winner, snakes, food }) => ({
  ...{ moves, winner, food },
  snakes: snakes.map((snake) => [snake.cells(), snake.score]),
});

test.each([[[]], ...arenaTwists.map((twist) => [[twist]])])(
  'with %j, through delays, stalls and drops, every client ends on the server’s arena, and has its replay',
  (modes) => {
    const links = [
      usual,
      { roundTripMs: 500, stallChance: 0.01 },
      { ...usual, dropChance: 0.1 },
      usual,
    ];
    const { referee, clients } = simulate({
      seed: 3,
      links,
      watchers: 1,
      settings: { modes },
      arenaMs: 25_000,
    });
    for (const { session } of clients) {
      expect(stateOf(session.game)).toEqual(stateOf(referee.game));
      expect(stateOf(gameOf(session.record))).toEqual(stateOf(referee.game));
    }
  },
  30_000,
);

test('at 150 ms, turns and boosts are made on the move that their player saw, also after crashes', () => {
  const { clients, messages } = simulate({ seed: 1, links: Array(5).fill(usual), arenaMs: 90_000 });
  const lateBy = clients.flatMap((client) => client.lateBy);
  const ofPeople = (list) => list.filter((player) => player < clients.length).length;
  expect(lateBy.length).toBeGreaterThan(500);
  expect(
    ofPeople(messages.flatMap(({ actions = [] }) => actions.map(([player]) => player))),
  ).toBeGreaterThan(10);
  expect(
    ofPeople(clients[0].events.flatMap((event) => (event.type === 'respawn' ? event.player : []))),
  ).toBeGreaterThan(3);
  expect(lateBy.filter((moves) => moves === 0).length / lateBy.length).toBeGreaterThan(0.99);
}, 60_000);

describe('an arena’s room', () => {
  let rooms = null;
  beforeEach(() => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'performance'] });
    rooms = new Rooms({ allows: () => true });
  });
  afterEach(() => vi.useRealTimers());

  function enter(code, name, more = {}) {
    const messages = [];
    const connection = { send: (text) => messages.push(JSON.parse(text)), close() {} };
    const key = name.padEnd(16, '-');
    const join = { code, key, tab: key, profile: { name, skin: '' }, attention: 'here', ...more };
    const room = rooms.join(connection, join, '');
    const all = (type) => messages.filter((message) => message.type === type);
    const send = (message) => {
      room.receive(connection, message);
      vi.advanceTimersByTime(30);
    };
    const pings = setInterval(() => room.receive(connection, { type: 'ping', sentAt: 0 }), 1000);
    return {
      room,
      all,
      send,
      last: (type) => all(type).at(-1),
      play: () => send({ type: 'ready', isReady: true }),
      drop() {
        clearInterval(pings);
        room.drop(connection);
      },
      /** The game as this client has it. */
      get game() {
        const at = messages.findLastIndex(({ type }) => type === 'round');
        const round = new ConfirmedRound(messages[at]);
        for (const message of messages.slice(at)) if (message.type === 'move') round.move(message);
        return round.game;
      },
    };
  }

  const party = () => rooms.make('', roomKinds.party).code;
  const wait = (seconds) => vi.advanceTimersByTime(seconds * 1000);

  test('begins with its first player, and a newcomer takes the last bot’s seat with no points', () => {
    const code = party();
    const [ann, bo] = [enter(code, 'Ann'), enter(code, 'Bo')];
    ann.play();
    wait(40);
    expect([ann.last('round').seats.length, bo.all('round'), bo.all('move')]).toEqual([32, [], []]);
    const before = ann.game.snakes.map(({ score }) => score);
    bo.play();
    wait(0.3);
    const { player } = bo.last('round');
    expect(before[player]).toBe(Math.min(...before.slice(1)));
    expect(ann.last('seats').changes).toEqual([[player, { id: 2, name: 'Bo', skin: '' }]]);
    expect(bo.game.snakes[player]).toMatchObject({ score: 0, length: 1, alive: true });
    expect(stateOf(bo.game)).toEqual(stateOf(ann.game));

    bo.send({ type: 'profile', profile: { name: 'Bob', skin: '' } });
    expect(ann.last('seats').changes).toEqual([[player, { id: 2, name: 'Bob', skin: '' }]]);
    bo.send({ type: 'leave' });
    expect(ann.last('seats').changes).toEqual([[player, { bot: 'crowd' }]]);
  });

  test('keeps the snake of someone who reloads, and gives up that of someone who stays away', () => {
    const code = party();
    const [ann, bo] = [enter(code, 'Ann'), enter(code, 'Bo')];
    for (const one of [ann, bo]) one.play();
    wait(10);
    const { player } = bo.last('round');
    const changes = ann.all('seats').length;
    bo.drop();
    wait(20);
    expect(ann.last('lobby').standIns).toEqual([player]);
    const again = enter(code, 'Bo');
    expect([again.last('round').player, ann.all('seats').length]).toEqual([player, changes]);
    again.drop();
    wait(31);
    expect(ann.last('seats').changes).toEqual([[player, { bot: 'crowd' }]]);
  });

  test('seats 32 beside a screen, and the next to come gets the first seat that is free', () => {
    const code = party();
    const screen = enter(code, 'Screen', { isScreen: true });
    screen.play();
    expect(screen.last('lobby').isPlaying).toBe(false);
    const people = Array.from({ length: 33 }, (_, index) => enter(code, `P${index}`));
    for (const one of people) one.play();
    const players = people.map((one) => one.last('round').player);
    expect([new Set(players.slice(0, 32)).size, players.indexOf(undefined)]).toEqual([32, 32]);
    people[7].send({ type: 'leave' });
    wait(4);
    expect(people[32].last('round').player).toBe(players[7]);
    expect([screen.last('round').player, screen.all('move').length > 0]).toEqual([undefined, true]);
  });

  test('begins the next round by itself, without those who have pressed no key', () => {
    const code = party();
    const [ann, bo] = [enter(code, 'Ann'), enter(code, 'Bo')];
    for (const one of [ann, bo]) one.play();
    wait(170);
    ann.send({ type: 'turn', round: 1, move: 0, direction: 'boost' });
    wait(20);
    expect(ann.last('lobby')).toMatchObject({
      isPlaying: false,
      members: [{ isReady: true }, { isReady: false }],
    });
    wait(10);
    expect([ann.last('round').round, bo.last('round').round]).toEqual([2, 1]);
  });

  test('for strangers is filled while it is on, and is never offered for a round of four', () => {
    const { code } = rooms.make('', roomKinds.arena);
    const enterQuickly = (name) => enter(code, name, { wantsMatch: true });
    enterQuickly('First');
    wait(20);
    expect([rooms.findQuick(roomKinds.arena).code, rooms.findQuick(roomKinds.quick)]).toEqual([
      code,
      undefined,
    ]);
    const later = Array.from({ length: 32 }, (_, index) => enterQuickly(`P${index}`));
    expect(later.map(({ room }) => room.code === code).indexOf(false)).toBe(31);
    expect(later.every((one) => one.last('round').player !== undefined)).toBe(true);
    expect(later[31].last('lobby').isArena).toBe(true);
  });
});
