import * as v from 'valibot';
import type { Rules } from '../engine/index.js';
import { count } from '../formats/document.js';
import { keyOfRules, rulesSchema } from '../formats/record.js';
import { mergeBy, type Section, type Store } from './store.js';

const RESULTS_KEPT = 10;

const resultSchema = v.object({
  score: count,
  moves: count,
  /** An `Ending`. */
  ending: v.string(),
  /** Milliseconds since 1970. */
  at: v.pipe(count, v.maxValue(8.64e15)),
});

export type Result = v.InferOutput<typeof resultSchema>;

/** The scores made under one set of rules. Results are newest first. */
export interface Scoreboard {
  readonly rules: Rules;
  readonly best: number;
  readonly results: readonly Result[];
}

export const scores: Section<readonly Scoreboard[]> = {
  name: 'scores',
  schema: v.array(v.object({ rules: rulesSchema, best: count, results: v.array(resultSchema) })),
  empty: [],
  merge: (mine, theirs) =>
    mergeBy(
      mine,
      theirs,
      ({ rules }) => keyOfRules(rules),
      (one, other) => ({
        rules: one.rules,
        best: Math.max(one.best, other.best),
        results: mergeBy(
          other.results,
          one.results,
          ({ at, score }) => `${at} ${score}`,
          (result) => result,
        )
          .sort((a, b) => b.at - a.at)
          .slice(0, RESULTS_KEPT),
      }),
    ),
};

export function scoreboardOf(store: Store, rules: Rules): Scoreboard {
  const key = keyOfRules(rules);
  return (
    store.read(scores).find((board) => keyOfRules(board.rules) === key) ?? {
      rules,
      best: 0,
      results: [],
    }
  );
}

/** Only ever adds: a best score is never lowered. */
export function addScores(store: Store, board: Scoreboard): void {
  store.update(scores, (boards) => scores.merge(boards, [board]));
}
