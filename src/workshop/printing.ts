// `console.log` for a program: values as text, and a limit.
import inspect from 'object-inspect';

export const MAX_LINE_LENGTH = 1000;

/** In one move. */
export const MAX_PRINTS = 1000;

const MAX_SHOWN_ITEMS = 50;

/** The game and its snakes have only getters, and would print as empty objects. */
function readable(value: unknown): unknown {
  if (Array.isArray(value)) return value.slice(0, MAX_SHOWN_ITEMS).map(withGetters);
  return withGetters(value);
}

function withGetters(value: unknown): unknown {
  const isView =
    typeof value === 'object' && value !== null && ('head' in value || 'snakes' in value);
  if (!isView) return value;
  const names =
    'snakes' in value
      ? ['width', 'height', 'moves', 'food', 'snakes']
      : ['head', 'heading', 'length', 'score', 'alive'];
  if (Object.getPrototypeOf(value) === Object.prototype) return value;
  return Object.fromEntries(names.map((name) => [name, readable(Reflect.get(value, name))]));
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
