import * as v from 'valibot';
import { hashOf } from './ids.js';
import type { Kind } from './store.js';

/** A part of an old section or a backup that could not be read. It is kept as it was, for a later release. */
export const unreadable: Kind<{ from: string; text: string }> = {
  name: 'unreadable',
  isBulky: true,
  schema: v.object({ from: v.string(), text: v.string() }),
  idOf: ({ text }) => hashOf(text),
  add: (store, part) => store.put(unreadable, part),
};
