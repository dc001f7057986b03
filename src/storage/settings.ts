import * as v from 'valibot';
import { idSchema } from './ids.js';
import { type Kind, keyOf, type Store } from './store.js';

/** Only what the player has chosen. Whoever reads a setting knows its default and its allowed values. */
export const settings: Kind<{ name: string; value: string | number | boolean }> = {
  name: 'setting',
  schema: v.object({ name: idSchema, value: v.union([v.string(), v.number(), v.boolean()]) }),
  idOf: ({ name }) => name,
  add: (store, setting) => store.put(settings, setting),
};

/** What the site has noted about this browser, such as the board that suits its screen. */
export const notes: Kind<{ name: string; value: string }> = {
  name: 'note',
  isLocal: true,
  schema: v.object({ name: idSchema, value: v.string() }),
  idOf: ({ name }) => name,
  add: (store, note) => store.put(notes, note),
};

type NoteName =
  | 'shape'
  | 'news'
  | 'upgraded'
  | 'hasArchive'
  | 'roomKey'
  | 'lastRoom'
  | 'unsentName'
  | 'nextToken';

const keyOfNote = (name: NoteName): string => keyOf(notes, { name, value: '' });

export const readNote = (store: Store, name: NoteName): string | undefined =>
  store.read(notes, keyOfNote(name))?.value;

/** `undefined` removes it. */
export function writeNote(store: Store, name: NoteName, value: string | undefined): void {
  if (value === readNote(store, name)) return;
  if (value === undefined) store.remove(keyOfNote(name));
  else notes.add(store, { name, value });
}
