// What the workshop stores.
import * as v from 'valibot';
import { type NamedCode, namedCodeEntries } from '../formats/program.js';
import { hashOf, idSchema, timeSchema } from './ids.js';
import type { Kind, Store } from './store.js';

export interface StoredProgram extends NamedCode {
  readonly id: string;
  /** When it was last changed. */
  readonly at: number;
}

export const keyOfProgram = (id: string): string => `${programs.name}/${id}`;

/** Stores it under an id that no other code has, and returns that. The same code is stored only once. */
export async function keepProgram(
  store: Store,
  program: StoredProgram,
): Promise<{ id: string; isSaved: boolean }> {
  const { id, code } = program;
  const there = store.read(programs, keyOfProgram(id));
  if (!there) return { id, isSaved: await store.put(programs, program) };
  if (there.code === code) return { id, isSaved: store.isSaved(keyOfProgram(id)) };
  return keepProgram(store, { ...program, id: `my-${hashOf([id, code])}` });
}

/** Bots, modes and the work on each lesson. An imported one never replaces work: it is kept beside it. */
export const programs: Kind<StoredProgram> = {
  name: 'program',
  schema: v.object({ id: idSchema, ...namedCodeEntries, at: timeSchema }),
  idOf: ({ id }) => id,
  add: async (store, program) => (await keepProgram(store, program)).isSaved,
};

export const passedLessons: Kind<{ lesson: string }> = {
  name: 'lesson',
  schema: v.object({ lesson: idSchema }),
  idOf: ({ lesson }) => lesson,
  add: (store, passed) => store.put(passedLessons, passed),
};

export const leagueRivals = ['easy', 'baseline', 'normal', 'hard'] as const;

export type Entrant = NamedCode | { readonly builtIn: (typeof leagueRivals)[number] };

/** The bots of the league. */
export const entrants: Kind<Entrant> = {
  name: 'entrant',
  isBulky: true,
  schema: v.union([v.object(namedCodeEntries), v.object({ builtIn: v.picklist(leagueRivals) })]),
  idOf: (entrant) =>
    'builtIn' in entrant ? entrant.builtIn : hashOf([entrant.name, entrant.code]),
  add: (store, entrant) => store.putUnlessSaved(entrants, entrant),
};

/** The last league that was played. It can be played again from its bots, so no backup carries it. */
export const leagues: Kind<{ at: number; league: unknown }> = {
  name: 'league',
  isBulky: true,
  isLocal: true,
  schema: v.object({ at: timeSchema, league: v.unknown() }),
  idOf: ({ at }) => `${at}`,
  add: (store, league) => store.put(leagues, league),
};
