// Programs for the workshop's tests, in every browser.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { deflateSync } from 'node:zlib';

export function programAddress(name, code) {
  const data = JSON.stringify({ format: 'snake-program/1', name, code });
  return `#program=${deflateSync(data).toString('base64url')}e`;
}

/** Its body begins on line 3. */
export const botDoing = (body) =>
  `export default (game, player) => ({\n  async next() {\n${body}\n    return 'up';\n  },\n});`;

/** Takes the safe step nearest to the food, and weighs rows and columns in its own way. */
export const greedyBot = (
  weight,
  more = '',
) => `export default (game, player) => ({ next() { ${more}
  const { head, heading } = game.snakes[player];
  const [food] = game.food;
  const away = (cell) => Math.abs(cell.x - food.x) + ${weight} * Math.abs(cell.y - food.y);
  const safe = ['up', 'down', 'left', 'right'].filter((way) => game.isSafe(way, player));
  return safe.sort((a, b) => away(game.next(head, a)) - away(game.next(head, b)))[0] ?? heading;
} });`;

/** Each program, and what the page must say of it. */
export const misbehaviour = {
  loops: [botDoing('while (true) {}'), /Line 3: This ran for a whole second/],
  throws: [botDoing('\ngame.food[9].x;'), /Line 4: This reads x of something/],
  floods: [
    botDoing("for (;;) console.log('x'.repeat(9999));"),
    /Line 3: This printed over 1,000 lines/,
  ],
  'asks for storage': [botDoing("localStorage.getItem('a');"), /Line 3: There is no localStorage/],
  'posts to its frame': [botDoing('for (;;) postMessage(1);'), /Line 3: There is no postMessage/],
  'blocks outside its own loops': [
    botDoing('Array.prototype.indexOf.call({ length: 2 ** 52 }, 1);'),
    /stopped answering/,
  ],
};

/** Counts whatever connects to it. */
export async function startListener() {
  const listener = { connections: 0 };
  const server = createServer((_, response) =>
    response.setHeader('Access-Control-Allow-Origin', '*').end('1'),
  );
  server.on('connection', () => listener.connections++).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return Object.assign(listener, {
    url: `http://127.0.0.1:${server.address().port}/`,
    close: () => server.close().closeAllConnections(),
  });
}

/** In the page. WebKit gives a sandbox caches too, so only one of the site's own tells. */
export const keepSecret = () => caches.open('secret').then(() => true);

/** Tries each way to the site's data and to a server, and prints those that got through. */
export const intruder = (url) => `const url = '${url}';
const event = (target, good) => new Promise((resolve, reject) => { target[good] = resolve; target.onerror = reject; });
const ways = {
  database: () => event(indexedDB.open('snake-arcade'), 'onsuccess'),
  async caches() { if (!(await caches.has('secret'))) throw 'not the site’s'; },
  files: () => navigator.storage.getDirectory(),
  fetch: () => fetch(url, { mode: 'no-cors' }),
  request() { const request = new XMLHttpRequest(); request.open('GET', url); request.send(); return event(request, 'onload'); },
  socket: () => event(new WebSocket(url.replace('http', 'ws')), 'onopen'),
  events: () => event(new EventSource(url), 'onopen'),
  font: () => new FontFace('a', 'url(' + url + ')').load(),
  script: () => importScripts(url),
  module: () => new Function('url', 'return import(url)')(url),
  worker: () => new Worker(url),
  peer: () => new RTCPeerConnection(),
};
const through = [];
await Promise.all(Object.entries(ways).map(async ([name, way]) => {
  const late = new Promise((_, reject) => setTimeout(reject, 300));
  late.catch(() => {});
  try { await Promise.race([way(), late]); through.push(name); } catch {}
}));
console.log('origin ' + self.origin + ', got through: [' + through + ']');
${botDoing('')}`;
