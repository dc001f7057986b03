import type { ErrorRequestHandler } from 'express';
import { type Refusal, refusals } from '../../src/online/protocol.js';
import { counters, reportError } from './metrics.js';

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
  banned: 403,
  nameFixed: 403,
  noRoom: 404,
  noBoard: 404,
  noEntry: 404,
  otherRelease: 409,
  duplicate: 409,
  pruned: 410,
  tooLarge: 413,
  tooMany: 429,
  tooManyRooms: 429,
  busy: 503,
};

/** What to tell a client of an error. A fault of the server's own is logged, and tells it nothing. */
export function refusalFor(error: unknown): Refusal {
  const code = error instanceof RefusalError ? error.code : 'busy';
  if (!(error instanceof RefusalError)) reportError(error, 'a request has failed');
  counters.refusals.inc({ code });
  return code;
}

/** Answers `{ error, reason }`. */
export const sendRefusal: ErrorRequestHandler = (error, _request, response, _next) => {
  // Express gives a status to a body or an address that it cannot read.
  const unreadable = error?.status === 413 ? 'tooLarge' : error?.status < 500 && 'malformed';
  const code = refusalFor(unreadable ? new RefusalError(unreadable) : error);
  response.status(statuses[code] ?? 400).json({ error: code, reason: refusals[code] });
};
