import * as v from 'valibot';
import { idSchema } from './ids.js';
import type { Kind } from './store.js';

/** Only what the player has chosen. Whoever reads a setting knows its default and its allowed values. */
export const settings: Kind<{ name: string; value: string | number | boolean }> = {
  name: 'setting',
  schema: v.object({ name: idSchema, value: v.union([v.string(), v.number(), v.boolean()]) }),
  idOf: ({ name }) => name,
  add: (store, setting) => store.put(settings, setting),
};
