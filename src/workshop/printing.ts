// `console.log` for a program: values as text, and a limit.
import inspect from 'object-inspect';

export const MAX_LINE_LENGTH = 1000;

/** In one move. */
export const MAX_PRINTS = 1000;

const MAX_SHOWN_ITEMS = 50;

const gameFields = ['width', 'height', 'moves', 'food', 'snakes'];
const snakeFields = ['head', 'heading', 'length', 'score', 'alive'];

const readable = (value: unknown): unknown =>
  Array.isArray(value) ? value.slice(0, MAX_SHOWN_ITEMS).map(withGetters) : withGetters(value);

/** The game and its snakes have only getters, and would print as empty objects. */
function withGetters(value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Object.hasOwn(value, 'head')) return value;
  const fields = [gameFields, snakeFields].find((names) => names.every((name) => name in value));
  if (!fields) return value;
  return Object.fromEntries(fields.map((name) => [name, readable(Reflect.get(value, name))]));
}

export function describeValue(value: unknown): string {
  const text = inspect(readable(value), { depth: 4, maxStringLength: MAX_LINE_LENGTH });
  const hidden = Array.isArray(value) ? value.length - MAX_SHOWN_ITEMS : 0;
  return hidden > 0 ? `${text} … +${hidden}` : text;
}

export const lineOf = (values: readonly unknown[]): string =>
  values
    .map((value) => (typeof value === 'string' ? value : describeValue(value)))
    .join(' ')
    .slice(0, MAX_LINE_LENGTH);
