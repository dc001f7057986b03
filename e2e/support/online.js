import { spawnSync } from 'node:child_process';
import { enterRoom, startServer } from '../../scripts/online.js';
import { test as base, drawLess, expect } from './fixtures.js';

export const test = base.extend({
  /** A server of the test's own. Its `restart` keeps the port and the data, and adds its `env`. */
  online: async ({ browserName: _ }, use) => {
    const data = test.info().outputPath('data');
    const online = { data, ...(await startServer(data)) };
    online.restart = async (...args) => {
      await online.stop();
      Object.assign(
        online,
        await startServer(data, ['--port', new URL(online.url).port, ...args], online.env),
      );
    };
    await use(online);
    await online.stop();
  },
  /** Opens an address on another person's device, with real frames. */
  device: async ({ browser }, use) => {
    const [contexts, errors] = [[], []];
    await use(async (url, options) => {
      const context = await browser.newContext({
        viewport: { width: 800, height: 640 },
        ...options,
      });
      contexts.push(context);
      context.on('weberror', (event) => errors.push(event.error().stack || `${event.error()}`));
      const page = await context.newPage();
      if (!options?.hasTouch) await drawLess(page);
      await page.goto(url);
      return page;
    });
    for (const context of contexts) await context.close();
    expect(errors).toEqual([]);
  },
});

/** A client with no browser. It keeps what it is told, and pings as a page does. */
export async function guest(url, asked, options) {
  const messages = [];
  const room = await enterRoom(url, asked, {
    onMessage: (message) => messages.push(message),
    ...options,
  });
  const pings = setInterval(() => room.send({ type: 'ping', sentAt: 0 }), 1000).unref();
  room.closed.then(() => clearInterval(pings));
  const all = (type) => messages.filter((message) => message.type === type);
  const last = (type) => all(type).at(-1);
  await eventually(() => last('lobby')).toBeTruthy();
  const change = (settings) =>
    room.send({ type: 'settings', settings: { ...last('lobby').settings, ...settings } });
  return { ...room, all, last, change };
}

const tokenOf = (name) => name.padEnd(32, '0');

/** Asks the leaderboards as the player of this name. Gives the status and the answer. */
export async function api({ url }, method, path, name, body) {
  const response = await fetch(`${url}api/${path}`, {
    method,
    headers: {
      'Content-Type': 'application/json',
      // While a test waits for a command, it would miss that the server has closed an idle connection.
      Connection: 'close',
      Authorization: `Bearer ${tokenOf(name)}`,
    },
    body: typeof body === 'object' ? JSON.stringify(body) : body,
  });
  return [response.status, await response.json()];
}

export const join = (server, name) => api(server, 'POST', 'player', name, { name });

export const submit = (server, name, replay, board = 'level-firstBites') =>
  api(server, 'POST', `boards/${board}`, name, { replay });

export async function healthOf({ url }) {
  const response = await fetch(`${url}health`);
  return [response.status, (await response.json()).problems];
}

export const operate = (data, ...args) =>
  spawnSync(process.execPath, ['server/dist/main.js', '--data', data, ...args], {
    encoding: 'utf8',
  });

/** A round lasts seconds, and a busy machine takes its time. */
export const eventually = (read) =>
  expect.poll(read, { timeout: 40_000, intervals: [20, 50, 100, 200] });
