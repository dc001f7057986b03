import type { Level } from '../../formats/level.js';

/**
 * A level of the campaign. Progress is stored under its id, so a released one never changes: it moves to
 * `retired.ts`, and one with a new id takes its place. Each has a seed, so that everyone's moves compare.
 * `npm run campaign` finds its winning replay.
 */
export interface Board extends Omit<Level, 'format' | 'name' | 'map'> {
  /** With white space between the rows. */
  readonly map: string;
}
