// What can go wrong with someone's program, as data that the page puts into words.
import * as v from 'valibot';
import { count } from '../formats/document.js';

export const MAX_DETAIL_LENGTH = 300;

const shortText = v.pipe(v.string(), v.maxLength(MAX_DETAIL_LENGTH));

export const problemSchema = v.object({
  code: v.picklist([
    'syntax',
    /** The text ends inside a bracket. */
    'unclosed',
    'import',
    'noBot',
    'noMode',
    'noNext',
    'threw',
    /** The engine has refused what the program asked of it. */
    'refused',
    /** A mode or a look has a field that the engine does not know. */
    'unknownName',
    'nonsense',
    'loop',
    'flood',
    /** A promise of it never settled. */
    'noAnswer',
    /** Its whole sandbox has stopped answering. */
    'frozen',
  ]),
  /** From 1. */
  line: v.optional(count),
  /** What was thrown, answered or imported. */
  detail: v.optional(shortText),
  /** The name that was likely meant. */
  meant: v.optional(shortText),
});

export type Problem = v.InferOutput<typeof problemSchema>;

export class ProgramError extends Error {
  readonly problem: Problem;

  constructor(code: Problem['code'], line?: number, detail?: string) {
    super(code);
    this.problem = { code, line, detail: detail?.slice(0, MAX_DETAIL_LENGTH) };
  }
}
