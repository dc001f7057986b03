// What is kept for each challenge, beside its scoreboards.
import * as v from 'valibot';
import { count } from '../formats/document.js';
import { compareResults, type Result } from '../objective/index.js';
import { idSchema } from './ids.js';
import { placeSchema } from './scores.js';
import { addIfBest, type Kind } from './store.js';

const goalSchema = v.union([
  v.object({ kind: v.picklist(['foods', 'exit']), foods: count }),
  v.object({ kind: v.literal('survive'), ms: count }),
  v.object({ kind: v.picklist(['fullBoard', 'outlast']) }),
]);

export const resultSchema = v.object({
  objective: v.object({
    goals: v.array(goalSchema),
    measure: v.picklist(['score', 'moves']),
    scoreFactor: v.number(),
  }),
  ending: v.optional(v.pipe(v.string(), v.regex(/^[a-z][a-z\d-]{0,39}$/i))),
  score: count,
  meals: count,
  moves: count,
  elapsedMs: v.number(),
  place: placeSchema,
}) as v.GenericSchema<unknown, Result>;

/** The best result in a challenge that has a goal. Where any score counts, `bests` has it instead. */
export const bestResults: Kind<{ challenge: string; result: Result }> = {
  name: 'bestResult',
  schema: v.object({ challenge: idSchema, result: resultSchema }),
  idOf: ({ challenge, result: { ending, score, meals, moves } }) =>
    `${challenge}/${ending ?? 'unfinished'}-${score}-${meals}-${moves}`,
  add: (store, best) =>
    addIfBest(store, bestResults, best, `${best.challenge}/`, (a, b) =>
      compareResults(a.result, b.result),
    ),
};

export interface PlayedChallenge {
  /** It begins with the id of the challenge's rules. */
  readonly id: string;
  /** What makes the challenge again. A kind from a newer release is kept as it is. */
  readonly source: { readonly kind: string };
}

/** Scores and saved games are stored under hashes. These say what was played. */
export const playedChallenges: Kind<PlayedChallenge> = {
  name: 'challenge',
  isBulky: true,
  schema: v.object({
    id: v.pipe(v.string(), v.regex(/^[\w/-]{1,200}$/)),
    source: v.looseObject({ kind: v.string() }),
  }),
  idOf: ({ id }) => id,
  add: (store, played) => store.putUnlessSaved(playedChallenges, played),
};
