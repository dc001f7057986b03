// The ways into a room. Colyseus's own route is not used, since it limits neither a body's size
// nor a visitor's requests, and believes any header about where they come from.
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import type { Server } from 'node:http';
import { matchMaker } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { json, type Request, Router } from 'express';
import { ipKeyGenerator } from 'express-rate-limit';
import * as v from 'valibot';
import { WebSocket } from 'ws';
import { CODE_LENGTH, CODE_SIGNS, profileSchema } from '../../../src/online/protocol.js';
import { perMinute, RefusalError } from '../refusal.js';
import { type JoinOptions, moveCounts, SnakeRoom } from './room.js';

// Colyseus reads this global on each reconnection, and Node.js 20 lacks it.
globalThis.WebSocket ??= WebSocket as never;

const MAX_MESSAGE_BYTES = 1024;
const REQUESTS_A_MINUTE = 120;
const ROOMS_AN_ADDRESS = 10;
const ROOMS_A_PROCESS = 1000;

const CODE = `[${CODE_SIGNS}]{${CODE_LENGTH}}`;
const codePattern = new RegExp(`^${CODE}$`);
const socketPattern = new RegExp(`^/[\\w-]+/${CODE}\\?[\\w=&-]*$`);

const joinSchema = v.object({ profile: profileSchema });
const reconnectSchema = v.object({
  reconnectionToken: v.pipe(v.string(), v.regex(/^[\w-]{1,40}$/)),
});

function bodyOf<T>(schema: v.GenericSchema<unknown, T>, { body }: Request): T {
  const parsed = v.safeParse(schema, body);
  if (parsed.success) return parsed.output;
  throw new RefusalError('malformed');
}

function joinOptionsOf(request: Request, isQuick: boolean): JoinOptions {
  if (request.body?.release !== import.meta.env.RELEASE) throw new RefusalError('otherRelease');
  const owner = createHash('sha256')
    .update(ipKeyGenerator(request.ip ?? ''))
    .digest('hex');
  return { ...bodyOf(joinSchema, request), isQuick, owner };
}

/** By owner: the rooms that are being made, and are not listed yet. */
const roomsToCome = new Map<string, number>();

async function withinRoomLimits<T>({ owner }: JoinOptions, make: () => Promise<T>): Promise<T> {
  const count = (change: number): number => {
    const rooms = (roomsToCome.get(owner) ?? 0) + change;
    if (rooms > 0) roomsToCome.set(owner, rooms);
    else roomsToCome.delete(owner);
    return rooms;
  };
  const toCome = count(1);
  try {
    if (matchMaker.stats.local.roomCount >= ROOMS_A_PROCESS) throw new RefusalError('busy');
    const open = (await matchMaker.query()).filter(({ metadata }) => metadata?.owner === owner);
    if (open.length + toCome > ROOMS_AN_ADDRESS) throw new RefusalError('tooManyRooms');
    return await make();
  } finally {
    count(-1);
  }
}

async function reserveSeat(request: Request): Promise<unknown> {
  const { method, name } = request.params as Record<string, string>;
  if (method === 'create' || method === 'joinOrCreate') {
    const isQuick = method === 'joinOrCreate';
    const options = joinOptionsOf(request, isQuick);
    return withinRoomLimits(options, () =>
      matchMaker[method](isQuick ? 'quick' : 'friends', options),
    );
  }
  const room = codePattern.test(name)
    ? await matchMaker.driver.findOne({ roomId: name })
    : undefined;
  if (method === 'reconnect') {
    if (!room) throw new RefusalError('noRoom');
    // Its place has gone, or the process that had the room has.
    return matchMaker.reconnect(name, bodyOf(reconnectSchema, request)).catch(() => {
      throw new RefusalError('noRoom');
    });
  }
  if (method !== 'joinById') throw new RefusalError('malformed');
  const options = joinOptionsOf(request, false);
  if (!room) throw new RefusalError('noRoom');
  if (room.locked) throw new RefusalError('roomFull');
  // If the room's process does not answer, Colyseus forgets its rooms.
  return matchMaker.joinById(name, options).catch(async () => {
    throw new RefusalError((await matchMaker.driver.has(name)) ? 'roomFull' : 'noRoom');
  });
}

/** At the addresses that Colyseus's client asks. */
export function matchmakingRoutes(): Router {
  return Router().post(
    '/matchmake/:method/:name',
    perMinute(REQUESTS_A_MINUTE),
    json({ limit: MAX_MESSAGE_BYTES }),
    async (request, response) => void response.json(await reserveSeat(request)),
  );
}

/** Colyseus would go on trying for ever, and log each try. */
async function checkRedis(url: string): Promise<void> {
  const { Redis } = await import('ioredis');
  const redis = new Redis(url, { retryStrategy: () => null });
  await once(redis, 'ready').catch(({ message }: Error) => {
    throw new Error(`cannot reach the Redis of REDIS_URL: ${message}`);
  });
  redis.disconnect();
}

/** Call once the server listens. With Redis, `publicAddress` is how a browser reaches this process. */
export async function openRooms(
  server: Server,
  redis?: { url: string; publicAddress: string },
): Promise<void> {
  if (redis) {
    await checkRedis(redis.url);
    const [{ RedisPresence }, { RedisDriver }] = await Promise.all([
      import('@colyseus/redis-presence'),
      import('@colyseus/redis-driver'),
    ]);
    // A room is made where it is asked for, so the proxy spreads them, and each process keeps its limit.
    const thisProcess = async (): Promise<string> => matchMaker.processId;
    await matchMaker.setup(
      new RedisPresence(redis.url),
      new RedisDriver(redis.url),
      redis.publicAddress,
      thisProcess,
    );
  } else await matchMaker.setup();
  matchMaker.defineRoomType('friends', SnakeRoom);
  matchMaker.defineRoomType('quick', SnakeRoom);
  await matchMaker.accept();

  // The transport would throw on an address that is no URL.
  server.on('upgrade', (request, socket) => {
    if (!socketPattern.test(request.url ?? '')) socket.destroy();
  });
  new WebSocketTransport({ noServer: true, maxPayload: MAX_MESSAGE_BYTES }).attachToServer(server, {
    filter: ({ socket }) => !socket.destroyed,
  });
}

export function roomFigures(): object {
  const { roomCount: rooms, ccu: players } = matchMaker.stats.local;
  return { rooms, players, ...moveCounts };
}

/** Tells the players, and ends every room of this process. */
export const closeRooms = (): Promise<unknown> => matchMaker.gracefullyShutdown();
