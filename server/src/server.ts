import { createServer } from 'node:http';
import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import cors from 'cors';
import express from 'express';
import { describeAddresses, listen, networkUrls, type ServeOptions } from '../../src/cli/listen.js';
import { leaderboardRoutes } from './leaderboards/routes.js';
import { sendRefusal } from './refusal.js';
import { closeRooms, matchmakingRoutes, openRooms, roomFigures } from './rooms/matchmaking.js';

export interface ServerOptions extends ServeOptions {
  readonly data: string;
  readonly trustProxy: number;
  readonly allowOrigin?: string[];
  readonly publicAddress?: string;
}

/** Serves the site, the rooms and the leaderboards, until the process is told to stop. */
export async function serve(options: ServerOptions): Promise<void> {
  const { data, trustProxy, allowOrigin = [] } = options;
  // A full garbage collection makes every room's next move late. By default V8 makes one every
  // few seconds under load. This lets the heap grow to four times its live size first.
  setFlagsFromString('--heap-growing-percent=300');
  const leaderboards = await leaderboardRoutes(data);
  const server = createServer();
  const address = await listen(server, options);

  const url = process.env.REDIS_URL;
  const host = isIPv6(address.address) ? `[${address.address}]` : address.address;
  const publicAddress = options.publicAddress ?? `${host}:${address.port}`;
  if (url && /^(0\.0\.0\.0|\[::\]):/.test(publicAddress))
    throw new Error('with REDIS_URL, give --public-address: where browsers reach this process');
  const app = express().set('trust proxy', trustProxy).disable('x-powered-by');
  const opening = openRooms(server, url ? { url, publicAddress } : undefined);
  // A request that comes early waits until all is ready.
  server.on('request', (request, response) => opening.then(() => app(request, response)));

  app.use(cors({ origin: allowOrigin, credentials: true }));
  app.get('/health', (_request, response) => response.json(roomFigures()));
  // A link that is made at 127.0.0.1 would lead a friend's phone nowhere.
  app.get('/api/network-address', (request, response) => {
    const isHere = trustProxy === 0 && request.socket.remoteAddress === request.socket.localAddress;
    response.json({ url: isHere ? networkUrls(address, networkInterfaces())[0] : undefined });
  });
  app.use(matchmakingRoutes());
  app.use('/api', leaderboards);
  app.use(express.static(fileURLToPath(new URL(/* @vite-ignore */ './site', import.meta.url))));
  app.use(sendRefusal);

  await opening;
  for (const signal of ['SIGINT', 'SIGTERM']) {
    // Every acknowledged score is on the disk already.
    process.once(signal, () => closeRooms().finally(() => process.exit()));
  }
  console.log(describeAddresses(address, networkInterfaces()));
}
