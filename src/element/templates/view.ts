// What all of the element's templates share.
import { html, nothing, type TemplateResult } from 'lit';
import type { OnIntent } from '../../input/intent.js';
import type { ModeLook } from '../../looks/look.js';
import type { Result } from '../../objective/index.js';
import type { Skin } from '../../render/index.js';
import type { Controls, Session, SessionEvent } from '../../session/index.js';
import type { GameTexts, Language } from '../../text/index.js';
import type { ModeRule } from '../../text/messages.js';

/** All that the templates show. They only read it. */
export interface View {
  readonly session: Session;
  readonly result: Result;
  readonly controls: Controls;
  readonly text: GameTexts;
  readonly language: Language;
  readonly best: number;
  /** The best score without the present game. */
  readonly toBeat: number;
  readonly isNewBest: boolean;
  /** The stars that a won level has earned, as text. */
  readonly stars: string | undefined;
  readonly cannotSave: boolean;
  readonly buttons: 'auto' | 'always' | 'never';
  /** While a saved game is being opened: how much of that is done, from 0 to 1. */
  readonly openedShare: number | undefined;
  readonly isSwiping: boolean;
  /** Whether the card asks if the game, or the match, is to be given up. */
  readonly isAsking: boolean;
  /** Whether the last key was one straight back, which starts no game. */
  readonly isRefused: boolean;
  readonly isDescribing: boolean;
  /** An announcement is made again when this changes. */
  readonly presses: number;
  /** What has happened since the last press. */
  readonly recentEvents: readonly SessionEvent[];
  readonly looks: readonly ModeLook[];
  /** Whether the page has filled the `ready` slot. */
  readonly hasOwnStartCard: boolean;
  readonly isRelative: boolean;
  readonly ownsPage: boolean;
  /** By player, among several snakes. */
  readonly skins: readonly (Skin | undefined)[];
  readonly hasBackdrop: boolean;
  /** Whether the first theme is still on its way. */
  readonly isLoading: boolean;
  /** The player whom a camera follows, or would. */
  readonly followed: number | undefined;
  /** In a crowd, once it has loaded: the ranking and the news. */
  readonly crowd: { render(view: View, modes: readonly ModeRule[]): unknown } | undefined;
  readonly onPress: OnIntent;
}

/** For a game with a time limit. */
export const secondsLeft = ({ rules, game }: Session): number =>
  Math.max(0, Math.ceil(((rules.timeLimitMs ?? 0) - game.elapsedMs) / 1000));

/** Outlines on a 24 by 24 grid. */
const outlines = {
  play: 'M8 5l11 7-11 7z',
  pause: 'M8.5 5v14m7-14v14',
  restart: 'M5 9a7.5 7.5 0 1 1-.4 4.5M4.5 4v5h5',
  newMatch: 'M6 5v14M19 5l-9 7 9 7z',
  arrow: 'M9 5l7 7-7 7',
  help: 'M8 8.5a4 4 0 1 1 6 3.4c-1.3.8-2 1.4-2 2.9m0 4.5v.1',
  close: 'M6 6l12 12M18 6L6 18',
  boost: 'M5 6l6 6-6 6m8-12l6 6-6 6',
};

export type IconName = keyof typeof outlines;

export function icon(name: IconName): TemplateResult {
  return html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${outlines[name]}></path></svg>`;
}

export const toggleIcon = ({ phase }: Session): IconName =>
  phase === 'running' ? 'pause' : 'play';

/** `name` is both its class and the part by which a host styles it. */
export function button(
  name: string,
  label: string,
  iconName: IconName,
  onClick: (event: Event) => void,
  caption: unknown = nothing,
): TemplateResult {
  return html`<button class="button ${name}" part="button ${name}" aria-label=${label} title=${label} @click=${onClick}>${icon(iconName)}${caption}</button>`;
}
