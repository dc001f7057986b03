// A round between the real referee and real sessions, on a made-up clock and network.
import { arenaRoomOptions } from '../../../../src/boards/arena.js';
import { crowdBot, rivals } from '../../../../src/bots/index.js';
import { createRandom } from '../../../../src/bots/random.js';
import { resolveRules } from '../../../../src/engine/index.js';
import { PING_MS, roomOptions } from '../../../../src/online/protocol.js';
import { RemoteSession } from '../../../../src/online/remote-session.js';
import { ServerClock } from '../../../../src/online/server-clock.js';
import { Referee } from '../referee.js';

const FRAME_MS = 16;

/** One way of a connection. As in TCP, nothing overtakes, and a stall holds up all behind it. */
function pipe(world, link, deliver) {
  let lastAt = 0;
  return (message) => {
    const { random, now } = world;
    const roundTrip =
      typeof link.roundTripMs === 'function' ? link.roundTripMs(now) : link.roundTripMs;
    const stall = random() < (link.stallChance ?? 0) ? 200 + random() * 2000 : 0;
    // Each way has the round trip's whole jitter, which is harder than half of it.
    lastAt = Math.max(
      lastAt,
      now + roundTrip / 2 + (random() * 2 - 1) * (link.jitterMs ?? 0) + stall,
    );
    const connection = link.connection;
    const copy = structuredClone(message);
    world.at(lastAt, () => connection === link.connection && deliver(copy));
  };
}

function connect(world, referee, id, given, onFrame) {
  const link = { ...given, connection: 0 };
  const offset = world.random() * 1e6;
  const clock = new ServerClock(() => world.now + offset);
  const client = {
    id,
    session: undefined,
    stamps: [],
    lateBy: [],
    events: [],
    leads: [],
    toClient: undefined,
  };
  const toServer = pipe(world, link, (message) => {
    referee.notePresence(id, true);
    if (message.type === 'ping')
      return client.toClient({ ...message, type: 'pong', serverTime: world.now });
    try {
      referee.takeTurnOf(id, message.round, message);
      client.stamps.push(message.move);
    } catch (error) {
      if (error.code !== 'outOfTurn') throw error;
    }
  });
  client.toClient = pipe(world, link, (message) => {
    if (message.type === 'pong') clock.note(message);
    else if (message.type === 'move') client.session?.receive(message);
    else {
      client.session = new RemoteSession(message, clock, toServer);
      const { game } = client.session;
      bot = (game.respawns ? crowdBot : rivals.normal)(game, message.player);
      client.session.subscribe((event) => client.events.push(event));
    }
  });
  const welcome = () => {
    client.stamps = [];
    client.toClient(referee.welcome(id));
  };
  let isDown = false;
  let decidedOn = -1;
  let bot = null;
  world.every(PING_MS, () => {
    if (isDown) return;
    toServer({ type: 'ping', sentAt: clock.now() });
    if (!client.session || world.random() >= (link.dropChance ?? 0)) return;
    isDown = true;
    link.connection++;
    referee.notePresence(id, false);
    world.at(world.now + 300 + world.random() * 4000, () => {
      link.connection++;
      isDown = false;
      welcome();
    });
  });
  const { toClient } = client;
  client.toClient = (message) => isDown || toClient(message);
  world.at(2000, welcome);
  world.every(FRAME_MS, () => {
    const { session } = client;
    session?.advance();
    if (!session) return;
    onFrame?.(session, referee);
    client.leads.push([world.now, clock.ahead - world.now]);
    const { game, glide, people, isSteered } = session;
    if (!isSteered || isDown || game.moves === decidedOn) return;
    // The player goes by what the screen shows, and presses at any moment until the next move shows.
    decidedOn = game.moves;
    const press = () => {
      const key = isDown ? undefined : bot.next();
      if (key && key !== session.lastDirectionOf(people[0])) session.turn(key, people[0]);
      if (key) session.boost(bot.boosts?.() === true);
    };
    world.at(world.now + world.random() * (1 - glide) * game.tickMs, press);
  });
  return client;
}

/** One client for each link. With `watchers`, the last so many have no snake. It lasts `minMs` even if the round does not. With `arenaMs` it is an arena of that length. */
export function simulate({
  seed,
  links,
  watchers = 0,
  bots = 0,
  settings = {},
  arenaMs = undefined,
  onFrame,
  minMs = 0,
}) {
  const queue = [];
  const world = {
    now: 0,
    random: createRandom(seed),
    at(time, run) {
      queue.splice(queue.findLastIndex((task) => task.time <= time) + 1, 0, { time, run });
    },
    every(periodMs, run, time = world.random() * periodMs) {
      world.at(time, () => {
        run();
        world.every(periodMs, run, time + periodMs);
      });
    },
  };
  const people = links.slice(watchers).map((_, index) => ({ id: index + 1, name: '', skin: '' }));
  const seats = [
    ...people,
    ...Array(arenaMs ? 32 - people.length : bots).fill({ bot: arenaMs ? 'crowd' : 'normal' }),
  ];
  const chosen = { size: 'medium', difficulty: 'normal', wraps: false, modes: [], ...settings };
  const rules = resolveRules(
    arenaMs
      ? { ...arenaRoomOptions(chosen), timeLimitMs: arenaMs }
      : roomOptions(chosen, seats.length),
  );
  const referee = new Referee({ round: 1, rules, seed, seats, startsAt: 4600 }, () => world.now);
  const clients = links.map((link, index) => connect(world, referee, index + 1, link, onFrame));
  const messages = [];
  const move = () => {
    const { moves } = referee.game;
    while (referee.think());
    const message = referee.move();
    messages.push(message);
    for (const [player, count] of message.keys ?? []) {
      const { stamps, lateBy } = clients[player];
      lateBy.push(...stamps.splice(0, count).map((stamp) => moves - stamp));
    }
    for (const { toClient } of clients) toClient(message);
    if (referee.game.status === 'playing') world.at(referee.dueAt, move);
  };
  world.at(referee.dueAt, move);

  const isOver = () =>
    referee.game.status !== 'playing' && clients.every(({ session }) => session?.phase === 'over');
  while ((!isOver() || world.now < minMs) && world.now < 600_000) {
    const { time, run } = queue.shift();
    world.now = time;
    run();
  }
  return { referee, clients, messages };
}
