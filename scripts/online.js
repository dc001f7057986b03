// The built online server, and ways to reach it, for tests and benchmarks.
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { createInterface } from 'node:readline';
import { WebSocket } from 'ws';
import { importSource } from './import-source.js';

/** On a free loopback port, unless `args` say otherwise. Its `log` has what it has logged so far. */
export async function startServer(
  data,
  args = [],
  env = {},
  command = [process.execPath, 'server/dist/main.js'],
) {
  const all = [...command.slice(1), '--port', '0', '--metrics-port', '0', '--data', data, ...args];
  const child = spawn(command[0], all, {
    env: { ...process.env, FORCE_COLOR: undefined, REDIS_URL: undefined, ...env },
  });
  const server = { pid: child.pid, log: [] };
  createInterface(child.stderr).on('line', (line) =>
    server.log.push(line.startsWith('{') ? JSON.parse(line) : { level: 'error', msg: line }),
  );
  const closed = once(child, 'close');
  const [line] = await Promise.race([once(child.stdout, 'data'), closed]);
  server.url = String(line).match(/http:\S+/)?.[0];
  if (!server.url) throw new Error(server.log.map(({ msg }) => msg).join('\n'));
  server.stop = (signal = 'SIGKILL') => child.kill(signal) && closed;
  return server;
}

let protocol;

/**
 * Enters a kind of room, such as `new`, or a room's code as the site does, and rejects with a refusal's code. `onMessage`
 * gets every message. The other options replace those of the first message.
 */
export async function enterRoom(url, asked, { headers, onMessage, ...options } = {}) {
  protocol ??= importSource('online/protocol.ts');
  const { release = (await protocol).release } = options;
  const response = await fetch(`${url}matchmake/${asked}`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...headers },
    body: JSON.stringify({ release }),
  });
  const { error, code, address } = await response.json();
  if (error) throw new Error(error);
  const socket = new WebSocket(`${address ? `ws://${address}/` : url}rooms`, { headers });
  const send = (message) => socket.send(JSON.stringify(message));
  const closed = new Promise((resolve) =>
    socket.on('close', (code, reason) => resolve([code, `${reason}`])),
  );
  socket.on('message', (bytes) => onMessage?.(JSON.parse(bytes)));
  await once(socket, 'open');
  socket.on('error', () => {});
  const { key = randomUUID() } = options;
  const profile = { name: '', skin: '' };
  send({
    release,
    code,
    key,
    tab: randomUUID(),
    profile,
    attention: 'here',
    wantsMatch: asked === 'quick' || asked === 'arena',
    ...options,
  });
  const [welcome, reason] = await Promise.race([once(socket, 'message'), closed]);
  if (typeof welcome === 'number') throw new Error(reason);
  return { ...JSON.parse(welcome), key, socket, send, closed };
}

/**
 * Passes TCP on to a server, late. Each way takes half of the round trip, with half of its jitter.
 * After `stall` nothing gets through, and neither end is told, until `mend` lets new connections pass.
 */
export async function delayingProxy(url, roundTripMs, jitterMs = 0) {
  const sockets = new Set();
  const stalled = new WeakSet();
  let isStalling = false;
  const pass = (from, to) => {
    let queue = Promise.resolve();
    const later = (act) => {
      const delayMs = (roundTripMs + (Math.random() * 2 - 1) * jitterMs) / 2;
      const due = new Promise((resolve) => setTimeout(resolve, delayMs));
      queue = queue.then(() => due).then(() => stalled.has(from) || act());
    };
    sockets.add(from.setNoDelay());
    if (isStalling) stalled.add(from);
    from.on('data', (chunk) => later(() => to.write(chunk)));
    from.on('error', () => {});
    from.on('close', () => later(() => sockets.delete(from) && to.end()));
  };
  const proxy = createServer((near) => {
    const far = connect(new URL(url).port, '127.0.0.1');
    pass(near, far);
    pass(far, near);
  }).listen(0, '127.0.0.1');
  await once(proxy, 'listening');
  const cut = () => {
    for (const socket of sockets) socket.destroy();
  };
  return {
    url: `http://127.0.0.1:${proxy.address().port}/`,
    cut,
    stall() {
      isStalling = true;
      for (const socket of sockets) stalled.add(socket);
    },
    mend: () => (isStalling = false),
    close: () => proxy.close() && cut(),
  };
}
