import { endingOf, type Play } from '../play/index.js';
import type { GameTexts, Language } from '../text/index.js';

/** What the parts around the board show. */
export interface PanelState {
  readonly play: Play;
  readonly text: GameTexts;
  readonly language: Language;
  readonly best: number;
  /** The stars that a won level has earned. */
  readonly award: string;
  readonly isNewBest: boolean;
  /** When the direction buttons show. `resting` ones keep their place but take no touch. */
  readonly buttons: string;
  readonly ownsPage: boolean;
  readonly cannotSave: boolean;
  /** Whether the level or the first theme is still on its way. */
  readonly isUndressed: boolean;
  /** With several snakes: the round's result, what a screen reader hears, and whether several people play. */
  readonly verdict?: string;
  readonly news?: string;
  readonly isShared?: boolean;
}

/** A part of the element's shadow tree: made once, then brought up to date. */
export interface Panel {
  readonly element: HTMLElement;
  update(state: PanelState): void;
  /** Called after every picture, for what changes with each move. */
  tick?(state: PanelState): void;
}

export function nextAction({ play, text }: PanelState): string {
  return { ready: text.start, running: text.pause, paused: text.resume, over: text.again }[
    play.phase
  ];
}

export function headline({ play, text, verdict }: PanelState): string {
  if (play.phase === 'over') return verdict ?? text[endingOf(play.game, play.rules)];
  return play.phase === 'paused' ? text.paused : '';
}
