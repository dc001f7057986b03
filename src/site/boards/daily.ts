import { type GameOptions, resolveRules } from '../../engine/index.js';
import { keyOfRules } from '../../formats/record.js';
import type { GameRecord } from '../../match/index.js';

/**
 * The top left quarter of each weekday's board, from Sunday. Links and stored ghosts carry only a
 * date, so nothing in this file may change what a date gives. A test pins it.
 */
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

/** Today on this device's calendar, as 2027-01-31. */
export function localDate(now = new Date()): string {
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()))
    .toISOString()
    .slice(0, 10);
}

export function isDate(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text) === true;
}

export function dailyOptions(date: string): GameOptions {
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
  return { ...rules, seed: Number(date.replaceAll('-', '')) };
}

/** The date whose challenge this game played, if any. */
export function dateOf({ seed, rules }: GameRecord): string | undefined {
  const date = `${seed}`.padStart(8, '0').replace(/(\d\d)(\d\d)$/, '-$1-$2');
  const isIt = isDate(date) && keyOfRules(rules) === keyOfRules(resolveRules(dailyOptions(date)));
  return isIt ? date : undefined;
}
