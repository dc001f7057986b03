import { rate, rating } from 'openskill';
import type { Outcome } from '../games/job.js';

interface Tally {
  wins: number;
  draws: number;
  losses: number;
}

export interface Standing extends Tally {
  readonly bot: string;
  /** The mean and the standard deviation of its skill, by the Weng-Lin method. All begin at 25 ± 8.3. */
  readonly rating: number;
  readonly uncertainty: number;
}

/** In the games that both played, how often `bot` came before `against`, level with it, and after it. */
export interface HeadToHead extends Tally {
  readonly bot: string;
  readonly against: string;
}

const newTally = (): Tally => ({ wins: 0, draws: 0, losses: 0 });

function count(tally: Tally, place: number, rivalPlace: number): void {
  if (place < rivalPlace) tally.wins++;
  else if (place === rivalPlace) tally.draws++;
  else tally.losses++;
}

/** Both lists have the best bot first. */
export function rank(
  bots: readonly string[],
  outcomes: readonly Pick<Outcome, 'seats' | 'players'>[],
): { standings: Standing[]; headToHead: HeadToHead[] } {
  const skills = bots.map(() => rating());
  const totals = bots.map(newTally);
  const pairs = bots.map(() => bots.map(newTally));
  for (const { seats, players } of outcomes) {
    const places = players.map(({ place }) => place);
    // A bot's skill does not drift from game to game, which is what `tau` would allow for.
    const rated = rate(
      seats.map((entrant) => [skills[entrant]]),
      { rank: places, tau: 0 },
    );
    seats.forEach((entrant, player) => {
      skills[entrant] = rated[player][0];
      const rivals = [...seats.keys()].filter((rival) => rival !== player);
      count(totals[entrant], places[player], Math.min(...rivals.map((rival) => places[rival])));
      for (const rival of rivals)
        count(pairs[entrant][seats[rival]], places[player], places[rival]);
    });
  }
  const order = [...bots.keys()].sort((a, b) => skills[b].mu - skills[a].mu);
  return {
    standings: order.map((entrant) => ({
      bot: bots[entrant],
      rating: skills[entrant].mu,
      uncertainty: skills[entrant].sigma,
      ...totals[entrant],
    })),
    headToHead: order.flatMap((one) =>
      order
        .filter((other) => other !== one)
        .map((other) => ({ bot: bots[one], against: bots[other], ...pairs[one][other] })),
    ),
  };
}
