// A bot's failure in words.
import { basename, dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { inspect } from 'node:util';
import type { Fault } from '../../tournament/job.js';
import type { DescribeFailure } from '../../tournament/referee.js';

/** The failure of a server or of a Python file, which is in words already. */
export class BadAnswer extends Error {
  readonly kind: Fault['kind'];
  readonly isStall: boolean;

  constructor(kind: Fault['kind'], message: string, isStall = kind === 'late') {
    super(message);
    this.kind = kind;
    this.isStall = isStall;
  }
}

const MAX_CAUSE_LENGTH = 300;

export const describeFailure: DescribeFailure = ({ code, cause }) => {
  if (cause instanceof BadAnswer)
    return {
      kind: cause.kind,
      cause: cause.message.slice(0, MAX_CAUSE_LENGTH),
      isStall: cause.isStall,
    };
  const what = code === 'threw' ? describeThrown(cause) : `answered ${inspect(cause)}`;
  return { kind: code, cause: what.slice(0, MAX_CAUSE_LENGTH) };
};

/** With the innermost place that is not in our own files, which lie beside this one. */
export function describeThrown(error: unknown): string {
  if (!(error instanceof Error)) return inspect(error);
  const ours = dirname(fileURLToPath(import.meta.url));
  const place = error.stack
    ?.match(/(?:file:|\b[A-Z]:\\|(?<=[( ])\/).*:\d+:\d+/g)
    ?.map((found) => (found.startsWith('file:') ? fileURLToPath(found) : found))
    .find((path) => dirname(path) !== ours && !/[\\/]node_modules[\\/]jiti[\\/]/.test(path));
  // A syntax error names its place itself.
  return place && !error.message.includes(place) ? `${error}, at ${basename(place)}` : `${error}`;
}
