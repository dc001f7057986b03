import fc from 'fast-check';
import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { Tournament } from '../../tournament/tournament.js';
import { reportLines } from './report-lines.js';

/** The earlier bot wins each game, and the first one's rivals also throw. */
function linesFor(bots, cause = 'oh') {
  const tournament = new Tournament([...bots, 'broken'], { players: 2, games: 2, seed: 1 });
  tournament.withdraw(bots.length, cause);
  for (let index = 0; index < tournament.length; index++) {
    const job = tournament.jobAt(index);
    if (!job) continue;
    const { seats } = job;
    const faults = seats[0] === 0 ? [{ player: 1, kind: 'threw', cause, moves: 0 }] : [];
    tournament.count({ ...job, players: seats.map((place) => ({ place })), faults }, index);
  }
  return reportLines(tournament.report(), 2);
}

test('every line fits 80 columns and stays text, whatever the names', () => {
  const text = fc.string({
    unit: fc.constantFrom(...'a/ 蛇\n\x1b', '👩‍👧', 'é'),
    maxLength: 90,
    size: 'max',
  });
  fc.assert(
    fc.property(fc.constantFrom(2, 7, 12, 30, 35), text, text, (count, name, cause) => {
      const lines = linesFor(
        Array.from({ length: count }, (_, n) => `${name}${n}`),
        cause,
      );
      expect(lines.filter((line) => stringWidth(line) > 80 || /\p{Cc}/u.test(line))).toEqual([]);
    }),
    { numRuns: 15 },
  );
});

test('30 bots keep both ends of their names, and get a sign for each pair', () => {
  const bots = Array.from({ length: 30 }, (_, n) => `homework/${'贪吃蛇'.repeat(9)}/${n}.py`);
  const lines = linesFor(bots);
  expect(lines[3]).toMatch(/^ 3 {2}homework\/贪.*….*蛇\/2\.py +\d+ +± \d+ +54 +0 +4$/);
  expect(lines).toContainEqual(expect.stringMatching(/^ 3 home.*\/2\.py +- - ·( \+){27}$/));
});
