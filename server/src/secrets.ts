import { createHash } from 'node:crypto';

/** Only this is kept of a token or a key, so that a copy of the data folder lets nobody act as a player. */
export const hashOf = (secret: string): string =>
  createHash('sha256').update(secret).digest('base64url');
