import { resolveRules } from 'snake-arcade';
import { cycleOf } from './cycle.js';

/** A game of so many moves along a cycle, as a replay file's data. */
export function replayOf(moves, side = 50) {
  const steps = { right: 1, down: side, left: -1, up: -side };
  const cycle = cycleOf(side);
  let turns = '';
  for (let [move, cell, heading, straight] = [0, 2, 'right', 0]; move < moves; move++) {
    if (cycle[cell] === heading) straight++;
    else
      [turns, heading, straight] = [
        `${turns}${straight || ''}${cycle[cell][0].toUpperCase()}`,
        cycle[cell],
        0,
      ];
    cell += steps[heading];
  }
  const rules = resolveRules({
    width: side,
    height: side,
    starts: [{ x: 2, y: 0, heading: 'right' }],
  });
  return { format: 'snake-replay/1', seed: 9, moves, rules, turns: [turns] };
}

/** What `localStorage` holds for a keen player: 300 kinds of game with ten results, and five years of dailies. */
export function yearsOfPlay() {
  const result = (at) => ({ score: 9, moves: 200, ending: 'self', at });
  const scores = Array.from({ length: 300 }, (_, kind) => ({
    rules: resolveRules({ points: kind + 2 }),
    best: 9,
    results: Array.from({ length: 10 }, (_, at) => result(at)),
  }));
  const { format: _, ...record } = replayOf(500, 16);
  const replays = Array.from({ length: 1825 }, (_, day) => ({
    record,
    preset: 'standard',
    date: new Date(Date.UTC(2027, 0, day + 1)).toISOString().slice(0, 10),
  }));
  return Object.fromEntries(
    Object.entries({ scores, replays }).map(([name, data]) => [
      `snake-arcade:${name}`,
      JSON.stringify({ format: `snake-${name}/1`, data }),
    ]),
  );
}
