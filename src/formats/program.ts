// A bot or a mode from the workshop, as a link holds it. As a file it is only its code.
import * as v from 'valibot';
import { formatOf, parseWith, readFormat } from './document.js';

export const MAX_CODE_LENGTH = 100_000;
export const MAX_PROGRAM_NAME_LENGTH = 60;

export interface NamedCode {
  readonly name: string;
  readonly code: string;
}

export const namedCodeEntries = {
  name: v.pipe(v.string(), v.maxLength(MAX_PROGRAM_NAME_LENGTH)),
  code: v.pipe(v.string(), v.maxLength(MAX_CODE_LENGTH)),
};

export const programData = ({ name, code }: NamedCode): object => ({
  format: formatOf('program'),
  name,
  code,
});

/** As the editor has them, so that code which nobody has changed is the same program. */
export const withPlainLineEnds = (code: string): string => code.replace(/\r\n?/g, '\n');

/** Throws a `FormatError`. */
export function parseProgram(data: unknown): NamedCode {
  readFormat(data, ['program']);
  const { name, code } = parseWith(v.object(namedCodeEntries), data);
  return { name, code: withPlainLineEnds(code) };
}

/** Told from its text, since nothing of it may run before it is asked to. */
export const isModeCode = (code: string): boolean => /^[^/*\n]*\bdefineMode\s*[(<]/m.test(code);
