import { createHash } from 'node:crypto';
import { watchFile } from 'node:fs';
import { createServer, type Server, type ServerResponse } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import cors from 'cors';
import express, { type RequestHandler } from 'express';
import compressedFiles from 'express-static-gzip';
import { describeAddresses, listen, networkUrls, type ServeOptions } from '../../src/cli/listen.js';
import { version } from '../package.json';
import { Health } from './health.js';
import { Leaderboards } from './leaderboards/leaderboards.js';
import { leaderboardRoutes } from './leaderboards/routes.js';
import { addressBehind } from './limits.js';
import { log } from './log.js';
import { serveMetrics } from './metrics.js';
import { NameFilter } from './names.js';
import { sendRefusal } from './refusal.js';
import { type Cluster, matchmakingRoutes, offerOf } from './rooms/matchmaking.js';
import { Peers } from './rooms/peers.js';
import { Rooms } from './rooms/rooms.js';
import { restoreRooms, saveRooms } from './rooms/saved-rooms.js';
import { acceptSockets } from './rooms/sockets.js';

/** At a stop: for the rounds that are on, and then for the requests that are being answered. */
const ROUNDS_WAIT_MS = 5 * 60_000;
const REQUESTS_WAIT_MS = 10_000;
/** For the rooms' last messages to leave. */
const FLUSH_MS = 200;
/** Under npm one Ctrl+C may come twice. */
const REPEAT_MS = 1000;

export interface ServerOptions extends ServeOptions {
  readonly data: string;
  readonly trustProxy: number;
  readonly allowOrigin?: string[];
  readonly publicAddress?: string;
  readonly metricsPort: number;
  readonly metricsHost: string;
  readonly keepDays: number;
  readonly nameFilter: boolean;
}

/** The build has compressed each file. Those in `assets` have their content's hash in their names. */
function siteFiles(): RequestHandler {
  const folder = fileURLToPath(new URL(/* @vite-ignore */ './site', import.meta.url));
  const setHeaders = (response: ServerResponse, file: string): void => {
    const isHashed = file.startsWith(join(folder, 'assets'));
    response.setHeader(
      'Cache-Control',
      isHashed ? 'public, max-age=31536000, immutable' : 'no-cache',
    );
  };
  return compressedFiles(folder, {
    enableBrotli: true,
    orderPreference: ['br'],
    serveStatic: { setHeaders },
  });
}

async function openNameFilter({ data, nameFilter }: ServerOptions): Promise<NameFilter> {
  const names = new NameFilter(data, nameFilter);
  await names.load();
  watchFile(names.file, { interval: 1000 }, ({ nlink }, before) => {
    if (nlink + before.nlink === 0) return;
    names.load().then(
      () => log.info('the blocked words are read again'),
      ({ message }) => log.error(message),
    );
  });
  return names;
}

async function joinCluster(
  rooms: Rooms,
  own: AddressInfo,
  given?: string,
): Promise<Cluster | undefined> {
  const url = process.env.REDIS_URL;
  if (!url) return undefined;
  const address = given ?? `${isIPv6(own.address) ? `[${own.address}]` : own.address}:${own.port}`;
  if (/^(0\.0\.0\.0|\[::\]):/.test(address))
    throw new Error('with REDIS_URL, give --public-address: where browsers reach this process');
  return { address, peers: await Peers.connect(url, (asked) => offerOf(rooms, address, asked)) };
}

/** Processes may share a data folder. */
function roomsFileOf(data: string, cluster?: Cluster): string {
  const own =
    cluster && `-${createHash('sha256').update(cluster.address).digest('hex').slice(0, 8)}`;
  return join(data, `rooms${own ?? ''}.json`);
}

/** Each call resolves with the next signal to stop. From the first call on, none ends the process by itself. */
function stopSignal(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => resolve());
  });
}

/** Lets the rounds finish, unless a second signal comes, and leaves the rooms for the next process. */
async function stop(server: Server, rooms: Rooms, roomsFile: string): Promise<void> {
  const playing = (): number => rooms.all.filter(({ isPlaying }) => isPlaying).length;
  rooms.stopRounds();
  log.info(
    { rounds: playing() },
    'stopping once the rounds have ended; a second signal stops at once',
  );
  let isTimeUp = false;
  Promise.race([sleep(ROUNDS_WAIT_MS), sleep(REPEAT_MS).then(stopSignal)]).then(
    () => (isTimeUp = true),
  );
  // Now too, for a supervisor that kills before the rounds have ended.
  if (playing() > 0) await saveRooms(rooms, roomsFile);
  while (playing() > 0 && !isTimeUp) await sleep(100);

  server.close();
  const saving = saveRooms(rooms, roomsFile);
  rooms.close();
  await saving;
}

/** Returns a function that waits for the answers that are under way. Connections that ask nothing may stay open for long. */
function trackRequests(server: Server): () => Promise<unknown> {
  const answering = new Set<Promise<unknown>>();
  server.on('request', (_request, response) => {
    const answered: Promise<unknown> = new Promise((resolve) => response.on('close', resolve)).then(
      () => answering.delete(answered),
    );
    answering.add(answered);
  });
  return () =>
    Promise.race([Promise.all([...answering, sleep(FLUSH_MS)]), sleep(REQUESTS_WAIT_MS)]);
}

/** Serves the site, the rooms and the leaderboards, until the process is told to stop. */
export async function serve(options: ServerOptions): Promise<void> {
  const { data, trustProxy, allowOrigin = [] } = options;
  // A full garbage collection makes every room's next move late. By default V8 makes one every
  // few seconds under load. This lets the heap grow to four times its live size first.
  setFlagsFromString('--heap-growing-percent=300');
  const names = await openNameFilter(options);
  const rooms = new Rooms(names);
  const app = express().disable('x-powered-by');
  let isReady = false;
  // Before the database is migrated, since a port that is taken may be an older server's that uses it.
  const server = createServer((request, response) =>
    isReady ? app(request, response) : response.writeHead(503).end(),
  );
  const finishRequests = trackRequests(server);
  const address = await listen(server, options);
  const cluster = await joinCluster(rooms, address, options.publicAddress);
  const boards = new Leaderboards(data, options.keepDays);
  const health = new Health(rooms, boards, cluster?.peers);
  const roomsFile = roomsFileOf(data, cluster);
  const addressOf = addressBehind(trustProxy);

  app.use(cors({ origin: allowOrigin, credentials: true, maxAge: 7200 }));
  app.get('/health', async (_request, response) => {
    const report = await health.report();
    response
      .status(report.problems.length > 0 ? 503 : 200)
      .set('Cache-Control', 'no-store')
      .json(report);
  });
  // A link that is made at 127.0.0.1 would lead a friend's phone nowhere.
  app.get('/api/network-address', (request, response) => {
    const isHere = trustProxy === 0 && request.socket.remoteAddress === request.socket.localAddress;
    response.json({ url: isHere ? networkUrls(address, networkInterfaces())[0] : undefined });
  });
  app.use(matchmakingRoutes(rooms, addressOf, cluster));
  app.use('/api', leaderboardRoutes(boards, names, addressOf));
  app.use(siteFiles());
  app.use(sendRefusal);

  await restoreRooms(rooms, roomsFile);
  acceptSockets(server, rooms, addressOf);
  await serveMetrics({ port: options.metricsPort, host: options.metricsHost });
  const stopping = stopSignal();
  isReady = true;
  log.info({ version, port: address.port, rooms: rooms.all.length }, 'started');
  console.log(describeAddresses(address, networkInterfaces()));

  await stopping;
  health.isStopping = true;
  await stop(server, rooms, roomsFile);
  await finishRequests();
  await boards.close();
  log.info('stopped');
  process.exit();
}
