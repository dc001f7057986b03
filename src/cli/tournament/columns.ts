// Text in a terminal's columns, where a Chinese character takes two.
import stringWidth from 'string-width';
import { printable } from '../print.js';

const LINE_WIDTH = 80;

const graphemesOf = (text: string): string[] =>
  Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);

/** As many of the first graphemes as fit. */
function take(graphemes: string[], width: number): string[] {
  let used = 0;
  const end = graphemes.findIndex((grapheme) => {
    used += stringWidth(grapheme);
    return used > width;
  });
  return end < 0 ? graphemes : graphemes.slice(0, end);
}

/** Leaves out the middle, since paths and addresses differ at either end. */
function shorten(text: string, width: number): string {
  if (stringWidth(text) <= width) return text;
  const graphemes = graphemesOf(text);
  const start = take(graphemes, Math.floor((width - 1) / 3)).join('');
  const end = take(graphemes.reverse(), width - 1 - stringWidth(start));
  return `${start}…${end.reverse().join('')}`;
}

/** Breaks a text at spaces where it can, and indents all lines but the first. */
export function wrap(text: string, indent: string): string[] {
  const lines: string[] = [];
  for (let rest = printable(text), margin = ''; rest; margin = indent) {
    const fitting = take(graphemesOf(rest), LINE_WIDTH - margin.length).join('');
    const space = fitting === rest ? -1 : fitting.lastIndexOf(' ');
    const line = space > indent.length ? fitting.slice(0, space) : fitting || rest;
    lines.push(margin + line);
    rest = rest.slice(line.length).trimStart();
  }
  return lines;
}

export type Rows = readonly (readonly (string | number)[])[];

/** The second column has names. */
const NAMES = 1;

const widthsOf = (rows: Rows): number[] =>
  rows[0].map((_, column) => Math.max(...rows.map((row) => stringWidth(`${row[column]}`))));

/** What the other columns leave of a line. */
export function roomForNames(rows: Rows, gap: string): number {
  const others = widthsOf(rows).filter((_, column) => column !== NAMES);
  return others.reduce((room, width) => room - width - gap.length, LINE_WIDTH);
}

/** The names are set to the left, and shortened to fit the line. The other columns are set to the right. */
export function table(rows: Rows, gap: string): string[] {
  const room = roomForNames(rows, gap);
  const cells = rows.map((row) =>
    row.map((cell, column) => (column === NAMES ? shorten(printable(`${cell}`), room) : `${cell}`)),
  );
  const widths = widthsOf(cells);
  const pad = (cell: string, column: number): string => {
    const padding = ' '.repeat(widths[column] - stringWidth(cell));
    return column === NAMES ? cell + padding : padding + cell;
  };
  return cells.map((row) => row.map(pad).join(gap).trimEnd());
}
