import type { BotName } from '../../bots/by-name.js';
import type { GameOptions, GameView } from '../../engine/index.js';
import type { ModeLook } from '../../looks/look.js';
import type { Language } from '../../text/index.js';
import type { GameSetup } from '../protocol.js';

/** One text in each language. Backticks mark code. */
export type Words = Readonly<Record<Language, string>>;

export const words = (en: string, zh: string): Words => ({ en, 'zh-CN': zh });

/** Gives a comment in the learner's language. */
export type Say = (en: string, zh: string) => string;

/** A program's text. */
export type Code = (say: Say) => string;

export const codeIn = (code: Code, language: Language): string =>
  code((en, zh) => words(en, zh)[language]);

/** Begins the comment at the place where a learner is to write. */
export const yourTurn: Code = (say) => say('Your turn', '轮到你了');

/** Watches one game. */
export interface Judge {
  /** A reason fails the game at this move. With `undefined` it goes on. */
  afterMove(): 'passed' | Words | undefined;
  /** The reason, for a game that has ended or run out of moves. */
  shortfall(): Words;
}

export interface Lesson {
  /** Work and progress are stored under it. */
  readonly id: string;
  readonly kind: 'bot' | 'mode';
  readonly title: Words;
  readonly paragraphs: readonly Words[];
  /** What the check asks for. */
  readonly task: Words;
  readonly hint: Words;
  readonly start: Code;
  readonly solution: Code;
  readonly options: GameOptions;
  readonly rival?: BotName;
  readonly games: number;
  readonly gamesToPass: number;
  readonly maxMoves: number;
  judge(game: GameView, about: { looks: readonly ModeLook[]; setup: GameSetup }): Judge;
}

/** The bot that plays a mode for someone who watches. */
export const MODE_PLAYER: BotName = 'normal';

export function setupOf({ kind, options, rival }: Lesson, seed: number): GameSetup {
  if (kind === 'mode') return { options, seed, seats: [MODE_PLAYER] };
  return { options, seed, seats: rival ? ['program', rival] : ['program'] };
}
