// A seeded model of arrivals, drops and returns, between the real rooms and the site's real client.
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { gameOf } from '../../../src/match/index.js';
import { REFUSED } from '../../../src/online/protocol.js';
import { RoomClient } from '../../../src/site/online/room-client.js';
import { Rooms } from './rooms.js';

const PEOPLE = 3;
const LATENCY_MS = 40;
/** By then a page has noticed that its link is dead. */
const SETTLE_MS = 7000;
const names = { allows: () => true };

afterEach(() => {
  // The bots' queue outlives a test, and must not be left waiting for a timer that is gone.
  vi.advanceTimersByTime(1);
  vi.useRealTimers();
  vi.unstubAllGlobals();
  vi.unstubAllEnvs();
});

/** A server, and a network on which each person's link can die with no word to either end. */
function createWorld() {
  const world = { rooms: new Rooms(names), sockets: new Set(), offline: new Set(), rounds: [] };
  world.code = world.rooms.make('').code;

  class Socket {
    static OPEN = 1;
    readyState = 0;
    isDead = false;
    far = {
      send: (data) => this.#carry(() => this.onmessage?.({ data })),
      close: (code, reason) => this.#carry(() => this.cut(code, reason)),
    };

    constructor() {
      world.sockets.add(this);
      this.#carry(() => {
        this.readyState = Socket.OPEN;
        this.onopen?.();
      });
    }

    send(text) {
      const message = JSON.parse(text);
      this.key ??= message.key;
      this.isDead ||= world.offline.has(this.key);
      this.#carry(() => (this.room ? this.room.receive(this.far, message) : this.#join(message)));
    }

    close() {
      this.readyState = 3;
      this.#carry(() => this.room?.drop(this.far));
    }

    cut(code = 1006, reason = '') {
      this.isDead = true;
      this.room?.drop(this.far);
      this.onclose?.({ code, reason });
      world.sockets.delete(this);
    }

    #join(message) {
      try {
        if (message.key) this.room = world.rooms.join(this.far, message, '');
      } catch (error) {
        this.far.close(REFUSED, error.code);
      }
    }

    #carry(deliver) {
      setTimeout(() => this.isDead || deliver(), LATENCY_MS);
    }
  }

  vi.stubEnv('SERVER_URL', './');
  vi.stubGlobal('WebSocket', Socket);
  vi.stubGlobal('location', { href: 'http://site.test/' });
  vi.stubGlobal('document', { addEventListener() {} });
  vi.stubGlobal('addEventListener', () => {});
  vi.stubGlobal('fetch', async () => ({ ok: true, json: async () => ({ code: world.code }) }));
  return world;
}

function createPerson(world, number) {
  const person = { key: `${number}`.repeat(20), attention: 'here', ids: new Set(), pages: [] };
  const own = () => [...world.sockets].filter(({ key }) => key === person.key);
  const open = () => {
    const life = new AbortController();
    const page = { life };
    const listeners = {
      key: person.key,
      profile: () => ({ name: `${number}`, skin: '' }),
      attention: () => person.attention,
      isScreen: () => false,
      onChange: () => page.client?.lobby && person.ids.add(page.client.lobby.you),
      onOwnRound() {},
      onRefused() {},
    };
    page.client = new RoomClient(world.code, listeners, life.signal);
    person.pages.push(page);
  };
  const closeAll = () => {
    for (const { life } of person.pages.splice(0)) life.abort();
  };
  const cut = () => {
    for (const socket of own()) socket.cut();
  };
  person.acts = {
    open,
    cut,
    back: closeAll,
    reload() {
      cut();
      closeAll();
      open();
    },
    tunnel() {
      world.offline.add(person.key);
      for (const socket of own()) socket.isDead = true;
    },
    daylight: () => world.offline.delete(person.key),
    ready: () => person.pages.at(-1)?.client.send({ type: 'ready', isReady: true }),
    menu() {
      person.attention = person.attention === 'here' ? 'busy' : 'here';
      for (const { client } of person.pages) client.tellChanges();
    },
    addBot: () =>
      person.pages.at(-1)?.client.changeSettings({ bots: 1, botLevel: 'easy', size: 'small' }),
    restart() {
      if (world.rooms.all.some(({ isPlaying }) => isPlaying)) return;
      const saved = JSON.stringify(world.rooms.all.map((room) => room.save()));
      world.rooms.close();
      world.rooms = new Rooms(names);
      world.rooms.restore(JSON.parse(saved));
    },
  };
  return person;
}

const anyAct = fc.constantFrom(
  ...'open cut back reload tunnel daylight ready ready ready menu addBot restart'.split(' '),
);
const anyPause = fc.constantFrom(0, 30, 100, 700, 2700, SETTLE_MS, 35_000);
const anySteps = fc.array(fc.tuple(fc.nat(PEOPLE - 1), anyAct, anyPause, fc.boolean()), {
  minLength: 8,
  maxLength: 16,
});

async function pass(ms, people) {
  for (let left = ms; left > 0; left -= 500) {
    await vi.advanceTimersByTimeAsync(Math.min(left, 500));
    for (const { client } of people.flatMap(({ pages }) => pages)) client.session?.advance();
  }
}

async function getReady(people) {
  for (const { acts } of people) acts.ready();
  await pass(2800, people);
}

/** Each page that says it is connected shows the room's people, and a round only if it is on or has really ended. */
async function expectTrueScreens(world, people) {
  const room = world.rooms.find(world.code);
  const truth = () =>
    JSON.stringify([room.isPlaying, room.lobby.describe().members, room.save().rounds]);
  // Until no news is on its way.
  for (let before = ''; before !== truth(); await pass(1000, people)) before = truth();
  for (const { client } of people.flatMap(({ pages }) => pages)) {
    const { lobby, session, isConnected } = client;
    if (!isConnected) continue;
    expect([lobby.isPlaying, lobby.members]).toEqual(JSON.parse(truth()).slice(0, 2));
    expect(session?.phase === 'running').toBe(room.isPlaying);
    if (session) expect(session.round.round).toBe(room.save().rounds);
    if (session?.phase === 'over') expect(gameOf(session.record).status).toBe(session.game.status);
  }
}

test('whatever happens to their links and pages, each is one person, and comes back to a screen that is true', async () => {
  let rounds = 0;
  await fc.assert(
    fc.asyncProperty(anySteps, async (steps) => {
      vi.useFakeTimers();
      const world = createWorld();
      const people = Array.from({ length: PEOPLE }, (_, number) => createPerson(world, number));
      for (const { acts } of people) acts.open();
      await pass(500, people);
      for (const [number, act, pauseMs, allGetReady] of steps) {
        // So that much happens in the middle of a round.
        if (allGetReady) await getReady(people);
        people[number].acts[act]();
        await pass(pauseMs, people);
        if (pauseMs >= SETTLE_MS) await expectTrueScreens(world, people);
      }
      world.offline.clear();
      for (const { pages, acts } of people) if (pages.length === 0) acts.open();
      await pass(10_000, people);
      // A page that has never been in the room does not go on trying, but has a button for it.
      for (const { client } of people.flatMap(({ pages }) => pages))
        if (client.problem === 'unreachable' && !client.lobby) client.connect();
      await pass(10_000, people);

      const room = world.rooms.find(world.code);
      const { members } = room.lobby.describe();
      expect(members.map(({ name }) => name).sort()).toEqual(['0', '1', '2']);
      for (const [number, { pages, ids }] of people.entries()) {
        const clients = pages.map(({ client }) => client);
        const live = clients.filter(({ isConnected }) => isConnected);
        expect(clients.filter(({ problem }) => problem === 'otherTab')).toHaveLength(
          clients.length - 1,
        );
        expect([live.length, [...ids]]).toEqual([
          1,
          [members.find(({ name }) => name === `${number}`).id],
        ]);
      }
      await expectTrueScreens(world, people);
      rounds += room.save().rounds;
      room.close();
      for (const { acts } of people) acts.back();
      vi.advanceTimersByTime(1);
      vi.clearAllTimers();
    }),
    { numRuns: 40 },
  );
  expect(rounds).toBeGreaterThan(20);
});

test('an empty room waits for ten minutes, and its host finds their place in it', async () => {
  vi.useFakeTimers();
  const world = createWorld();
  const host = createPerson(world, 0);
  host.acts.open();
  await pass(500, [host]);
  host.acts.back();
  await pass(599_000, [host]);
  host.acts.open();
  await pass(500, [host]);
  expect(host.pages[0].client.lobby).toMatchObject({ you: 1, host: 1 });
  host.acts.back();
  await pass(606_000, [host]);
  expect(world.rooms.all).toEqual([]);
});
