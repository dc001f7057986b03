// Keeps the last league, so that it can be played before a class and shown during it.
import * as v from 'valibot';
import { count } from '../../../formats/document.js';
import type { Store } from '../../../storage/store.js';
import { entrants, leagues } from '../../../storage/workshop.js';
import { problemSchema } from '../../../workshop/problem.js';
import { leagueGameSchema } from '../../../workshop/protocol.js';
import { League } from './league.js';

/** The site reads all that is stored when it opens. This is 45 bots, and a few megabytes. */
export const MAX_STORED_GAMES = 20_000;

const leagueSchema = v.object({
  bots: v.array(v.object({ name: v.string(), source: v.string(), entry: entrants.schema })),
  format: v.object({ games: count, seed: count }),
  unloadable: v.array(v.tuple([count, problemSchema])),
  played: v.array(
    v.tuple([count, v.object({ ...leagueGameSchema.entries, seed: count, seats: v.array(count) })]),
  ),
});

/** It takes the place of the one before. */
export async function storeLeague(
  store: Store,
  { bots, format, unloadable, played }: League,
): Promise<void> {
  const keys = store.keys(`${leagues.name}/`);
  if (played.size > MAX_STORED_GAMES) return store.remove(...keys);
  const league = { bots, format, unloadable: [...unloadable], played: [...played] };
  await store.put(leagues, { at: Date.now(), league }, store.list(leagues));
}

export function storedLeague(store: Store): League | undefined {
  // One that was stored as its page closed may lie beside the one before.
  const [last] = store.list(leagues).sort((a, b) => b.at - a.at);
  const { success, output } = v.safeParse(leagueSchema, last?.league);
  if (!success) return undefined;
  const league = new League(output.bots, output.format);
  for (const [entrant, problem] of output.unloadable) league.withdraw(entrant, problem);
  for (const [index, game] of output.played) league.count(game, index);
  return league;
}
