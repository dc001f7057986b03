// The built online server, and ways to reach it, for tests and benchmarks.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { Client } from '@colyseus/sdk';
import { release } from '../config/release.js';

/** On a free loopback port, unless `args` say otherwise. */
export async function startServer(data, args = [], env = {}) {
  const child = spawn(
    process.execPath,
    ['server/dist/main.js', '--port', '0', '--data', data, ...args],
    {
      env: { ...process.env, FORCE_COLOR: undefined, REDIS_URL: undefined, ...env },
    },
  );
  const server = { pid: child.pid, errors: [] };
  child.stderr.on('data', (text) => server.errors.push(String(text)));
  const closed = once(child, 'close');
  const [line] = await Promise.race([once(child.stdout, 'data'), closed]);
  server.url = String(line).match(/http:\S+/)?.[0];
  if (!server.url) throw new Error(server.errors.join(''));
  server.stop = (signal = 'SIGKILL') => child.kill(signal) && closed;
  return server;
}

/** Enters a room as the site does. `how` is a method of Colyseus's client. */
export async function enterRoom(url, how, name, { headers, ...options } = {}) {
  const profile = { name: '', skin: '' };
  const room = await new Client(url, { headers })[how](name, { release, profile, ...options });
  room.reconnection.enabled = false;
  return room;
}

/** Passes TCP on to a server, late. Each way takes half of the round trip, with half of its jitter. */
export async function delayingProxy(url, roundTripMs, jitterMs = 0) {
  const sockets = new Set();
  const pass = (from, to) => {
    let queue = Promise.resolve();
    const later = (act) => {
      const delayMs = (roundTripMs + (Math.random() * 2 - 1) * jitterMs) / 2;
      const due = new Promise((resolve) => setTimeout(resolve, delayMs));
      queue = queue.then(() => due).then(act);
    };
    sockets.add(from.setNoDelay());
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
    close: () => proxy.close() && cut(),
  };
}
