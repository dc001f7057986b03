// Opens a port, and says where it is. The online server does so too.
import { once } from 'node:events';
import type { Server } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import type { networkInterfaces } from 'node:os';

export interface ServeOptions {
  readonly port: number;
  readonly host: string;
}

type Interfaces = ReturnType<typeof networkInterfaces>;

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

const urlOf = (host: string, port: number): string =>
  `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`;

const isEveryAddress = (address: string): boolean => address === '0.0.0.0' || address === '::';

/** Where other devices reach a server that listens on every address. */
export function networkUrls({ address, port }: AddressInfo, interfaces: Interfaces): string[] {
  return (
    Object.values(isEveryAddress(address) ? interfaces : {})
      .flatMap((entries) => entries ?? [])
      .filter(({ internal }) => !internal)
      // `::` takes IPv4 too. A link-local IPv6 address needs a scope, which no URL can hold.
      .filter((entry) => entry.family === 'IPv4' || (address === '::' && entry.scopeid === 0))
      .map((entry) => urlOf(entry.address, port))
  );
}

/** Says where to open the site. No browser can open `0.0.0.0` or `::`, which mean every address. */
export function describeAddresses(info: AddressInfo, interfaces: Interfaces): string {
  const { address, port } = info;
  const loopback = isIPv6(address) ? '::1' : '127.0.0.1';
  return [
    `Snake Arcade is at ${urlOf(isEveryAddress(address) ? loopback : address, port)} (Ctrl+C stops it)`,
    ...networkUrls(info, interfaces).map((url) => `On your network: ${url}`),
  ].join('\n');
}
