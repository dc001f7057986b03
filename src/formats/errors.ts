export type FormatFault = 'foreign' | 'newer' | 'damaged' | 'tooLarge' | 'cutShort';

/** Each way to fail, and the kind of fault that it is. */
const faults = {
  notText: 'foreign',
  notUtf8: 'damaged',
  wrongFormat: 'foreign',
  newer: 'newer',
  notJson: 'damaged',
  missingField: 'damaged',
  badField: 'damaged',
  longField: 'damaged',
  /** Its `cause` is the engine's `OptionError`. */
  badRules: 'damaged',
  wrongMoves: 'damaged',
  tooManyBytes: 'tooLarge',
  tooManyMoves: 'tooLarge',
  tooMuchWork: 'tooLarge',
  longLink: 'tooLarge',
  cutShort: 'cutShort',
} as const satisfies Record<string, FormatFault>;

export type FormatErrorCode = keyof typeof faults;

interface Details {
  /** The path to the field at fault, such as `turns.0`. */
  readonly field?: string | undefined;
  /** The limit that was passed. */
  readonly max?: number | undefined;
  readonly cause?: unknown;
}

/** A file, a link or stored data that cannot be read. `code` lets a page say why in its own language. */
export class FormatError extends Error {
  override name = 'FormatError';
  readonly code: FormatErrorCode;
  readonly fault: FormatFault;
  readonly field: string | undefined;
  readonly max: number | undefined;

  constructor(code: FormatErrorCode, message: string, { field, max, cause }: Details = {}) {
    super(message, { cause });
    this.code = code;
    this.fault = faults[code];
    this.field = field;
    this.max = max;
  }
}
