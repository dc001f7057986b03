import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import finalhandler from 'finalhandler';
import serveStatic from 'serve-static';

export interface ServeOptions {
  readonly port: number;
  readonly host: string;
}

/** Serves the built site, which lies beside the built command. */
export function serveSite(): RequestListener {
  return createFileHandler(fileURLToPath(new URL(/* @vite-ignore */ '../site', import.meta.url)));
}

export async function serve(options: ServeOptions): Promise<void> {
  const address = await listen(createServer(serveSite()), options);
  console.log(describeAddresses(address, networkInterfaces()));
}

export async function listen(server: Server, { port, host }: ServeOptions): Promise<AddressInfo> {
  server.listen(port, host);
  try {
    await once(server, 'listening');
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new Error(
      code === 'EADDRINUSE'
        ? `port ${port} is already in use on ${host}. Choose another with --port, or any free one with --port 0.`
        : `cannot listen on ${host}, port ${port}: ${message}`,
    );
  }
  return server.address() as AddressInfo;
}

function createFileHandler(folder: string): RequestListener {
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

/** Says where to open the site. No browser can open `0.0.0.0` or `::`, which mean every address. */
export function describeAddresses(
  { address, port }: AddressInfo,
  interfaces: ReturnType<typeof networkInterfaces>,
): string {
  const urlOf = (host: string): string => `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`;
  const isEveryAddress = address === '0.0.0.0' || address === '::';
  const loopback = isIPv6(address) ? '::1' : '127.0.0.1';
  const firstLine = `Snake Arcade is at ${urlOf(isEveryAddress ? loopback : address)} (Ctrl+C stops it)`;
  if (!isEveryAddress) return firstLine;

  const networkLines = Object.values(interfaces)
    .flatMap((entries) => entries ?? [])
    .filter(({ internal }) => !internal)
    // `::` takes IPv4 too. A link-local IPv6 address needs a scope, which no URL can hold.
    .filter((entry) => entry.family === 'IPv4' || (address === '::' && entry.scopeid === 0))
    .map((entry) => `On your network: ${urlOf(entry.address)}`);
  return [firstLine, ...networkLines].join('\n');
}
