// A tournament's report, for a terminal of 80 columns.
import type { Tally } from '../../tournament/standings.js';
import type { Report } from '../../tournament/tournament.js';
import { type Rows, roomForNames, table, wrap } from './columns.js';

const GAP = '  ';
const MIN_NAME_WIDTH = 12;
const SIGNS_IN_A_ROW = 30;
const INDENT = ' '.repeat('fault   '.length);

function standingsTable({ standings }: Report): string[] {
  const rows = standings.map(({ bot, rating, uncertainty, wins, draws, losses }, index) => {
    if (rating === null) return ['', bot, 'out', '', '', '', ''];
    const rated =
      wins + draws + losses > 0 ? [rating.toFixed(0), `± ${uncertainty.toFixed(0)}`] : ['none', ''];
    return [index + 1, bot, ...rated, wins, draws, losses];
  });
  return table([['', 'bot', 'rating', '', 'wins', 'draws', 'losses'], ...rows], GAP);
}

function signOf({ wins, draws, losses }: Tally): string {
  if (wins + draws + losses === 0) return '?';
  if (wins === losses) return '=';
  return wins > losses ? '+' : '-';
}

/** In numbers if those fit, and otherwise a sign for each pair. */
function headToHeadTable({ standings, headToHead }: Report, players: number): string[] {
  const bots = standings.filter(({ rating }) => rating !== null).map(({ bot }) => bot);
  if (bots.length < 2) return [];
  const numbers = bots.map((_, index) => index + 1);
  const cellsBy = (show: (tally: Tally) => string): string[][] =>
    bots.map((bot, index) => {
      const cells = headToHead.filter((pair) => pair.bot === bot).map(show);
      return [...cells.slice(0, index), '·', ...cells.slice(index)];
    });
  const named = (cells: string[][]): Rows => cells.map((row, n) => [n + 1, bots[n], ...row]);

  const tallies = cellsBy(({ wins, draws, losses }) => `${wins}-${draws}-${losses}`);
  const full = [['', 'against', ...numbers], ...named(tallies)];
  if (roomForNames(full, GAP) >= MIN_NAME_WIDTH) {
    const legend = players > 2 ? 'ahead-level-behind' : 'wins-draws-losses';
    return ['', `Head to head: ${legend}`, ...table(full, GAP)];
  }
  const signs = cellsBy(signOf);
  const lines = ['', 'Head to head: + ahead, = level, - behind, ? not met. --json has the numbers'];
  for (let first = 0; first < bots.length; first += SIGNS_IN_A_ROW) {
    const part = <T>(row: T[]): T[] => row.slice(first, first + SIGNS_IN_A_ROW);
    // A column's number reads downward.
    const digits = `${bots.length}`.length;
    const header = Array.from({ length: digits }, (_, digit) => [
      '',
      digit === digits - 1 ? 'against' : '',
      ...part(numbers).map((number) => `${number}`.padStart(digits)[digit]),
    ]);
    if (first > 0) lines.push('');
    lines.push(...table([...header, ...named(signs.map(part))], ' '));
  }
  return lines;
}

/** One entry for each bot, so that none crowds out another's. */
function problemLines({ standings, faults }: Report): string[] {
  const withdrawals = standings.flatMap((standing) =>
    'withdrawn' in standing ? `out     ${standing.bot}: ${standing.withdrawn}` : [],
  );
  const firstFaults = [...standings.map(({ bot }) => bot), undefined].flatMap((bot) => {
    const own = faults.filter((fault) => fault.bot === bot);
    if (own.length === 0) return [];
    const { game, seed, result, cause, moves } = own[0];
    const more = own.length > 1 ? `, and ${own.length - 1} more, which --json lists` : '';
    return `fault   game ${game}, seed ${seed}, ${bot ?? 'a bot'}: ${result} after ${moves} moves (${cause})${more}`;
  });
  const lines = [...withdrawals, ...firstFaults].flatMap((line) => wrap(line, INDENT));
  return lines.length > 0 ? ['', ...lines] : [];
}

export function reportLines(report: Report, players: number): string[] {
  return [...standingsTable(report), ...headToHeadTable(report, players), ...problemLines(report)];
}
