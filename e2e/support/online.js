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

/** A client with no browser. It keeps what it is told, and how it was closed. */
export async function guest(url, how, name, options) {
  const room = await enterRoom(url, how, name, options);
  const messages = [];
  room.onMessage(0, (message) => messages.push(message));
  const closed = new Promise((resolve) => room.onLeave((code, reason) => resolve([code, reason])));
  const all = (type) => messages.filter((message) => message.type === type);
  return {
    room,
    closed,
    all,
    last: (type) => all(type).at(-1),
    send: (message) => room.sendBytes(0, Buffer.from(JSON.stringify(message))),
  };
}

/** A round lasts seconds, and a busy machine takes its time. */
export const eventually = (read) => expect.poll(read, { timeout: 40_000 });
