import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';

export interface ServeOptions {
  readonly port: number;
  readonly host: string;
}

/** Serves the built site, which lies beside the built command. */
export async function serve({ port, host }: ServeOptions): Promise<void> {
  const site = fileURLToPath(new URL(/* @vite-ignore */ '../site', import.meta.url));
  const server = createServer(sirv(site, { dev: true })).listen(port, host);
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
  const address = host.includes(':') ? `[${host}]` : host;
  const url = `http://${address}:${(server.address() as AddressInfo).port}/`;
  console.log(`Snake Arcade is at ${url} (Ctrl+C stops it)`);
}
