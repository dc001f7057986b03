import type { Job } from './job.js';

const rotate = <T>(list: readonly T[], by: number): T[] =>
  list.map((_, index) => list[(index + by) % list.length]);

/**
 * Games in which each two entrants meet at least so often. A group plays a seed once from each seat.
 * With two to a board that is a round robin, and every pair plays the same seeds.
 */
export function schedule(
  entrants: number,
  players: number,
  games: number,
  firstSeed: number,
): Job[] {
  const all = Array.from({ length: entrants }, (_, entrant) => entrant);
  const pairs = all.flatMap((one) => all.slice(one + 1).map((other) => [one, other]));
  /** How many seeds each two have played together. */
  const met = all.map(() => all.map(() => 0));
  const jobs: Job[] = [];

  for (let round = 0; round * players < games; round++) {
    for (const pair of pairs) {
      if (met[pair[0]][pair[1]] > round) continue;
      const group = [...pair];
      // Greedy: the other seats go to those who have met the group least.
      const meetings = (entrant: number): number =>
        group.reduce((sum, member) => sum + met[member][entrant], 0);
      while (group.length < players) {
        const others = rotate(all, jobs.length / players).filter((other) => !group.includes(other));
        group.push(
          others.reduce((best, other) => (meetings(other) < meetings(best) ? other : best)),
        );
      }
      for (const one of group) for (const other of group) met[one][other]++;
      // Who sits beside whom changes too.
      const order = [group[0], ...rotate(group.slice(1), round)];
      for (let turn = 0; turn < players; turn++)
        jobs.push({ seed: firstSeed + round, seats: rotate(order, turn) });
    }
  }
  return jobs;
}
