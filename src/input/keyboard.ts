import { directions } from '../engine/index.js';
import { CONTROLS, comesFrom, FIELDS, type Intent } from './intent.js';

export const keyActions = [
  'up',
  'down',
  'left',
  'right',
  'pause',
  'restart',
  'boost',
  'describe',
] as const;

export type KeyAction = (typeof keyActions)[number];

/** The first player's own keys, each a `KeyboardEvent.code` or a list of them. */
export type KeyBindings = {
  readonly [Action in KeyAction]?: string | readonly string[] | undefined;
};

/** Keys go by their position, so that any layout or input method works. */
const defaultKeys: Readonly<Record<KeyAction, readonly string[]>> = {
  up: ['KeyW'],
  down: ['KeyS'],
  left: ['KeyA'],
  right: ['KeyD'],
  pause: ['KeyP'],
  restart: ['KeyR'],
  boost: ['KeyB', 'ShiftLeft', 'ShiftRight'],
  describe: ['KeyH'],
};

/** The keys of the second, third and fourth person, in the order of `directions`. */
const otherKeySets = [
  [['ArrowRight'], ['ArrowDown'], ['ArrowLeft'], ['ArrowUp']],
  [['KeyL'], ['KeyK'], ['KeyJ'], ['KeyI']],
  [['Numpad6'], ['Numpad2', 'Numpad5'], ['Numpad4'], ['Numpad8']],
];

const keysFor = (action: KeyAction, bindings: KeyBindings): readonly string[] =>
  [bindings[action] ?? defaultKeys[action]].flat();

const arrowSigns: Record<string, string> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
};

/** What the keys with no letter or digit bear on a US keyboard. */
const keySigns: Record<string, string> = {
  ...arrowSigns,
  Backquote: '`',
  Minus: '-',
  Equal: '=',
  BracketLeft: '[',
  BracketRight: ']',
  Backslash: '\\',
  Semicolon: ';',
  Quote: "'",
  Comma: ',',
  Period: '.',
  Slash: '/',
  IntlBackslash: '<',
  IntlYen: '¥',
  NumpadAdd: 'Num +',
  NumpadSubtract: 'Num -',
  NumpadMultiply: 'Num *',
  NumpadDivide: 'Num /',
  NumpadDecimal: 'Num .',
  NumpadComma: 'Num ,',
  NumpadEqual: 'Num =',
};

/** A key as a player is told it. */
const nameOfKey = (code: string): string =>
  keySigns[code] ??
  code
    .replace(/^(Key|Digit)/, '')
    .replace(/^Numpad/, 'Num ')
    .replace(/(Left|Right)$/, '')
    .replace(/([a-z])([A-Z])/g, '$1 $2');

/** Codes begin with a capital. A mere letter, such as `w`, would never match one. */
export const isKeyCode = (key: unknown): boolean =>
  typeof key === 'string' && /^[A-Z]\w+$/.test(key);

/** A key that the player chose comes before any meaning that it has by default. */
function actionOf(code: string, bindings: KeyBindings): KeyAction | undefined {
  const matches = keyActions.filter((action) => keysFor(action, bindings).includes(code));
  return matches.find((action) => bindings[action] !== undefined) ?? matches[0];
}

/** The bindings without those that would take a key from another of so many people. */
export function bindingsAmong(people: number, bindings: KeyBindings): KeyBindings {
  const taken = otherKeySets.slice(0, Math.max(0, people - 1)).flat(2);
  const isFree = (action: KeyAction): boolean =>
    !keysFor(action, bindings).some((code) => taken.includes(code));
  return Object.fromEntries(keyActions.filter(isFree).map((action) => [action, bindings[action]]));
}

/** Unless the player has given Space to an action of their own choice. */
export function withSpaceAsBoost(bindings: KeyBindings): KeyBindings {
  if (actionOf('Space', bindings)) return bindings;
  const others = keysFor('boost', bindings).filter((code) => actionOf(code, bindings) === 'boost');
  return { ...bindings, boost: ['Space', ...others] };
}

/** The arrows that steer, since no action has been given them. */
export function freeArrows(bindings: KeyBindings): string[] {
  return Object.keys(arrowSigns)
    .filter((code) => !actionOf(code, bindings))
    .map(nameOfKey);
}

/** The first player's keys for an action, as they are told them. */
export function keyNamesFor(action: KeyAction, bindings: KeyBindings): string[] {
  const codes = keysFor(action, bindings).filter((code) => actionOf(code, bindings) === action);
  return [...new Set(codes.map(nameOfKey))];
}

/** The keys of each person who shares a keyboard, as they are told them. */
export function keySetNames(bindings: KeyBindings): string[] {
  const ways = ['up', 'left', 'down', 'right'] as const;
  const names = ways.flatMap((way) => keyNamesFor(way, bindings).slice(0, 1));
  return [
    names.join(names.every((name) => /^[A-Z]$/.test(name)) ? '' : ' '),
    '↑ ↓ ← →',
    'IJKL',
    '8 4 5 6',
  ];
}

/** Remotes and on-screen keyboards tell no position, so what the key types stands in for it. */
export function codeOf({ code, key = '' }: Pick<KeyboardEvent, 'code' | 'key'>): string {
  if (code && code !== 'Unidentified') return code;
  if (/^[a-z]$/i.test(key)) return `Key${key.toUpperCase()}`;
  if (/^\d$/.test(key)) return `Numpad${key}`;
  return { ' ': 'Space', Shift: 'ShiftLeft' }[key] ?? key;
}

function intentOf(event: KeyboardEvent, bindings: KeyBindings): Intent | undefined {
  const code = codeOf(event);
  const pressesButtons = ['Space', 'Enter', 'NumpadEnter'].includes(code);
  // Whatever the player has bound them to.
  if (pressesButtons && event.type === 'keydown' && comesFrom(event, CONTROLS)) return undefined;
  const action = actionOf(code, bindings);
  if (action === 'boost') return { type: 'boost', held: event.type === 'keydown' };
  if (event.type !== 'keydown') return undefined;
  if (action === 'pause') return { type: 'toggle' };
  if (action === 'restart' || action === 'describe') return { type: action };
  if (action) return { type: 'turn', direction: action, source: 0 };
  for (const [index, keys] of otherKeySets.entries()) {
    const direction = directions.find((_, way) => keys[way].includes(code));
    if (direction) return { type: 'turn', direction, source: index + 1 };
  }
  if (code === 'Escape') return { type: 'pause' };
  return pressesButtons || code === 'MediaPlayPause' ? { type: 'toggle' } : undefined;
}

interface KeyListener {
  bindings(): KeyBindings;
  /** A key that is not wanted is left to the page. */
  isWanted(intent: Intent): boolean;
  onIntent(intent: Intent): void;
}

export function listenToKeys(
  target: EventTarget,
  listener: KeyListener,
  signal: AbortSignal,
): void {
  const onKey = (event: KeyboardEvent): void => {
    // Browser shortcuts and typing are never ours.
    const isOthers = event.ctrlKey || event.metaKey || event.altKey || comesFrom(event, FIELDS);
    const intent = intentOf(event, listener.bindings());
    if (intent && event.type === 'keyup') listener.onIntent(intent);
    if (!intent || event.type === 'keyup' || isOthers || !listener.isWanted(intent)) return;
    event.preventDefault();
    if (!event.repeat) listener.onIntent(intent);
  };
  for (const type of ['keydown', 'keyup'])
    target.addEventListener(type, onKey as EventListener, { signal });
}
