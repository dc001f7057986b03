// What pages and menus can use of the site around them. `app.ts` provides it.
import type { TemplateResult } from 'lit';
import type { SnakeGameElement } from '../element/index.js';
import type { PresetName } from '../engine/index.js';
import type { Store } from '../storage/store.js';
import type { GameTexts, Language, onlineTexts, siteTexts } from '../text/index.js';
import type { Rewards } from './rewards/rewards.js';
import type { Settings } from './settings.js';

export type Texts = GameTexts & typeof siteTexts.en & typeof onlineTexts.en;

/** A function, so that a notice follows a change of language. */
export type Message = (text: Texts) => string;

/** What fills the window: free play, a level, a replay and so on. It is called for each render. */
export type Page = () => {
  /** With a title, the header has a way back in place of the site's name. */
  readonly title?: string;
  /** Whether that leads to the page before. Otherwise it leads to free play. */
  readonly returnsToLastPage?: boolean;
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
  /** A level or a replay, as its file holds it. */
  readonly data: unknown;
  readonly isRace?: boolean;
  /** The address of a page that waits, with its game, until the player comes back from this one. */
  readonly from?: string | undefined;
}

/** The present game's splits against the player's best. */
interface SplitClock {
  clear(): void;
  noteMeal(element: SnakeGameElement): void;
  noteMove(element: SnakeGameElement): void;
  renderAll(): unknown;
}

/** What a site with a server adds. `board` is a leaderboard's id. */
export interface Online {
  renderMenu(): TemplateResult;
  noteGame(board: string, element: SnakeGameElement): void;
  leaderboardIcon(board: string): TemplateResult;
  leaderboardButton(board: string): TemplateResult;
  roomPage(asked: string, signal: AbortSignal): Promise<Page | undefined>;
}

export interface Site {
  readonly store: Store;
  /** Resolves once replays and levels are in the store too. */
  readonly loaded: Promise<void>;
  readonly settings: Settings;
  readonly rewards: Rewards;
  readonly splitClock: SplitClock;
  readonly online: Online | undefined;
  readonly language: Language;
  readonly text: Texts;
  /** Where the chosen game is played: at the present page if it plays it, or else in free play. */
  readonly playAddress: string;
  /** The game on the present page, if it has one. */
  readonly game: SnakeGameElement | null;
  requestUpdate(): void;
  /** Shows news or an error, until it is closed or the player moves on. */
  notify(message: Message): void;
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
  /** Goes to a level or a replay that has no address. */
  open(entry: HistoryEntry): void;
  /** Makes the present page afresh, and so its game from what is stored. */
  reloadPage(): void;
}
