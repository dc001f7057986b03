import { once } from 'node:events';
import { createServer } from 'node:http';
import finalhandler from 'finalhandler';
import serveStatic from 'serve-static';

/**
 * Serves a folder on a free loopback port, for tests, benchmarks and pictures. By default nothing is
 * cached, since some tests change files between visits, and benchmarks measure first loads.
 */
export async function serveFolder(folder = '.', { cacheControl = 'no-store' } = {}) {
  const setHeaders = (response) => {
    // As a CDN does. A sandboxed frame has no origin, and loads no module without it.
    response.setHeader('Access-Control-Allow-Origin', '*');
    response.setHeader('Cache-Control', cacheControl);
  };
  const serveFile = serveStatic(folder, { setHeaders, etag: false, lastModified: false });
  const server = createServer((request, response) =>
    serveFile(request, response, finalhandler(request, response)),
  ).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
