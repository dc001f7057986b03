export type OptionErrorCode =
  | 'unknownName'
  | 'wrongType'
  | 'notOneOf'
  | 'notIntegerInRange'
  | 'notInRange'
  | 'wrongLength'
  | 'mismatch'
  | 'onePlayerOnly'
  | 'modesClash'
  | 'missingMode'
  | 'repeatedName'
  | 'missingMark'
  | 'unknownSign'
  | 'raggedRow'
  | 'lonePortal'
  | 'crowdedPortal'
  | 'touchingPortals'
  | 'noRoom'
  | 'brokenBody'
  | 'cellTaken';

/** What went wrong and where, for a program that puts the error into words of its own. */
export interface OptionProblem {
  readonly code: OptionErrorCode;
  /** The option, or the path to a part of it, such as `starts[1].x`. */
  readonly option: string;
  /** The cell at fault, if the fault is on the board. */
  readonly cell?: { readonly x: number; readonly y: number } | undefined;
  /** What was given, as short text. */
  readonly value?: string;
  readonly allowed?: readonly unknown[];
  readonly min?: number;
  readonly max?: number;
}

/** An option, a map or an argument that makes no sense. The message names it and what is allowed. */
export class OptionError extends Error implements OptionProblem {
  override name = 'OptionError';
  declare readonly code: OptionErrorCode;
  declare readonly option: string;
  declare readonly cell?: OptionProblem['cell'];
  declare readonly value?: string;
  declare readonly allowed?: readonly unknown[];
  declare readonly min?: number;
  declare readonly max?: number;

  constructor(message: string, problem: OptionProblem) {
    super(message);
    Object.assign(this, problem);
  }
}

function describeValue(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 40));
  if (value instanceof Promise) return 'a promise';
  const isPrimitive = value === null || !['object', 'function'].includes(typeof value);
  return isPrimitive ? String(value) : `this ${typeof value}`;
}

/** Throws "`subject` must be `expected`, not `value`". The subject is the option unless given. */
export function throwInvalid(
  problem: OptionProblem,
  expected: string,
  value: unknown,
  subject = problem.option,
): never {
  const given = describeValue(value);
  throw new OptionError(`${subject} must be ${expected}, not ${given}`, {
    ...problem,
    value: given,
  });
}

export function checkInteger(option: string, value: unknown, min: number, max: number): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max) {
    return value;
  }
  const expected = `a whole number from ${min} to ${max}`;
  return throwInvalid({ code: 'notIntegerInRange', option, min, max }, expected, value);
}

export function checkNumber(option: string, value: unknown, min: number, max: number): number {
  if (typeof value === 'number' && value >= min && value <= max) return value;
  return throwInvalid({ code: 'notInRange', option, min, max }, `from ${min} to ${max}`, value);
}

export function checkOneOf<T>(option: string, value: unknown, allowed: readonly T[]): T {
  if (allowed.includes(value as T)) return value as T;
  return throwInvalid({ code: 'notOneOf', option, allowed }, `one of ${allowed.join(', ')}`, value);
}

/** An on/off option. Off is `undefined`, so that it leaves no trace in the rules. */
export function checkFlag(option: string, value: unknown): boolean | undefined {
  return checkOneOf(option, value ?? false, [true, false]) || undefined;
}

export function checkObject<T>(option: string, value: T): NonNullable<T> {
  if (typeof value === 'object' && value !== null) return value;
  return throwInvalid({ code: 'wrongType', option }, 'an object', value);
}

/** Refuses a name that would otherwise be ignored, such as a misspelt option. */
export function checkName(
  subject: string,
  name: string,
  allowed: readonly string[],
  path = '',
): void {
  if (allowed.includes(name)) return;
  const problem = { code: 'unknownName', option: path + name.slice(0, 40), allowed } as const;
  throwInvalid(problem, `one of ${allowed.join(', ')}`, name, subject);
}

/** Refuses a field whose name is not `allowed`. */
export function checkFields(
  subject: string,
  object: object,
  allowed: readonly string[],
  path = '',
): void {
  for (const name of Object.keys(object)) checkName(subject, name, allowed, path);
}

/** Checks a list's length, then each of its items under a path such as `starts[2]`. */
export function checkList<In, Out>(
  option: string,
  list: readonly In[] | undefined,
  min: number,
  max: number,
  checkItem: (item: In, path: string, index: number) => Out,
): Out[] {
  if (!Array.isArray(list)) throwInvalid({ code: 'wrongType', option }, 'a list', list);
  checkLength(option, list.length, min, max);
  return Array.from(list, (item, index) => checkItem(item, `${option}[${index}]`, index));
}

export function checkLength(option: string, length: number, min: number, max: number): void {
  if (length >= min && length <= max) return;
  const problem = { code: 'wrongLength', option, min, max } as const;
  throwInvalid(problem, `from ${min} to ${max}`, length, `the length of ${option}`);
}

/** A cell as a person finds it in a text editor, counting from 1. */
export function rowAndColumn({ x, y }: { x: number; y: number }): string {
  return `row ${y + 1}, column ${x + 1}`;
}

/** For a fault that has its place on the board. */
export function throwAt(
  code: OptionErrorCode,
  option: string,
  { x, y }: { x: number; y: number },
  rule: string,
): never {
  const cell = { x, y };
  throw new OptionError(`${option}: ${rowAndColumn(cell)} ${rule}`, { code, option, cell });
}
