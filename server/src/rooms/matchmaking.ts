// Finds or makes the room that a page asks for. A WebSocket needs a room's code, so a site that may
// not use this route cannot make rooms.
import { json, Router } from 'express';
import {
  canPlayWith,
  codePattern,
  type FoundRoom,
  roomKindOf,
} from '../../../src/online/protocol.js';
import { type AddressOf, perMinute } from '../limits.js';
import { RefusalError } from '../refusal.js';
import type { Offer, Peers } from './peers.js';
import type { Rooms } from './rooms.js';
import { MAX_MESSAGE_BYTES } from './sockets.js';

const REQUESTS_A_MINUTE = 1200;

/** The other processes, and where browsers reach this one. */
export interface Cluster {
  readonly peers: Peers;
  readonly address: string;
}

/**
 * What this process answers when a room is asked for. Each one always offers a quick match, so that
 * two that are asked at nearly the same time see the same rooms, and choose alike.
 */
export function offerOf(rooms: Rooms, address: string, asked: string): Offer | undefined {
  const kind = roomKindOf(asked);
  const room = kind?.isQuick ? rooms.offerQuick(kind) : rooms.find(asked);
  return room && { code: room.code, address, waiting: room.lobby.readyCount };
}

async function findRoom(
  rooms: Rooms,
  asked: string,
  maker: string,
  cluster?: Cluster,
): Promise<FoundRoom> {
  const address = cluster?.address;
  const kind = roomKindOf(asked);
  if (kind && !kind.isQuick) return { code: rooms.make(maker, kind).code, address };
  if (kind) {
    const { code } = rooms.findQuick(kind) ?? rooms.make(maker, kind);
    const { offers = [] } = (await cluster?.peers.ask(asked)) ?? {};
    return (
      offers.sort((a, b) => b.waiting - a.waiting || a.code.localeCompare(b.code))[0] ?? {
        code,
        address,
      }
    );
  }
  if (rooms.find(asked)) return { code: asked, address };
  if (!cluster || !codePattern.test(asked)) throw new RefusalError('noRoom');
  const { offers, isComplete } = await cluster.peers.ask(asked);
  if (offers.length === 0) throw new RefusalError(isComplete ? 'noRoom' : 'busy');
  return offers[0];
}

export function matchmakingRoutes(rooms: Rooms, addressOf: AddressOf, cluster?: Cluster): Router {
  const count = perMinute(REQUESTS_A_MINUTE);
  // The pages of 0.2.0 ask at a longer path, and must be told to update.
  return Router().post(
    '/matchmake/:asked{/:rest}',
    json({ limit: MAX_MESSAGE_BYTES }),
    async (request, response) => {
      await count(addressOf(request));
      if (!canPlayWith(request.body?.release)) throw new RefusalError('otherRelease');
      const { code, address } = await findRoom(
        rooms,
        `${request.params.asked}`,
        addressOf(request),
        cluster,
      );
      response.json({ code, address });
    },
  );
}
