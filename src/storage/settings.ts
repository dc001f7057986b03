import * as v from 'valibot';
import type { Section } from './store.js';

/** Only what the player has chosen. Whoever reads a setting knows its default and its allowed values. */
export type Settings = Readonly<Record<string, string | number | boolean>>;

export const settings: Section<Settings> = {
  name: 'settings',
  schema: v.record(v.string(), v.union([v.string(), v.number(), v.boolean()])),
  empty: {},
  merge: (mine, theirs) => ({ ...mine, ...theirs }),
};
