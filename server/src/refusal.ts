import type { ErrorRequestHandler, RequestHandler } from 'express';
import { rateLimit } from 'express-rate-limit';
import { type Refusal, refusals } from '../../src/online/protocol.js';

/** Something that a client may not do. It is told why, and nothing else is harmed. */
export class RefusalError extends Error {
  readonly code: Refusal;

  constructor(code: Refusal) {
    super(refusals[code]);
    this.code = code;
  }
}

const statuses: Partial<Record<Refusal, number>> = {
  notJoined: 403,
  noRoom: 404,
  noBoard: 404,
  noEntry: 404,
  otherRelease: 409,
  roomFull: 409,
  duplicate: 409,
  tooLarge: 413,
  tooMany: 429,
  tooManyRooms: 429,
  busy: 503,
};

/** Answers `{ error, reason }`. A fault of the server's own is logged, and tells the client nothing. */
export const sendRefusal: ErrorRequestHandler = (error, _request, response, _next) => {
  // Express gives a status to a body or an address that it cannot read.
  const unreadable = error?.status === 413 ? 'tooLarge' : error?.status < 500 && 'malformed';
  const code: Refusal = error instanceof RefusalError ? error.code : unreadable || 'busy';
  if (!(error instanceof RefusalError) && !unreadable) console.error(error);
  response.status(statuses[code] ?? 400).json({ error: code, reason: refusals[code] });
};

/** For each address, where the IPv6 addresses of one network count as one. */
export function perMinute(limit: number): RequestHandler {
  return rateLimit({
    windowMs: 60_000,
    limit,
    // It would log each visitor who sends a proxy's header, which we rightly ignore.
    validate: false,
    handler: (_request, _response, next) => next(new RefusalError('tooMany')),
  });
}
