// Chooses the games of a league that are worth showing.
import type { LeagueGame } from '../../../workshop/protocol.js';

const MAX_HIGHLIGHTS = 4;

type Game = Pick<LeagueGame, 'players' | 'faults' | 'moves'> & {
  readonly seats: readonly number[];
};

const winnerOf = ({ players: [one, other], seats }: Game): number | undefined =>
  one.place === other.place ? undefined : seats[Number(other.place < one.place)];

/** Both snakes grew long, and it did not drag. A draw counts for half. */
function interestOf(game: Game): number {
  const [one, other] = game.players.map(({ score }) => score);
  const closeness = Math.min(one, other) + Math.max(one, other) / 10;
  return (
    closeness * Math.min(1, 1000 / (game.moves || 1)) * (winnerOf(game) === undefined ? 0.5 : 1)
  );
}

/**
 * `ranking` has the entrants, best first. The final is the best game between the first two, and if
 * there is one, a game that the first has won. No bot is in two of the other games.
 */
export function chooseHighlights<Played extends Game>(
  games: readonly Played[],
  ranking: readonly number[],
): { best: Played[]; final: Played | undefined } {
  const finalists = ranking.slice(0, 2);
  const isFinal = ({ seats }: Game): boolean => seats.every((seat) => finalists.includes(seat));
  // A game between the last two counts for a third of one between the first two.
  const meritOf = (game: Game): number =>
    interestOf(game) /
    (1 + game.seats.reduce((sum, seat) => sum + ranking.indexOf(seat), 0) / ranking.length);
  const sorted = games
    .filter(({ seats, moves }) => moves > 0 && seats.every((seat) => ranking.includes(seat)))
    .sort((a, b) => a.faults.length - b.faults.length || meritOf(b) - meritOf(a));
  const finals = sorted.filter(isFinal);
  const best: Played[] = [];
  for (const game of sorted) {
    const isFresh = best.every(({ seats }) => !seats.some((seat) => game.seats.includes(seat)));
    if (
      best.length < MAX_HIGHLIGHTS &&
      isFresh &&
      !isFinal(game) &&
      game.faults.length === 0 &&
      interestOf(game) > 0
    )
      best.unshift(game);
  }
  return { best, final: finals.find((game) => winnerOf(game) === ranking[0]) ?? finals[0] };
}
