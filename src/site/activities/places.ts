// What is too large for an address, or too private, is kept in its entry of the tab's history.
import type { Level } from '../../formats/level.js';
import { type Replay, replayData } from '../../formats/replay.js';
import { followAddress } from '../route.js';

export interface Place {
  /** A level or a replay, as its file holds it. */
  readonly data: unknown;
  readonly isRace?: boolean;
  /** For a side trip: the address that it set out from. */
  readonly from?: string | undefined;
}

export function go(place: Place): void {
  history.pushState(place, '', `#here=${Date.now()}`);
  followAddress();
}

export const playLevel = (level: Level, from?: string): void => go({ data: level, from });

export const watch = (replay: Replay, from?: string): void =>
  go({ data: replayData(replay), from });

export const race = (replay: Replay): void => go({ data: replayData(replay), isRace: true });

/** Ends a side trip. */
export function goBack(event: Event): void {
  event.preventDefault();
  history.back();
}
