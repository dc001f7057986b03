import type { Direction } from '../engine/index.js';

/** What a player asks for, whatever they pressed. */
export type Intent =
  /** `source` tells apart people who share a device: a set of keys, a part of the screen, a gamepad. */
  | { readonly type: 'turn'; readonly direction: Direction; readonly source: number }
  | { readonly type: 'boost'; readonly held: boolean }
  /** Start, pause, resume or play again: whichever comes next. */
  | { readonly type: 'toggle' }
  /** Tell the whole board in words. */
  | { readonly type: 'describe' }
  /** Restart, or begin a new match, but ask first if that would lose something. */
  | { readonly type: 'askToRestart' }
  | { readonly type: 'pause' | 'restart' | 'newMatch' };

export type OnIntent = (intent: Intent) => void;

/** Whether the event passed something that matches `selector` on its way up to this listener. */
export function comesFrom(event: Event, selector: string): boolean {
  const path = event.composedPath() as Element[];
  const below = path.slice(0, path.indexOf(event.currentTarget as Element));
  return below.some((node) => node.matches?.(selector));
}

/** What takes drags for itself. */
export const DRAGGED = 'input:not([type=radio],[type=checkbox]),textarea,[contenteditable],dialog';

/** What takes typing or arrows for itself. */
export const FIELDS = `${DRAGGED},input,select`;

/** What takes a click or the space bar for itself. */
export const CONTROLS = `${FIELDS},button,a,summary,label`;
