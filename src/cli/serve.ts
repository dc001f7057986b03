import { createServer, type RequestListener } from 'node:http';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import finalhandler from 'finalhandler';
import serveStatic from 'serve-static';
import { describeAddresses, listen, type ServeOptions } from './listen.js';

/** Serves the built site, which lies beside the built command. */
export function serveSite(): RequestListener {
  return serveFolder('../site');
}

export async function serve(options: ServeOptions): Promise<void> {
  const address = await listen(createServer(serveSite()), options);
  console.log(describeAddresses(address, networkInterfaces()));
}

/** The path is from the built command's folder. */
export function serveFolder(path: string): RequestListener {
  const folder = fileURLToPath(new URL(path, import.meta.url));
  const serveFile = serveStatic(folder, {
    fallthrough: false,
    // Another version may be served on this port tomorrow.
    setHeaders: (response) => response.setHeader('Cache-Control', 'no-store'),
  });
  return (request, response) => {
    // In production it keeps stack traces and file paths out of its error pages.
    const sendError = finalhandler(request, response, { env: 'production' });
    try {
      serveFile(request, response, sendError);
    } catch {
      // It throws if the request's target is not a URL at all.
      sendError({ status: 400 });
    }
  };
}
