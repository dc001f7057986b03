// Counts what each address and each player asks for. A whole school may share one address.
import type { IncomingMessage } from 'node:http';
import { ipKeyGenerator, MemoryStore, type Options } from 'express-rate-limit';
import proxyAddress from 'proxy-addr';
import { RefusalError } from './refusal.js';

export type AddressOf = (request: IncomingMessage) => string;

/** The IPv6 addresses of one network count as one. */
export const addressBehind =
  (proxies: number): AddressOf =>
  (request) =>
    ipKeyGenerator(proxyAddress(request, (_, hop) => hop < proxies) ?? '');

/** Returns a function that counts one more for a key, and rejects past the limit. */
export function perMinute(limit: number): (key: string) => Promise<void> {
  const store = new MemoryStore();
  store.init({ windowMs: 60_000 } as Options);
  return async (key) => {
    if ((await store.increment(key)).totalHits > limit) throw new RefusalError('tooMany');
  };
}

/** How many of something each key holds at present. */
export class Holdings {
  total = 0;
  readonly #counts = new Map<string, number>();

  of(key: string): number {
    return this.#counts.get(key) ?? 0;
  }

  /** Returns a function that gives it back. */
  take(key: string): () => void {
    this.#add(key, 1);
    return () => this.#add(key, -1);
  }

  #add(key: string, change: number): void {
    const count = this.of(key) + change;
    this.total += change;
    if (count > 0) this.#counts.set(key, count);
    else this.#counts.delete(key);
  }
}
