// WebSockets into the rooms, with the limits on what they may send.
import type { IncomingMessage, Server } from 'node:http';
import type { Duplex } from 'node:stream';
import * as v from 'valibot';
import { type WebSocket, WebSocketServer } from 'ws';
import {
  canPlayWith,
  clientMessageSchema,
  joinSchema,
  REFUSED,
} from '../../../src/online/protocol.js';
import { type AddressOf, Holdings, perMinute } from '../limits.js';
import { RefusalError, refusalFor } from '../refusal.js';
import { now, type Room } from './room.js';
import type { Rooms } from './rooms.js';

export const MAX_MESSAGE_BYTES = 2048;
/** A page sends 26 a second at most. The burst is for what a stalled link delivers at once. */
const MESSAGES_A_SECOND = 40;
const MAX_BURST = 160;
const OPEN_AN_ADDRESS = 1000;
const OPEN_A_PROCESS = 10_000;
const OPENED_A_MINUTE = 3000;
const JOIN_MS = 10_000;
/** A hidden page sends nothing, but its browser still answers a ping. */
const PING_MS = 30_000;
const MAX_UNSENT_BYTES = 1_000_000;

const jsonSchema = v.pipe(v.string(), v.parseJson());
const messageSchema = v.pipe(jsonSchema, clientMessageSchema);

/** A token bucket. The function returns false once they come too fast. */
function messageLimit(): () => boolean {
  let allowance = MAX_BURST;
  let lastAt = now();
  return () => {
    allowance = Math.min(MAX_BURST, allowance + ((now() - lastAt) * MESSAGES_A_SECOND) / 1000) - 1;
    lastAt = now();
    return allowance >= 0;
  };
}

function join(rooms: Rooms, socket: WebSocket, text: string, address: string): Room {
  const data = v.parse(v.fallback(jsonSchema, {}), text) as { release?: unknown } | null;
  // First, since another release's message may have another form.
  if (data?.release && !canPlayWith(data.release)) throw new RefusalError('otherRelease');
  const message = v.safeParse(joinSchema, data);
  if (!message.success || !data?.release) throw new RefusalError('malformed');
  return rooms.join(socket, message.output, address);
}

function serveSocket(rooms: Rooms, socket: WebSocket, address: string): void {
  const isInLimit = messageLimit();
  let room: Room | undefined;
  let hasAnswered = true;
  const refuse = (error: unknown): void => {
    room?.drop(socket);
    socket.close(REFUSED, refusalFor(error));
  };
  const joinTimer = setTimeout(() => room ?? socket.terminate(), JOIN_MS);
  const pings = setInterval(() => {
    if (hasAnswered && socket.bufferedAmount < MAX_UNSENT_BYTES) socket.ping();
    else socket.terminate();
    hasAnswered = false;
  }, PING_MS);

  socket.on('message', (bytes) => {
    if (socket.readyState !== socket.OPEN) return;
    try {
      if (!isInLimit()) throw new RefusalError('tooMany');
      if (!room) {
        room = join(rooms, socket, bytes.toString(), address);
        return;
      }
      const message = v.safeParse(messageSchema, bytes.toString());
      if (message.success) room.receive(socket, message.output);
      else
        socket.send(
          JSON.stringify({ type: 'refused', code: refusalFor(new RefusalError('malformed')) }),
        );
    } catch (error) {
      refuse(error);
    }
  });
  // The library answers these by itself, so they count too.
  socket.on('ping', () => isInLimit() || socket.terminate());
  socket.on('pong', () => (hasAnswered = true));
  // `close` follows it.
  socket.on('error', () => {});
  socket.on('close', () => {
    clearTimeout(joinTimer);
    clearInterval(pings);
    room?.drop(socket);
  });
}

export function acceptSockets(server: Server, rooms: Rooms, addressOf: AddressOf): void {
  const sockets = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    maxPayload: MAX_MESSAGE_BYTES,
  });
  const open = new Holdings();
  const countOpened = perMinute(OPENED_A_MINUTE);

  async function accept(request: IncomingMessage, stream: Duplex, head: Buffer): Promise<void> {
    const address = addressOf(request);
    if (request.url !== '/rooms') throw new RefusalError('malformed');
    await countOpened(address);
    if (open.of(address) >= OPEN_AN_ADDRESS) throw new RefusalError('tooMany');
    if (open.total >= OPEN_A_PROCESS) throw new RefusalError('busy');
    sockets.handleUpgrade(request, stream, head, (socket) => {
      socket.on('close', open.take(address));
      serveSocket(rooms, socket, address);
    });
  }

  server.on('upgrade', (request, stream, head) => {
    stream.on('error', () => {});
    accept(request, stream, head).catch((error) => {
      refusalFor(error);
      stream.destroy();
    });
  });
}
