// What pages and menus can use of the site around them. `app.ts` provides it.
import type { TemplateResult } from 'lit';
import type { Challenge, Source } from '../challenges/challenge.js';
import type { Played, Progress } from '../challenges/progress.js';
import type { SnakeGameElement } from '../element/index.js';
import type { PresetName } from '../engine/index.js';
import type { Result } from '../objective/index.js';
import type { Store } from '../storage/store.js';
import type { Language, onlineTexts, SiteTexts } from '../text/index.js';
import type { Rewards } from './rewards/rewards.js';
import type { Settings } from './settings.js';

export const STORAGE_KEY = 'snake-arcade';

export type Texts = SiteTexts & typeof onlineTexts.en;

/** A function, so that a notice follows a change of language. */
export type Message = (text: Texts) => string;

/** What fills the window: free play, a level, a replay and so on. It is called for each render. */
export type Page = () => {
  /** With a title, the header has a way back in place of the site's name. */
  readonly title?: string | undefined;
  /** Takes the title's place while a person plays. */
  readonly clock?: unknown;
  /** Beside the sound and menu buttons. */
  readonly controls?: unknown;
  readonly main: TemplateResult;
  /** Its game's preset, whose look the whole page takes. */
  readonly preset: PresetName;
  /** How much of the front door a small window shows with it. A wide one shows all, except for `none`. */
  readonly frontDoor?: 'all' | 'games' | 'none';
  /** Whether it plays the game that is chosen there. Otherwise choosing one leads to free play. */
  readonly playsChosenGame?: boolean;
  /** Whether nobody steers its game. */
  readonly isWatched?: boolean;
  /** Whether several people steer at this screen. Each has a part of it in place of the direction buttons. */
  readonly isShared?: boolean;
  /** Whether the screen stays on though no game runs, as for someone who waits for others. */
  readonly keepsAwake?: boolean;
  /** Hints, which a phone on its side has no room for. */
  readonly footer?: unknown;
  /** Controls, which always show. */
  readonly tools?: unknown;
};

/** One page of the menu. */
export interface MenuPage {
  readonly title: keyof Texts;
  render(site: Site): TemplateResult;
}

/** What is too large for an address, or too private, is kept in its entry of the tab's history. */
export interface HistoryEntry {
  /** A level or a replay, as its file holds it, or else the `source` of a challenge to play. */
  readonly data?: unknown;
  readonly source?: Source;
  readonly isRace?: boolean;
  /** A bot of the league, as its link would hold it, and what went wrong with it there. */
  readonly program?: { readonly data: unknown; readonly problem?: unknown };
  /** Whether the player themselves played that replay. */
  readonly isOwn?: boolean | undefined;
  /** The address of a page that waits, with its game, until the player comes back from this one. */
  readonly from?: string | undefined;
}

/** What a site with a server adds. `board` is a leaderboard's id. */
export interface Online {
  renderMenu(): TemplateResult;
  /** From the arena against bots to the one with people. */
  arenaLink(): TemplateResult;
  noteGame(board: string, played: Played): void;
  showLeaderboard(board: string): void;
  leaderboardIcon(board: string): TemplateResult;
  leaderboardButton(board: string, result: Result): TemplateResult;
  roomPage(asked: string, signal: AbortSignal): Promise<Page | undefined>;
}

export interface Site {
  readonly store: Store;
  /** Resolves once replays and levels are in the store too. */
  readonly loaded: Promise<void>;
  readonly settings: Settings;
  readonly rewards: Rewards;
  readonly progress: Progress;
  readonly online: Online | undefined;
  readonly language: Language;
  readonly text: Texts;
  /** Where the chosen game is played: at the present page if it plays it, or else in free play. */
  readonly playAddress: string;
  /** The game on the present page, if it has one. */
  readonly game: SnakeGameElement | null;
  readonly isMenuOpen: boolean;
  /** Resolves once the page has been rendered. */
  readonly updateComplete: Promise<unknown>;
  requestUpdate(): void;
  /** For a game's `dock` slot: the front door, unless the window has room for it on both sides. */
  renderDock(): unknown;
  /** Shows news or an error, until it is closed or the player moves on. `undefined` takes it away. */
  notify(message: Message | undefined): void;
  /** Asks the browser not to erase what is stored. Call when the player has something to lose. */
  protectStorage(): void;
  /** Opens the menu at this page, or lays it over the one that is shown. */
  showMenu(page: MenuPage): void;
  /** Resolves once the menu's pages have left the tab's history. */
  closeMenu(): Promise<void>;
  /** Closes the menu, and goes to an address such as `#editor`. */
  go(hash: string): void;
  /** Gives the present page another address. */
  renameAddress(hash: string): void;
  /** Goes to a challenge, at its own address if it has one. */
  play(challenge: Challenge): void;
  /** Goes to a level or a replay that has no address. */
  open(entry: HistoryEntry): void;
  /** Makes the present page afresh, and so its game from what is stored. */
  reloadPage(): void;
}
