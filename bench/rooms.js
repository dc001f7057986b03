// Rooms on one core, over loopback: many of four people, ten with every mode that blends and seven hard bots,
// and twenty arenas that people half fill. `ROOMS` and `SECONDS` change the run, and `KIND` picks one of the three.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { importSource } from '../scripts/import-source.js';
import { enterRoom, startServer } from '../scripts/online.js';
import { table, target } from './report.js';

const { KIND, SECONDS = 240 } = process.env;
if (!KIND) {
  for (const kind of ['people', 'bots', 'arenas'])
    execFileSync(process.execPath, process.argv.slice(1), {
      env: { ...process.env, KIND: kind },
      stdio: 'inherit',
    });
  process.exit();
}
const hasBots = KIND === 'bots';
const isArena = KIND === 'arenas';
const usual = { people: [500, 4], bots: [10, 1], arenas: [20, 16] };
const [usualRooms, peopleInRoom] = usual[KIND];
const { ROOMS = usualRooms } = process.env;
const { ConfirmedRound, findClash, PING_MS, roomModes, straightIfSafe } = await importSource(
  'online/confirmed-round.ts',
  'online/protocol.ts',
  'online/dodge.ts',
  'engine/index.ts',
);
const chosen = {};
for (const name of roomModes.toReversed()) if (!findClash(name, chosen)) chosen[name] = true;
const modes = Object.keys(chosen);
const heaviest = {
  size: 'large',
  difficulty: 'hard',
  wraps: false,
  modes,
  bots: 7,
  botLevel: 'hard',
};

const data = mkdtempSync(join(tmpdir(), 'snake-bench-'));
const server = await startServer(data, ['--trust-proxy', '1']);
// Where there is `taskset`, the server has one core for all of its threads, and the clients another.
for (const [core, pid] of [server.pid, process.pid].entries())
  spawnSync('taskset', ['-apc', `${core}`, `${pid}`]);

const sockets = [];
const lateMs = [];
let rounds = 0;
/** The server's clock less ours. The quickest ping gives it best. */
let offset = { roundTrip: Infinity };

async function enter(asked, headers, onRoundMessage) {
  const onMessage = (message) => {
    const now = performance.now();
    if (message.type !== 'pong') return onRoundMessage?.(message, now);
    const roundTrip = now - message.sentAt;
    if (roundTrip < offset.roundTrip)
      offset = { roundTrip, ms: message.serverTime - now + roundTrip / 2 };
  };
  const { code, send, socket } = await enterRoom(server.url, asked, { headers, onMessage });
  sleep(Math.random() * PING_MS).then(() =>
    setInterval(() => send({ type: 'ping', sentAt: Math.round(performance.now()) }), PING_MS),
  );
  sockets.push(socket._socket);
  return { code, send };
}

/** Its last client, which is the last to be sent a move, follows the game, and steers for all: about two turns a second each. */
async function fillRoom(number) {
  const headers = { 'X-Forwarded-For': `10.0.${number >> 8}.${number & 255}` };
  const senders = [];
  let [setup, round] = [];
  /** By player: the member's id, which counts from 1. An arena's people come while it is on. */
  let members = [];
  const steer = () => {
    const { game } = round;
    for (const [player, { alive, facing }] of game.snakes.entries()) {
      const send = senders[members[player] - 1];
      if (!send || !alive) continue;
      const press = (direction) =>
        send({ type: 'turn', round: setup.round, move: game.moves, direction });
      const whim = ['up', 'down', 'left', 'right'][Math.floor(Math.random() * 8)];
      const direction = whim && game.isSafe(whim, player) ? whim : straightIfSafe(game, player);
      if (direction !== facing) press(direction);
      if (isArena && Math.random() < 0.03) press('boost');
    }
  };
  const getReady = () => senders.map((send) => send({ type: 'ready', isReady: true }));
  const follow = (message, now) => {
    if (message.type === 'round') {
      [setup, round] = [message, new ConfirmedRound(message)];
      members = message.seats.map(({ id }) => id);
    }
    if (message.type === 'seats')
      for (const [player, { id }] of message.changes) members[player] = id;
    if (message.type !== 'move') return;
    lateMs.push(now + offset.ms - setup.startsAt - round.dueAt);
    round.move(message);
    if (message.seed === undefined) return steer();
    rounds++;
    getReady();
  };
  let asked = isArena ? 'party' : 'new';
  for (let left = peopleInRoom; left > 0; left--) {
    const { code, send } = await enter(asked, headers, left === 1 ? follow : undefined);
    asked = code;
    senders.push(send);
  }
  if (hasBots) senders[0]({ type: 'settings', settings: heaviest });
  getReady();
}

async function reading() {
  const health = await (await fetch(`${server.url}health`)).json();
  const { port } = server.log.find(({ msg }) => msg === 'serving /metrics');
  const metrics = await (await fetch(`http://127.0.0.1:${port}/metrics`)).text();
  const [kilobytes, time] = execFileSync('ps', ['-o', 'rss=,time=', '-p', `${server.pid}`], {
    encoding: 'utf8',
  })
    .trim()
    .split(/\s+/);
  return {
    ...health,
    rushed: Number(/^snake_rushed_bot_moves_total (\d+)/m.exec(metrics)[1]),
    at: performance.now(),
    megabytes: kilobytes / 1024,
    cpuSeconds: time.split(':').reduce((seconds, part) => seconds * 60 + Number(part), 0),
    bytes: sockets.reduce((sum, { bytesRead, bytesWritten }) => sum + bytesRead + bytesWritten, 0),
  };
}

for (let number = 0; number < ROOMS; number++) await fillRoom(number);
await sleep(15_000);
const readings = [await reading()];
[lateMs.length, rounds] = [0, 0];
for (let eighth = 0; eighth < 8; eighth++) readings.push(await sleep(SECONDS * 125).then(reading));
await server.stop();
rmSync(data, { recursive: true });

const [first, last] = [readings[0], readings.at(-1)];
const seconds = (last.at - first.at) / 1000;
const sorted = Float64Array.from(lateMs).sort();
const percentile = (share) => sorted[Math.floor(share * (sorted.length - 1))];
const onTime = 100 - (100 * (last.lateMoves - first.lateMoves)) / (last.moves - first.moves);
const bytesASecond = (last.bytes - first.bytes) / seconds / sockets.length;
table(
  `${ROOMS} rooms of ${{ people: 'four', bots: `${modes.length} modes and seven bots`, arenas: '16 people and 16 bots' }[KIND]}, for ${SECONDS} s`,
  {
    'moves a second': sorted.length / seconds,
    '% of them sent within 20 ms of their time': onTime,
    'rounds played': rounds,
    'moves of a bot that had no time to think': last.rushed - first.rushed,
    'a move reaches a client late by, median ms': percentile(0.5),
    'the same, 99th percentile': percentile(0.99),
    'bytes a second for a player, both ways': bytesASecond,
    'share of its core that the server uses': (last.cpuSeconds - first.cpuSeconds) / seconds,
    'its memory through the run, MB': readings
      .map(({ megabytes }) => Math.round(megabytes))
      .join(' '),
  },
);
target('moves that are less than 20 ms late', onTime, '>=', 99, '%');
if (!hasBots) target('bytes a second for a player', bytesASecond, '<=', isArena ? 3000 : 1000);
process.exit();
