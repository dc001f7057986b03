import type { Leaderboards } from './leaderboards/leaderboards.js';
import { log } from './log.js';
import { addGauge, totals } from './metrics.js';
import type { Peers } from './rooms/peers.js';
import type { Rooms } from './rooms/rooms.js';

const SUMMARY_MS = 60_000;

interface Report {
  /** What does not work at present. */
  readonly problems: ('database' | 'redis' | 'stopping')[];
  readonly rooms: number;
  readonly players: number;
  readonly moves: number;
  readonly lateMoves: number;
}

/** How the server is doing: for `/health`, for Prometheus, and in the log for each minute in which something happened. */
export class Health {
  isStopping = false;
  readonly #rooms: Rooms;
  readonly #boards: Leaderboards;
  readonly #peers: Peers | undefined;

  constructor(rooms: Rooms, boards: Leaderboards, peers: Peers | undefined) {
    this.#rooms = rooms;
    this.#boards = boards;
    this.#peers = peers;
    addGauge('rooms', 'Open rooms, also empty ones.', () => rooms.all.length);
    addGauge('players', 'People who are connected to a room.', () => this.#players);
    addGauge('waiting_replays', 'Replays that wait to be checked.', () => boards.waitingReplays);
    addGauge(
      'problems',
      'How many problems /health names.',
      async () => (await this.report()).problems.length,
    );
    this.#logSummaries();
  }

  async report(): Promise<Report> {
    const [canWrite, hasRedis] = await Promise.all([
      this.#boards.canWrite(),
      this.#peers?.isUp() ?? true,
    ]);
    const problems: Report['problems'] = [];
    if (!canWrite) problems.push('database');
    if (!hasRedis) problems.push('redis');
    if (this.isStopping) problems.push('stopping');
    const { moves, lateMoves } = await totals();
    return { problems, rooms: this.#rooms.all.length, players: this.#players, moves, lateMoves };
  }

  get #players(): number {
    return this.#rooms.all.reduce((sum, { people }) => sum + people, 0);
  }

  #logSummaries(): void {
    let before: Record<string, number> = {};
    setInterval(async () => {
      const after = await totals();
      const changes = Object.entries(after).map(([name, total]) => [
        name,
        total - (before[name] ?? 0),
      ]);
      before = after;
      if (changes.some(([, change]) => change !== 0))
        log.info({ ...Object.fromEntries(changes), players: this.#players }, 'the last minute');
    }, SUMMARY_MS);
  }
}
