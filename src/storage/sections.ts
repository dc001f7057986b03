// Release 0.1.0 stored each kind of data as one list, a section. This turns sections into entries.
import * as v from 'valibot';
import type { Rules } from '../engine/index.js';
import { count, parseJson, parseWith, readFormat } from '../formats/document.js';
import { packedRecordSchema, rulesSchema } from '../formats/record.js';
import { hashOf, idOfRules } from './ids.js';
import { savedGames } from './saved-games.js';
import {
  bests,
  type EndedGame,
  resultEntries,
  results,
  resultsOn,
  scoreboardId,
} from './scores.js';
import { isSliceOver, type Waiter, yieldIfDue } from './slices.js';
import { keyOf, type Store } from './store.js';
import { unreadable } from './unreadable.js';

/** Adds parts of a section to a store, each by itself, so that a bad one costs nothing else. */
export class Importer {
  readonly store: Store;
  readonly waiter: Waiter;
  /** Where each part that could not be read was from. */
  readonly skipped: string[] = [];
  readonly #saves: Promise<boolean>[] = [];
  /** Parts that have been read slowly, and wait to be added. */
  readonly #queued: (() => void)[] = [];

  constructor(store: Store, waiter: Waiter = {}) {
    this.waiter = waiter;
    this.store = store;
  }

  /** `add` throws if the part cannot be read, and the part is then kept as it is. */
  attempt(from: string, part: unknown, add: () => Promise<boolean> | undefined): void {
    try {
      const saving = add();
      if (saving) this.#saves.push(saving);
    } catch {
      this.skip(from, part);
    }
  }

  /** For a part that is slow to `read`, which gives its `add`. That waits for `isSaved`. Throws only if the waiter gives up. */
  async attemptSlowly(
    from: string,
    part: unknown,
    waiter: Waiter,
    read: () => Promise<() => Promise<boolean> | undefined>,
  ): Promise<void> {
    await yieldIfDue(waiter);
    try {
      const add = await read();
      this.#queued.push(() => this.attempt(from, part, add));
    } catch (error) {
      if (waiter.signal?.aborted) throw error;
      this.#queued.push(() => this.skip(from, part));
    }
  }

  skip(from: string, part: unknown): void {
    this.skipped.push(from);
    this.#saves.push(unreadable.add(this.store, { from, text: JSON.stringify(part) ?? '' }));
  }

  async isSaved(): Promise<boolean> {
    for (const add of this.#queued.splice(0)) {
      // Not after each one: at every `await` the page renders what has changed.
      if (isSliceOver()) await yieldIfDue();
      add();
    }
    return (await Promise.all(this.#saves)).every((isSaved) => isSaved);
  }
}

/** By name. Each throws if its data has the wrong shape altogether. */
export type Sections = Record<string, (data: unknown, importer: Importer) => void | Promise<void>>;

export const listOf = (data: unknown): unknown[] => parseWith(v.array(v.unknown()), data);

/** A result no older than this comes from a tab of the old release that is open now. */
const JUST_NOW_MS = 10_000;

/** An old result does not name its game. One from just now ends the game that the same tab had saved. */
async function addResult(
  store: Store,
  rules: Rules,
  result: Omit<EndedGame, 'board' | 'game'>,
): Promise<boolean> {
  const board = scoreboardId(rules);
  const isSame = ({ at, score }: EndedGame): boolean => at === result.at && score === result.score;
  const known = resultsOn(store, board).find(isSame);
  if (known) return store.isSaved(keyOf(results, known));
  const isRecent = Math.abs(Date.now() - result.at) < JUST_NOW_MS;
  const ended = (isRecent ? store.list(savedGames, `${idOfRules(rules)}/`) : []).find(
    ({ at, record }) => at === 0 && record.moves <= result.moves,
  );
  if (ended) store.remove(keyOf(savedGames, ended));
  return results.add(store, {
    ...result,
    board,
    game: ended?.id ?? hashOf([result.at, result.score]),
  });
}

/** The two that an element with a `storage-key` wrote. */
export const gameSections: Sections = {
  scores(data, importer) {
    const { store } = importer;
    for (const item of listOf(data)) {
      importer.attempt('scores', item, () => {
        const { rules, ...old } = parseWith(v.looseObject({ rules: rulesSchema }), item);
        const board = scoreboardId(rules);
        const oldResults = listOf(old.results ?? []);
        importer.attempt('scores', item, () =>
          bests.add(store, { board, score: parseWith(count, old.best) }),
        );
        for (const part of oldResults) {
          importer.attempt('scores', { rules, results: [part] }, () => {
            const result = parseWith(v.object(resultEntries), part);
            return addResult(store, rules, result);
          });
        }
        return undefined;
      });
    }
  },

  games(data, importer) {
    const schema = v.object({ record: packedRecordSchema, seeded: v.boolean(), toBeat: count });
    for (const item of listOf(data)) {
      importer.attempt('games', item, () => {
        const game = parseWith(schema, item);
        const id = hashOf([idOfRules(game.record.rules), game.record.seed]);
        return savedGames.add(importer.store, { ...game, id, at: 0 });
      });
    }
  },
};

/** Throws if the section as a whole is damaged or newer. */
export function importSection(
  sections: Sections,
  wrapped: unknown,
  importer: Importer,
): void | Promise<void> {
  const { name } = readFormat(wrapped, Object.keys(sections));
  return sections[name]((wrapped as { data: unknown }).data, importer);
}

/** The keys of the sections in a store. One that could not be read got a second, as in `scores:2`. */
export function sectionKeys(store: Store, sections: Sections): string[] {
  return Object.keys(sections).flatMap((name) =>
    store.keys(name).filter((key) => key.replace(/:\d+$/, '') === name),
  );
}

/**
 * Turns a store's sections into entries, now and whenever a tab of the old release writes one. A
 * section goes only once all of it has been saved, and one that cannot be read stays as it is.
 */
export function migrate(store: Store, sections: Sections): Promise<unknown> {
  const seen = new Map<string, string | undefined>();
  const migrateKey = async (key: string): Promise<void> => {
    const text = store.textAt(key);
    if (text === undefined || text === seen.get(key)) return;
    seen.set(key, text);
    const importer = new Importer(store);
    try {
      await importSection(sections, parseJson(text), importer);
    } catch {
      return;
    }
    if ((await importer.isSaved()) && store.textAt(key) === text) {
      seen.delete(key);
      await store.remove(key);
    }
  };
  const migrateAll = (): Promise<unknown> =>
    Promise.all(sectionKeys(store, sections).map(migrateKey));
  store.addEventListener('change', migrateAll);
  return migrateAll();
}
