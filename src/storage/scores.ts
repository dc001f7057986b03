import * as v from 'valibot';
import type { Rules } from '../engine/index.js';
import { count } from '../formats/document.js';
import { hashOf, idOfRules, idSchema, timeSchema } from './ids.js';
import { addIfRecent, type Kind, type Store } from './store.js';

const RESULTS_KEPT = 10;

/** Scores compare under the same rules, and under the same name if a page gives one. */
export function scoreboardId(rules: Rules, name?: string): string {
  return name === undefined ? idOfRules(rules) : hashOf([idOfRules(rules), name]);
}

/** The score is part of the key, so that a lower one can never be written over a higher. */
export const bests: Kind<{ board: string; score: number }> = {
  name: 'best',
  schema: v.object({ board: idSchema, score: count }),
  idOf: ({ board, score }) => `${board}/${score}`,
  async add(store, best) {
    const others = store.list(bests, `${best.board}/`);
    const highest = others.reduce((one, other) => (other.score > one.score ? other : one), best);
    return highest.score === 0 || store.putUnlessSaved(bests, highest, others);
  },
};

export const resultEntries = { score: count, moves: count, ending: v.string(), at: timeSchema };

export const placeSchema = v.optional(v.object({ rank: count, of: count }));

const endedGameSchema = v.object({
  board: idSchema,
  game: idSchema,
  ...resultEntries,
  meals: v.optional(count),
  elapsedMs: v.optional(v.number()),
  place: placeSchema,
});

/** `ending` is an `Ending`, or `abandoned`. */
export type EndedGame = v.InferOutput<typeof endedGameSchema>;

/** One for each game, however many tabs have finished it. */
export const results: Kind<EndedGame> = {
  name: 'result',
  schema: endedGameSchema,
  idOf: ({ board, game }) => `${board}/${game}`,
  async add(store, result) {
    const others = resultsOn(store, result.board);
    const same = others.find(({ game }) => game === result.game);
    if (same && same.score >= result.score) return true;
    const rest = others.filter((other) => other !== same);
    return addIfRecent(store, results, result, rest, RESULTS_KEPT);
  },
};

export const hasEnded = (store: Store, board: string, game: string): boolean =>
  store.textAt(`${results.name}/${board}/${game}`) !== undefined;

export function bestOn(store: Store, board: string): number {
  return Math.max(0, ...store.list(bests, `${board}/`).map(({ score }) => score));
}

/** Newest first. Tabs that finish at once may leave a few more than ten. */
export function resultsOn(store: Store, board: string): EndedGame[] {
  return store.list(results, `${board}/`).sort((a, b) => b.at - a.at);
}
