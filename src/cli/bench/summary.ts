// What `bench` reports. It sees each game from the seat of the measured bot.
import type { Fault, Outcome, PlayerOutcome } from '../../tournament/job.js';
import { faultLines } from '../print.js';

interface Listed {
  readonly seed: number;
  /** The player that the measured bot steered. */
  readonly seat: number;
  readonly result: 'won' | 'lost' | 'draw' | Fault['kind'];
  readonly cause: string | undefined;
  readonly moves: number;
}

export type Result = Listed & PlayerOutcome;

interface Spread {
  readonly mean: number;
  readonly deviation: number;
  /** The standard error of the mean. */
  readonly error: number;
  readonly min: number;
  readonly max: number;
}

export interface Summary {
  readonly games: number;
  readonly won: number;
  readonly lost: number;
  readonly draws: number;
  /** By seat, against an opponent. */
  readonly wonFromSeat: number[];
  /** Of the games that it won. */
  readonly moves: Spread | null;
  readonly meanFilled: number;
  readonly microsecondsAMove: number;
  readonly slowestMs: number;
  readonly worst: Listed;
  readonly faults: Listed[];
  /** Each game. It has a `seat` only against opponents. */
  readonly results: (Pick<Result, 'seed' | 'result' | 'moves' | 'score'> & { seat?: number })[];
}

const OPPONENTS = 'the opponent: ';

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

function listFault({ seed, seats }: Outcome, { player, kind, cause, moves }: Fault): Listed {
  const seat = seats.indexOf(0);
  const whose = player === undefined || player === seat ? '' : OPPONENTS;
  return { seed, seat, result: kind, cause: whose + cause, moves };
}

export function resultOf(outcome: Outcome): Result {
  const { seed, seats, moves, winner, players, faults } = outcome;
  const seat = seats.indexOf(0);
  const own = players[seat];
  const fatal = faults.find(({ isFatal }) => isFatal);
  if (fatal) return { ...own, ...listFault(outcome, fatal) };
  const isDraw = players.length > 1 && winner === undefined && own.place === 0;
  const result = winner === seat ? 'won' : isDraw ? 'draw' : 'lost';
  return { ...own, seed, seat, result, cause: own.crash, moves };
}

/** Sorts the worse of two games first: any other before a win, then the loss with the emptier board, then the slower. */
export function worseFirst(a: Result, b: Result): number {
  return (
    Number(a.result === 'won') - Number(b.result === 'won') ||
    (a.result === 'won' ? 0 : a.filled - b.filled) ||
    b.moves - a.moves ||
    a.seed - b.seed ||
    a.seat - b.seat
  );
}

function spreadOf(values: number[]): Spread {
  const mean = sum(values) / values.length;
  const deviation = Math.sqrt(
    sum(values.map((value) => (value - mean) ** 2)) / Math.max(1, values.length - 1),
  );
  const sorted = [...values].sort((a, b) => a - b);
  return {
    mean,
    deviation,
    error: deviation / Math.sqrt(values.length),
    min: sorted[0],
    max: sorted[values.length - 1],
  };
}

export function summarize(outcomes: readonly Outcome[]): Summary {
  const results = outcomes.map(resultOf);
  const { seats } = outcomes[0];
  const ending = (name: string): Result[] => results.filter(({ result }) => result === name);
  const won = ending('won');
  const { seed, seat, result, cause, moves } = results.reduce((worst, other) =>
    worseFirst(other, worst) < 0 ? other : worst,
  );
  return {
    games: results.length,
    won: won.length,
    lost: ending('lost').length,
    draws: ending('draw').length,
    wonFromSeat: seats.map((_, player) => won.filter(({ seat }) => seat === player).length),
    moves: won.length ? spreadOf(won.map(({ moves }) => moves)) : null,
    meanFilled: sum(results.map(({ filled }) => filled)) / results.length,
    microsecondsAMove:
      (1000 * sum(results.map(({ ms }) => ms))) / (sum(results.map(({ answers }) => answers)) || 1),
    slowestMs: results.reduce((most, { slowestMs }) => Math.max(most, slowestMs), 0),
    worst: { seed, seat, result, cause, moves },
    faults: outcomes.flatMap((outcome) => outcome.faults.map((fault) => listFault(outcome, fault))),
    results: results.map(({ seed, seat, result, moves, score }) => ({
      seed,
      ...(seats.length > 1 && { seat }),
      result,
      moves,
      score,
    })),
  };
}

function describeMoves({ moves, won }: Summary): string {
  if (!moves) return 'none to count, with no win';
  if (won === 1) return `${moves.mean} in its one win`;
  return `${moves.mean.toFixed(1)} ± ${moves.error.toFixed(1)} to win; deviation ${moves.deviation.toFixed(1)}, from ${moves.min} to ${moves.max}`;
}

export function describeGame(
  { seed, seat, result, cause, moves }: Listed,
  hasSeats: boolean,
): string {
  const player = hasSeats ? `, as player ${seat + 1}` : '';
  const whose = cause?.startsWith(OPPONENTS) ? OPPONENTS : '';
  const why = cause ? ` (${cause.slice(whose.length)})` : '';
  return `seed ${seed}${player}: ${whose}${result} after ${moves} moves${why}`;
}

export function summaryLines(summary: Summary): string[] {
  const { games, won, lost, draws, wonFromSeat, faults } = summary;
  const hasSeats = wonFromSeat.length > 1;
  const line = (game: Listed): string => describeGame(game, hasSeats);
  return [
    `won     ${won} of ${games} (${((100 * won) / games).toFixed(1)}%)${hasSeats ? `, ${wonFromSeat.map((wins, seat) => `${wins} as player ${seat + 1}`).join(' and ')}` : ''}`,
    `others  ${lost} lost, ${draws} drawn, ${games - won - lost - draws} ended by a fault`,
    `moves   ${describeMoves(summary)}`,
    `filled  ${(summary.meanFilled * 100).toFixed(1)}% of the board on average`,
    `time    ${summary.microsecondsAMove.toFixed(2)} µs a move; the slowest took ${summary.slowestMs.toFixed(1)} ms`,
    `worst   ${line(summary.worst)}`,
    ...faultLines(faults.map(line)),
  ];
}
