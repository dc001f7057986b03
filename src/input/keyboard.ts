import { directions } from '../engine/index.js';
import { CONTROLS, comesFrom, FIELDS, type Intent, type OnIntent } from './intent.js';

/** A seat's keys by position, so that any layout or input method works. In the order of `directions`. */
const seats = [
  ['KeyD', 'KeyS', 'KeyA', 'KeyW'],
  ['ArrowRight', 'ArrowDown', 'ArrowLeft', 'ArrowUp'],
  ['KeyL', 'KeyK', 'KeyJ', 'KeyI'],
  ['Numpad6', 'Numpad5', 'Numpad4', 'Numpad8'],
];

/** Each seat's keys, as a player is told them. */
export const keyNames = ['WASD', '↑ ↓ ← →', 'IJKL', '8 4 5 6'];

function intentOf(event: KeyboardEvent): Intent | undefined {
  const { code } = event;
  // Browser shortcuts and typing are never ours.
  if (event.ctrlKey || event.metaKey || event.altKey || comesFrom(event, FIELDS)) return undefined;
  const seat = seats.findIndex((keys) => keys.includes(code));
  if (seat >= 0) return { type: 'turn', direction: directions[seats[seat].indexOf(code)], seat };
  if (code === 'KeyR') return { type: 'restart' };
  const toggles = (code === 'Space' || code === 'Enter') && !comesFrom(event, CONTROLS);
  return toggles ? { type: 'toggle' } : undefined;
}

export function listenToKeys(target: EventTarget, onIntent: OnIntent, signal: AbortSignal): void {
  const onKey = (event: KeyboardEvent): void => {
    if (event.key === 'Shift') onIntent({ type: 'boost', held: event.shiftKey });
    const intent = event.type === 'keydown' && intentOf(event);
    if (!intent) return;
    event.preventDefault();
    if (!event.repeat) onIntent(intent);
  };
  for (const type of ['keydown', 'keyup'])
    target.addEventListener(type, onKey as EventListener, { signal });
}
