import { randomUUID } from 'node:crypto';
import type { AsyncBot, Cell, Direction, GameView, Rules } from '../../engine/index.js';
import type { Fault } from '../../tournament/job.js';
import { BadAnswer } from '../games/failure.js';
import { askDetails, askMove, defaultCustomizations } from './answers.js';
import { isAddress, send } from './http.js';
import { describeGame, describeTurn, type Profile, wallsOf } from './request.js';

const MAX_SHOUT_LENGTH = 256;
/** Going straight on may never end a game, so a bot that misses so many moves in a row is out. */
const MAX_MISSES = 20;

interface Seat {
  readonly player: number;
  readonly url: URL;
  readonly urls: Record<'start' | 'move' | 'end', URL>;
  /** A late or bad answer repeats this. */
  lastMove: Direction;
  missesInARow: number;
  misses: number;
  firstMiss?: Fault;
}

/** Speaks Battlesnake's protocol to the bots of one game. Without any, it does nothing. */
export class BattlesnakeGame {
  readonly #game: GameView;
  readonly #timeoutMs: number;
  readonly #description: object;
  readonly #profiles: Profile[];
  #seats: Seat[] = [];
  /** The walls, as they were after that move. */
  #walls: { cells: Cell[]; atMove: number } | undefined;

  constructor(game: GameView, rules: Rules, names: readonly string[], timeoutMs: number) {
    this.#game = game;
    this.#timeoutMs = timeoutMs;
    this.#description = describeGame(randomUUID(), rules, timeoutMs);
    this.#profiles = names.map((name, player) => ({
      id: `player-${player + 1}`,
      // An address may hold a password or a key, which is not for the other bots.
      name: isAddress(name) ? new URL(name).host : name,
      latency: '0',
      shout: '',
      customizations: defaultCustomizations,
    }));
  }

  /** For each bot that missed moves but played on, its first miss. */
  get misses(): Fault[] {
    return this.#seats.flatMap(({ firstMiss, misses, missesInARow }) => {
      if (!firstMiss || missesInARow >= MAX_MISSES) return [];
      const count = misses > 1 ? `; it missed ${misses} moves in all` : '';
      return { ...firstMiss, cause: firstMiss.cause + count };
    });
  }

  /** The bot at this address, for this player. */
  seat(player: number, url: URL): AsyncBot {
    const below = (name: string): URL =>
      Object.assign(new URL(url), { pathname: `${url.pathname.replace(/\/$/, '')}/${name}` });
    const urls = { start: below('start'), move: below('move'), end: below('end') };
    const seat: Seat = { player, url, urls, lastMove: 'up', missesInARow: 0, misses: 0 };
    this.#seats.push(seat);
    return () => ({ next: () => this.#askForMove(seat) });
  }

  /** Greets the bots and tells them of the game. Returns the faults of those that cannot play. */
  async start(): Promise<Fault[]> {
    const faults = (await Promise.all(this.#seats.map((seat) => this.#greet(seat)))).flat();
    this.#seats = this.#seats.filter((seat) =>
      faults.every(({ player }) => player !== seat.player),
    );
    await this.#tellAll('start');
    return faults;
  }

  end(): Promise<unknown> {
    return this.#tellAll('end');
  }

  async #greet({ player, url }: Seat): Promise<Fault[]> {
    try {
      const { color, head, tail } = await askDetails(url, this.#timeoutMs);
      this.#profiles[player].customizations = { color, head, tail };
      return [];
    } catch (error) {
      return [this.#faultOf(player, error as BadAnswer, true)];
    }
  }

  /** The protocol ignores the answers to these. */
  #tellAll(what: 'start' | 'end'): Promise<unknown> {
    return Promise.allSettled(
      this.#seats.map(({ player, urls }) =>
        send(urls[what], this.#timeoutMs, this.bodyFor(player)),
      ),
    );
  }

  async #askForMove(seat: Seat): Promise<Direction> {
    const body = this.bodyFor(seat.player);
    const startMs = performance.now();
    let shout = '';
    let isLate = false;
    try {
      ({ move: seat.lastMove, shout } = await askMove(seat.urls.move, this.#timeoutMs, body));
      seat.missesInARow = 0;
    } catch (error) {
      const miss = error as BadAnswer;
      isLate = miss.kind === 'late';
      seat.misses++;
      seat.firstMiss ??= this.#faultOf(seat.player, miss, false);
      if (++seat.missesInARow >= MAX_MISSES)
        throw new BadAnswer(miss.kind, `${miss.message}; it missed ${MAX_MISSES} moves in a row`);
    }
    const profile = this.#profiles[seat.player];
    // A timer may fire a millisecond early, and a bot knows a missed deadline by this number.
    const tookMs = isLate ? this.#timeoutMs : Math.floor(performance.now() - startMs);
    profile.latency = `${Math.min(tookMs, this.#timeoutMs)}`;
    profile.shout = shout.slice(0, MAX_SHOUT_LENGTH);
    return seat.lastMove;
  }

  #faultOf(player: number, { kind, message, isStall }: BadAnswer, isFatal: boolean): Fault {
    const { moves } = this.#game;
    return { player, kind, cause: message, moves, isFatal, isStall: isFatal && isStall };
  }

  /** The JSON that tells this player's bot of the game as it is now. */
  bodyFor(player: number): string {
    const turn = describeTurn(this.#game, this.#currentWalls(), this.#profiles, player);
    return JSON.stringify({ game: this.#description, ...turn });
  }

  /** Looks at the whole board only if the last move changed a wall, or was not seen. */
  #currentWalls(): Cell[] {
    const { moves, events } = this.#game;
    const unseenMoves = moves - (this.#walls?.atMove ?? Number.NEGATIVE_INFINITY);
    const hasChanged = events.some(({ type }) => type === 'wall' || type === 'vanish');
    const isKnown = unseenMoves === 0 || (unseenMoves === 1 && !hasChanged);
    const cells = (isKnown && this.#walls?.cells) || wallsOf(this.#game);
    this.#walls = { cells, atMove: moves };
    return cells;
  }
}
