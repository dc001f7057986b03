import { InvalidArgumentError } from 'commander';

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text) ? Number(text) : Number.NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

export function seconds(text: string): number {
  if (Number(text) >= 0.01 && Number(text) <= 3600) return Number(text);
  throw new InvalidArgumentError('It must be a number of seconds from 0.01 to 3600.');
}

/** For an option that may be given again and again. */
export function eachValue(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, text];
}

/** For an option whose second value would silently replace its first. */
export function onlyValue(text: string, earlier: string | undefined): string {
  if (earlier === undefined) return text;
  throw new InvalidArgumentError('It can be given only once. To compare bots, use tournament.');
}

export function boardSize(text: string): { width: number; height: number } {
  const [, width, height = width] = /^(\d+)(?:[x×](\d+))?$/i.exec(text) ?? [];
  if (!width)
    throw new InvalidArgumentError('It must be a number such as 20, or two such as 20x10.');
  return { width: Number(width), height: Number(height) };
}

export function jsonObject(text: string): object {
  try {
    const value = JSON.parse(text);
    if (value?.constructor === Object) return value;
  } catch {}
  throw new InvalidArgumentError('It must be a JSON object, such as {"foodCount":3}.');
}
