import { type Outcome, worseFirst } from './job.js';

interface Spread {
  readonly mean: number;
  readonly deviation: number;
  /** The standard error of the mean. */
  readonly error: number;
  readonly min: number;
  readonly max: number;
}

type Listed = Pick<Outcome, 'seed' | 'seat' | 'result' | 'cause' | 'moves'>;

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
}

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
const listed = ({ seed, seat, result, cause, moves }: Outcome): Listed => ({
  seed,
  seat,
  result,
  cause,
  moves,
});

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

export function summarize(outcomes: Outcome[], seats: number): Summary {
  const ending = (result: string): Outcome[] =>
    outcomes.filter((outcome) => outcome.result === result);
  const won = ending('won');
  const timed = outcomes.filter(({ ms }) => ms > 0);
  return {
    games: outcomes.length,
    won: won.length,
    lost: ending('lost').length,
    draws: ending('draw').length,
    wonFromSeat: Array.from(
      { length: seats },
      (_, seat) => won.filter((outcome) => outcome.seat === seat).length,
    ),
    moves: won.length ? spreadOf(won.map(({ moves }) => moves)) : null,
    meanFilled: sum(outcomes.map(({ filled }) => filled)) / outcomes.length,
    microsecondsAMove:
      (1000 * sum(timed.map(({ ms }) => ms))) / (sum(timed.map(({ moves }) => moves)) || 1),
    slowestMs: outcomes.reduce((most, { slowestMs }) => Math.max(most, slowestMs), 0),
    worst: listed([...outcomes].sort(worseFirst)[0]),
    faults: outcomes.filter(({ result }) => !['won', 'lost', 'draw'].includes(result)).map(listed),
  };
}

const FAULTS_SHOWN = 20;

export function summaryLines(summary: Summary): string[] {
  const { games, won, lost, draws, wonFromSeat, moves, faults } = summary;
  const hasSeats = wonFromSeat.length > 1;
  const line = ({ seed, seat, result, cause, moves }: Listed): string =>
    `seed ${seed}${hasSeats ? `, as player ${seat + 1}` : ''}: ${result} after ${moves} moves${cause ? ` (${cause})` : ''}`;
  return [
    `won     ${won} of ${games} (${((100 * won) / games).toFixed(1)}%)${hasSeats ? `, ${wonFromSeat.map((wins, seat) => `${wins} as player ${seat + 1}`).join(' and ')}` : ''}`,
    `others  ${lost} lost, ${draws} drawn, ${faults.length} with a fault`,
    moves
      ? `moves   ${moves.mean.toFixed(1)} ± ${moves.error.toFixed(1)} to win; deviation ${moves.deviation.toFixed(1)}, from ${moves.min} to ${moves.max}`
      : 'moves   none to count, with no win',
    `filled  ${(summary.meanFilled * 100).toFixed(1)}% of the board on average`,
    `time    ${summary.microsecondsAMove.toFixed(2)} µs a move; the slowest took ${summary.slowestMs.toFixed(1)} ms`,
    `worst   ${line(summary.worst)}`,
    ...faults.slice(0, FAULTS_SHOWN).map((fault) => `fault   ${line(fault)}`),
    ...(faults.length > FAULTS_SHOWN
      ? [`fault   and ${faults.length - FAULTS_SHOWN} more, which --json lists`]
      : []),
  ];
}
