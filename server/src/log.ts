// The log: a line of JSON for each event, on the standard error. Never give it an address, a token,
// a room's code or a player's name.
import { destination, pino, stdTimeFunctions } from 'pino';

// A log on a full disk must not stop the server.
const stream = destination({ fd: 2, sync: true, maxLength: 1e6 }).on('error', () => {});

export const log = pino(
  {
    base: { pid: process.pid },
    timestamp: stdTimeFunctions.isoTime,
    formatters: { level: (level) => ({ level }) },
    // An error's other fields may hold a request.
    serializers: { err: ({ code, stack }: NodeJS.ErrnoException) => ({ code, stack }) },
  },
  stream,
);
