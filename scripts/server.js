import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';

/** Serves a folder on a free loopback port, for tests, benchmarks and pictures. */
export async function serveFolder(folder = '.') {
  // As a CDN does. A sandboxed frame has no origin, and loads no module without it.
  const setHeaders = (response) => response.setHeader('Access-Control-Allow-Origin', '*');
  const server = createServer(sirv(folder, { dev: true, setHeaders })).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
