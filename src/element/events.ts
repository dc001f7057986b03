import type { Cell, Crash, Status } from '../engine/index.js';
import type { Standings } from '../match/index.js';

export interface ScoreDetail {
  readonly score: number;
  /** Whose score it is: who ate or crashed, or else player 0. */
  readonly player: number;
}

export interface EatDetail extends ScoreDetail {
  readonly cell: Cell;
  readonly kind: string;
  readonly points: number;
}

export interface MoveDetail {
  readonly moves: number;
}

export interface OverDetail extends ScoreDetail {
  readonly status: Status;
  /** What player 0 crashed into. */
  readonly cause: Crash | undefined;
  readonly winner: number | undefined;
  readonly isNewBest: boolean;
  /** With this round counted. */
  readonly match: Standings;
  /** False while a match has more rounds to go. */
  readonly isMatchOver: boolean;
}

export interface ErrorDetail {
  /** What was wrong, in English. */
  readonly cause: string;
}

/** All bubble, and cross shadow trees. */
export interface SnakeEventMap {
  /** A new game has taken the place of the last. */
  'snake-ready': CustomEvent<ScoreDetail>;
  'snake-start': CustomEvent<ScoreDetail>;
  /** At most once a picture, however many moves it shows. */
  'snake-move': CustomEvent<MoveDetail>;
  'snake-eat': CustomEvent<EatDetail>;
  'snake-crash': CustomEvent<ScoreDetail>;
  'snake-pause': CustomEvent<ScoreDetail>;
  /** An unfinished game is about to be dropped for a new one. */
  'snake-abandon': CustomEvent<ScoreDetail>;
  'snake-over': CustomEvent<OverDetail>;
  'snake-error': CustomEvent<ErrorDetail>;
}

/** The events as props of the React and Vue components: `onSnakeEat` and so on. */
export type SnakeListeners = {
  [Type in keyof SnakeEventMap as Type extends `snake-${infer Name}`
    ? `onSnake${Capitalize<Name>}`
    : never]?: ((event: SnakeEventMap[Type]) => void) | undefined;
};

declare global {
  interface GlobalEventHandlersEventMap extends SnakeEventMap {}
}

export function emit<Type extends keyof SnakeEventMap>(
  target: EventTarget,
  type: Type,
  detail: SnakeEventMap[Type]['detail'],
): void {
  target.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
}

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

export function reportError(target: EventTarget, error: unknown): void {
  const cause = messageOf(error);
  console.error(`<snake-game>: ${cause}`);
  emit(target, 'snake-error', { cause });
}
