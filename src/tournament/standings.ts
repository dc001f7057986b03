import { compareText } from './entrants.js';
import { fitRatings, type Rating } from './ratings.js';

export interface Tally {
  wins: number;
  draws: number;
  losses: number;
}

export interface Standing extends Tally, Rating {
  readonly bot: string;
}

/** In the games that both played, how often `bot` came before `against`, level with it, and after it. */
export interface HeadToHead extends Tally {
  readonly bot: string;
  readonly against: string;
}

/** Who took part in one game, and where each came. A lower place is a better one. */
export type Placings = readonly { readonly bot: string; readonly place: number }[];

const newTally = (): Tally => ({ wins: 0, draws: 0, losses: 0 });

const pointsOf = ({ wins, draws }: Tally): number => wins + draws / 2;

function count(tally: Tally, place: number, rivalPlace: number): void {
  if (place < rivalPlace) tally.wins++;
  else if (place === rivalPlace) tally.draws++;
  else tally.losses++;
}

/** Both lists have the best bot first. Neither the order of the bots nor that of the games matters. */
export function rank(
  names: readonly string[],
  games: readonly Placings[],
): { standings: Standing[]; headToHead: HeadToHead[] } {
  const bots = [...names].sort(compareText);
  const indexes = new Map(bots.map((bot, index) => [bot, index]));
  const totals = bots.map(newTally);
  const pairs = bots.map(() => bots.map(newTally));
  let players = 2;
  for (const placings of games) {
    const seats = placings.map(({ bot, place }) => ({ index: indexes.get(bot) as number, place }));
    players = Math.max(players, seats.length);
    for (const { index, place } of seats) {
      const rivals = seats.filter((rival) => rival.index !== index);
      count(totals[index], place, Math.min(...rivals.map((rival) => rival.place)));
      for (const rival of rivals) count(pairs[index][rival.index], place, rival.place);
    }
  }
  // The pairs of one game are not independent. This weight gives a bot's points their true variance.
  const weight = 3 / (players + 1);
  const ratings = fitRatings(pairs.map((row) => row.map((tally) => weight * pointsOf(tally))));
  // In a run that was cut short, a bot with no games has only the mean rating.
  const hasPlayed = totals.map(({ wins, draws, losses }) => Number(wins + draws + losses > 0));
  const order = [...bots.keys()].sort(
    (a, b) =>
      hasPlayed[b] - hasPlayed[a] ||
      ratings[b].rating - ratings[a].rating ||
      pointsOf(totals[b]) - pointsOf(totals[a]),
  );
  return {
    standings: order.map((index) => ({ bot: bots[index], ...ratings[index], ...totals[index] })),
    headToHead: order.flatMap((one) =>
      order
        .filter((other) => other !== one)
        .map((other) => ({ bot: bots[one], against: bots[other], ...pairs[one][other] })),
    ),
  };
}
