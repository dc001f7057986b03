/** An option, a map or an argument that makes no sense. The message names it and what is allowed. */
export class OptionError extends Error {}
OptionError.prototype.name = 'OptionError';

export function refuse(name: string, allowed: string, value: unknown): never {
  const shown =
    typeof value === 'string'
      ? JSON.stringify(value.slice(0, 40))
      : Object(value) === value
        ? `this ${typeof value}`
        : String(value);
  throw new OptionError(`${name} must be ${allowed}, not ${shown}`);
}

export function whole(name: string, value: unknown, min: number, max: number): number {
  const fits = Number.isInteger(value) && (value as number) >= min && (value as number) <= max;
  return fits ? (value as number) : refuse(name, `a whole number from ${min} to ${max}`, value);
}

export function oneOf<T>(name: string, value: unknown, allowed: readonly T[]): T {
  return allowed.includes(value as T)
    ? (value as T)
    : refuse(name, `one of ${allowed.join(', ')}`, value);
}

/** Checks a list's length, then each of its items under a name such as `starts[2]`. */
export function listOf<In, Out>(
  name: string,
  list: readonly In[] | undefined,
  min: number,
  max: number,
  check: (item: In, name: string, index: number) => Out,
): Out[] {
  if (!Array.isArray(list)) refuse(name, 'a list', list);
  whole(`the length of ${name}`, list.length, min, max);
  return Array.from(list, (item, index) => check(item, `${name}[${index}]`, index));
}

/** A cell as a person finds it in a text editor, counting from 1. */
export function rowAndColumn({ x, y }: { x: number; y: number }): string {
  return `row ${y + 1}, column ${x + 1}`;
}
