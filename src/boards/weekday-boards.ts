import { type GameOptions, resolveRules } from '../engine/index.js';
import { seedOfDate } from './dates.js';

/** The top left quarter of each weekday's board, from Sunday. */
const quarters = [
  '........ ........ ........ ........ ........ ........ ........ ........',
  '........ ........ ........ ...##... ...##... ........ ........ ........',
  '#####... #....... #....... #....... #....#.. ........ ........ ........',
  '........ ........ ..####.. ..#..... ..#..... ..#..... ........ ........',
  '.......# .......# .......# ........ ........ ........ ........ ###.....',
  '........ ........ ..#...#. ........ ....#... ........ ..#...#. ........',
  '........ ........ ######.. ........ ........ ...##### ........ ........',
];
const wrapsOn = [true, false, true, false, true, false, true];

/** The daily challenge of a date up to 2027-01-02. */
export function weekdayOptions(date: string): GameOptions {
  const weekday = new Date(date).getUTCDay();
  const top = quarters[weekday].split(' ').map((row) => row + [...row].reverse().join(''));
  const rules = resolveRules({
    map: [...top, ...[...top].reverse()],
    starts: [{ x: 5, y: 7, heading: 'right' }],
    edges: wrapsOn[weekday] ? 'wrap' : 'solid',
    tail: 'yields',
    startLength: 3,
    points: 1,
    speed: [
      { score: 0, ms: 150 },
      { score: 40, ms: 100, ramp: true },
    ],
  });
  return { ...rules, seed: seedOfDate(date) };
}
