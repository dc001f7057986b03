import { bytesToHex, randomBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import {
  findLeaderboard,
  isOpen,
  maxMovesOn,
  meritOf,
  type Ranking,
} from '../../boards/leaderboards.js';
import type { GameView } from '../../engine/index.js';
import { packRecord, unpackRecord } from '../../formats/record.js';
import { replayData } from '../../formats/replay.js';
import { type GameRecord, gameOf } from '../../match/index.js';
import { nameSchema } from '../../online/protocol.js';
import { memberships, type Unsent, unsentResults } from '../../storage/online.js';
import { settings } from '../../storage/settings.js';
import { keyOf, type Store } from '../../storage/store.js';
import { ask, type Problem, type ServerError } from './server.js';

const RETRY_MS = 30_000;
const NAME_SETTING = 'onlineName';

/** After these a result is kept, and sent again. */
const passingProblems: readonly Problem[] = ['unreachable', 'busy', 'tooMany', 'badName'];

interface Listeners {
  onChange(): void;
  onRefused(board: string, problem: Problem): void;
}

/** The player as the server knows them. Their results wait in the store until they have joined and it answers. */
export class OnlinePlayer {
  /** By leaderboard: what the server said last. */
  readonly rankings = new Map<string, Ranking>();
  readonly #store: Store;
  readonly #listeners: Listeners;
  #sending: Promise<void> = Promise.resolve();
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(store: Store, listeners: Listeners) {
    this.#store = store;
    this.#listeners = listeners;
    addEventListener('online', () => this.sendResults());
    this.sendResults();
  }

  /** Empty until they have chosen one. */
  get name(): string {
    const stored = this.#store.list(settings, NAME_SETTING)[0]?.value;
    return v.parse(v.fallback(nameSchema, ''), stored);
  }

  get hasJoined(): boolean {
    return this.#token !== undefined;
  }

  unsentOn(board: string): Unsent | undefined {
    return this.#store.list(unsentResults, `${board}/`)[0];
  }

  /** Someone on the leaderboards cannot go without a name. */
  async rename(typed: string): Promise<void> {
    const name = v.parse(v.fallback(nameSchema, this.name), typed);
    if (name === this.name || (name === '' && this.hasJoined)) return;
    settings.add(this.#store, { name: NAME_SETTING, value: name });
    // If this fails, the name goes with their next result.
    if (!this.hasJoined) return;
    await ask('PUT', 'player', this.#token, { name }).catch(() => {});
    for (const board of this.rankings.keys()) await this.loadRanking(board).catch(() => {});
    this.#listeners.onChange();
  }

  /** Rejects if the server cannot be reached. */
  async join(): Promise<void> {
    const token = bytesToHex(randomBytes(20));
    await ask('POST', 'player', token, { name: this.name });
    await memberships.add(this.#store, { token, at: Date.now() });
  }

  /** Removes all that the server has of them. Rejects if it cannot be reached, and they stay. */
  async leave(): Promise<void> {
    await this.#sending;
    for (const membership of this.#store.list(memberships)) {
      await ask('DELETE', 'player', membership.token);
      await this.#store.remove(keyOf(memberships, membership));
    }
    this.rankings.clear();
  }

  async removeEntry(id: number): Promise<void> {
    await ask('DELETE', `entries/${id}`, this.#token);
  }

  async loadRanking(board: string): Promise<void> {
    await this.sendResults();
    this.rankings.set(board, await ask('GET', `boards/${board}`, this.#token));
  }

  /** Call when a game of this leaderboard has ended. */
  noteGame(id: string, record: GameRecord, game: GameView): void {
    const board = findLeaderboard(id);
    const counts = board && isOpen(board, Date.now()) && game.moves <= maxMovesOn(board);
    const merit = counts ? meritOf(board, record.rules, game) : undefined;
    if (!board || merit === undefined) return;
    // One that is waiting may have its merit from a release that ranked otherwise.
    const waiting = this.unsentOn(id);
    const earlier = waiting && unpackRecord(waiting.record);
    const toBeat = earlier && meritOf(board, earlier.rules, gameOf(earlier));
    if (toBeat !== undefined && toBeat >= merit) return;
    const result = { board: id, merit, record: packRecord(record) };
    this.#store.put(unsentResults, result, waiting ? [waiting] : []);
    this.sendResults();
  }

  /** One at a time, however often it is called. */
  sendResults(): Promise<void> {
    this.#sending = this.#sending.then(async () => {
      clearTimeout(this.#retry);
      for (const result of this.#store.list(unsentResults)) {
        if (await this.#send(result)) continue;
        this.#retry = setTimeout(() => this.sendResults(), RETRY_MS);
        break;
      }
    });
    return this.#sending;
  }

  get #token(): string | undefined {
    return this.#store.list(memberships).sort((a, b) => a.at - b.at)[0]?.token;
  }

  /** Resolves to false if it has to be tried again. */
  async #send(result: Unsent): Promise<boolean> {
    const { board, record } = result;
    if (!this.hasJoined) {
      // Until they join, the dailies that have closed would pile up.
      const known = findLeaderboard(board);
      if (known && !isOpen(known, Date.now())) this.#store.remove(keyOf(unsentResults, result));
      return true;
    }
    try {
      const replay = replayData({ record: unpackRecord(record), preset: 'standard' });
      this.rankings.set(
        board,
        await ask('POST', `boards/${board}`, this.#token, { name: this.name, replay }),
      );
    } catch (error) {
      const { problem } = error as ServerError;
      if (passingProblems.includes(problem)) return false;
      if (problem === 'notJoined') {
        // They have left on another device. The result waits, as before they joined.
        await this.#store.remove(...this.#store.keys(`${memberships.name}/`));
        return true;
      }
      this.#listeners.onRefused(board, problem);
    }
    this.#store.remove(keyOf(unsentResults, result));
    this.#listeners.onChange();
    return true;
  }
}
