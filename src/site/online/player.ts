import * as v from 'valibot';
import {
  findLeaderboard,
  isOpen,
  type Leaderboard,
  maxMovesOn,
  meritOf,
  type Ranking,
} from '../../boards/leaderboards.js';
import type { GameView } from '../../engine/index.js';
import { packRecord, unpackRecord } from '../../formats/record.js';
import { parseReplay, replayData } from '../../formats/replay.js';
import { type GameRecord, gameOf } from '../../match/index.js';
import { nameSchema, tidyName } from '../../online/protocol.js';
import { memberships, type Unsent, unsentResults } from '../../storage/online.js';
import { readNote, settings, writeNote } from '../../storage/settings.js';
import { keyOf, type Store } from '../../storage/store.js';
import { ask, newSecret, type Problem, passingProblems, type ServerError } from './server.js';

const RETRY_MS = 30_000;
const NAME_SETTING = 'onlineName';

/** Only these drop a result. Any other may come of a server that is older or newer than this page. */
const finalProblems: readonly Problem[] = ['boardClosed', 'duplicate', 'banned'];

interface Listeners {
  onChange(): void;
  /** With no board, it is their new name or their token that is refused. */
  onRefused(problem: Problem, board?: string): void;
}

const meritOfRecord = (board: Leaderboard, record: GameRecord): number | undefined =>
  meritOf(board, record.rules, gameOf(record));

/** The player as the server knows them. Their results and their name wait in the store until it has taken them. */
export class OnlinePlayer {
  /** By leaderboard: what the server said last. */
  readonly rankings = new Map<string, Ranking>();
  readonly #store: Store;
  readonly #listeners: Listeners;
  /** By key: the results that this server has refused. They are tried again on the next visit. */
  readonly #refused = new Map<string, Problem>();
  /** The keys of this visit's own results. Only their refusal is news. */
  readonly #fresh = new Set<string>();
  #sending: Promise<void> = Promise.resolve();
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(store: Store, listeners: Listeners) {
    this.#store = store;
    this.#listeners = listeners;
    addEventListener('online', () => this.sendWaiting());
    this.sendWaiting();
  }

  /** Empty until they have chosen one. */
  get name(): string {
    const stored = this.#store.list(settings, NAME_SETTING)[0]?.value;
    return tidyName(stored);
  }

  get hasJoined(): boolean {
    return this.#token !== undefined;
  }

  get isNameUnsent(): boolean {
    return this.hasJoined && readNote(this.#store, 'unsentName') !== undefined;
  }

  /** Who they are in rooms. It is in no backup, so two devices are two people. */
  get roomKey(): string {
    return this.#secret('roomKey');
  }

  /** Their best for this board, unless the server has refused it. */
  bestOn(board: string): Unsent | undefined {
    const results = this.#store.list(unsentResults, `${board}/`);
    return results
      .filter((result) => !this.#refusalOf(result))
      .sort((a, b) => b.merit - a.merit)[0];
  }

  /** Whether the server has still to get this, once they have joined. */
  isWaiting(result: Unsent | undefined): boolean {
    if (!result || result.isWithheld) return false;
    return result.sentFor === undefined || result.sentFor !== this.#membership?.at;
  }

  /** Why a result for this board is kept for a later visit. */
  refusalOn(board: string): Problem | undefined {
    return this.#store
      .list(unsentResults, `${board}/`)
      .map((result) => this.#refusalOf(result))
      .find(Boolean);
  }

  /** Someone on the leaderboards cannot go without a name. */
  async rename(typed: string): Promise<void> {
    const before = this.name;
    const name = v.parse(v.fallback(nameSchema, before), typed);
    if (name === before || (name === '' && this.hasJoined)) return;
    settings.add(this.#store, { name: NAME_SETTING, value: name });
    if (!this.hasJoined) return;
    // The note holds the name that the server has, to go back to if it refuses this one.
    if (!this.isNameUnsent) writeNote(this.#store, 'unsentName', before);
    await this.sendWaiting();
    if (!this.isNameUnsent)
      for (const board of this.rankings.keys()) await this.loadRanking(board).catch(() => {});
    this.#listeners.onChange();
  }

  /** Rejects if the server cannot be reached, or refuses the name. */
  async join(): Promise<void> {
    const token = this.#token ?? this.#secret('nextToken');
    await ask('POST', 'player', token, { name: this.name });
    if (!this.hasJoined) await memberships.add(this.#store, { token, at: Date.now() });
    writeNote(this.#store, 'nextToken', undefined);
  }

  /** Removes all that the server has of them. Rejects if it cannot be reached, and they stay. */
  async leave(): Promise<void> {
    await this.#sending;
    for (const membership of this.#store.list(memberships)) {
      await ask('DELETE', 'player', membership.token);
      await this.#store.remove(keyOf(memberships, membership));
      // A ban from one board and a name from the operator go by the token.
      writeNote(this.#store, 'nextToken', membership.token);
    }
    writeNote(this.#store, 'unsentName', undefined);
    this.rankings.clear();
  }

  /** The game is kept here, so that no worse one takes its place, and so that they can put it back. */
  async removeEntry(board: Leaderboard, id: number): Promise<void> {
    const replay = isOpen(board, Date.now()) ? await ask('GET', `entries/${id}`) : undefined;
    await ask('DELETE', `entries/${id}`, this.#token);
    if (!replay) return;
    const { record } = parseReplay(replay);
    const merit = meritOfRecord(board, record) ?? 0;
    await this.#store.remove(...this.#store.keys(`${unsentResults.name}/${board.id}/`));
    await this.#store.put(unsentResults, {
      board: board.id,
      merit,
      record: packRecord(record),
      isWithheld: true,
    });
  }

  async putBack(result: Unsent): Promise<void> {
    await this.#store.put(unsentResults, { ...result, isWithheld: undefined, sentFor: undefined });
  }

  async loadRanking(board: string): Promise<void> {
    await this.sendWaiting();
    const { name } = this;
    const ranking = await ask<Ranking>('GET', `boards/${board}`, this.#token);
    this.rankings.set(board, ranking);
    // The operator, or they themselves on another device, may have changed it.
    const shown = ranking.own?.name;
    if (shown && shown !== name && name === this.name && !this.isNameUnsent)
      settings.add(this.#store, { name: NAME_SETTING, value: shown });
  }

  /** Call when a game of this leaderboard has ended. */
  noteGame(id: string, record: GameRecord, game: GameView): void {
    const board = findLeaderboard(id);
    const counts = board && isOpen(board, Date.now()) && game.moves <= maxMovesOn(board);
    const merit = counts ? meritOf(board, record.rules, game) : undefined;
    if (!board || merit === undefined) return;
    // One that is waiting may have its merit from a release that ranked otherwise.
    const waiting = this.bestOn(id);
    const toBeat = waiting && meritOfRecord(board, unpackRecord(waiting.record));
    if (toBeat !== undefined && toBeat >= merit) return;
    const result = {
      board: id,
      merit,
      record: packRecord(record),
      isWithheld: waiting?.isWithheld,
    };
    this.#store.put(unsentResults, result, waiting ? [waiting] : []);
    this.#fresh.add(keyOf(unsentResults, result));
    this.#refused.delete(keyOf(unsentResults, result));
    this.sendWaiting();
  }

  /** One at a time, however often it is called. */
  sendWaiting(): Promise<void> {
    this.#sending = this.#sending.then(async () => {
      clearTimeout(this.#retry);
      try {
        await this.#sendName();
        for (const result of this.#store.list(unsentResults)) await this.#sendResult(result);
      } catch {
        this.#retry = setTimeout(() => this.sendWaiting(), RETRY_MS);
      }
    });
    return this.#sending;
  }

  get #membership(): { token: string; at: number } | undefined {
    return this.#store.list(memberships).sort((a, b) => a.at - b.at)[0];
  }

  get #token(): string | undefined {
    return this.#membership?.token;
  }

  /** It is made once, so that a double tap or a lost answer makes no second player. */
  #secret(name: 'roomKey' | 'nextToken'): string {
    const secret = readNote(this.#store, name) ?? newSecret();
    writeNote(this.#store, name, secret);
    return secret;
  }

  #refusalOf(result: Unsent): Problem | undefined {
    return this.#refused.get(keyOf(unsentResults, result));
  }

  /** Resolves to the server's refusal, if it is one. Rejects if it has to be tried again. */
  async #refusalIn(asking: Promise<unknown>): Promise<Problem | undefined> {
    try {
      await asking;
      return undefined;
    } catch (error) {
      const { problem } = error as ServerError;
      if (passingProblems.includes(problem)) throw error;
      // They have left on another device, or the server has gone back to a backup. Their results wait, as before they joined.
      if (problem === 'notJoined') {
        await this.#store.remove(...this.#store.keys(`${memberships.name}/`));
        this.#listeners.onRefused(problem);
      }
      return problem;
    }
  }

  async #sendName(): Promise<void> {
    if (!this.isNameUnsent) return;
    const { name } = this;
    const refusal = await this.#refusalIn(ask('PUT', 'player', this.#token, { name }));
    // They may have typed yet another meanwhile.
    if (name !== this.name) return;
    if (refusal && this.hasJoined) {
      settings.add(this.#store, {
        name: NAME_SETTING,
        value: readNote(this.#store, 'unsentName') ?? '',
      });
      this.#listeners.onRefused(refusal);
    }
    writeNote(this.#store, 'unsentName', undefined);
    this.#listeners.onChange();
  }

  /** It stays, in place of any worse one, for when they leave and join again. */
  #noteSent(result: Unsent): void {
    const all = this.#store.list(unsentResults, `${result.board}/`);
    if (all.some((other) => other.merit > result.merit && !this.#refusalOf(other)))
      this.#store.remove(keyOf(unsentResults, result));
    else
      this.#store.put(
        unsentResults,
        { ...result, sentFor: this.#membership?.at },
        all.filter(({ merit }) => merit < result.merit),
      );
  }

  async #sendResult(result: Unsent): Promise<void> {
    const { board, record } = result;
    const key = keyOf(unsentResults, result);
    if (!this.hasJoined || !this.isWaiting(result)) {
      // The dailies that have closed would pile up.
      const known = findLeaderboard(board);
      if (known && !isOpen(known, Date.now())) this.#store.remove(key);
      return;
    }
    if (this.#refused.has(key)) return;
    const replay = replayData({ record: unpackRecord(record), preset: 'standard' });
    const posting = ask<Ranking>('POST', `boards/${board}`, this.#token, { replay });
    const refusal = await this.#refusalIn(
      posting.then((ranking) => this.rankings.set(board, ranking)),
    );
    if (refusal === 'notJoined') return;
    const isFinal = refusal && finalProblems.includes(refusal);
    if (isFinal) this.#store.remove(key);
    else if (refusal) this.#refused.set(key, refusal);
    else this.#noteSent(result);
    if (refusal && (isFinal || this.#fresh.has(key))) this.#listeners.onRefused(refusal, board);
    this.#listeners.onChange();
  }
}
