// One game of a program, made the same way for a lesson's check and for watching.

import { botsByName } from '../bots/by-name.js';
import { seedMathRandom } from '../bots/random.js';
import { type AsyncBot, resolveRules } from '../engine/index.js';
import { Match } from '../match/index.js';
import type { Program } from './program.js';
import type { GameSetup } from './protocol.js';

export interface Trial {
  readonly match: Match;
  /** By player. `undefined` is a person. None has been given its seat yet. */
  readonly bots: readonly (AsyncBot | undefined)[];
}

export const isModeSetup = ({ seats }: GameSetup): boolean => !seats.includes('program');

/** The module is loaded afresh, so that no game depends on the one before. */
export async function beginTrial(program: Program, setup: GameSetup): Promise<Trial> {
  const { options, seed, seats, turns } = setup;
  await program.load();
  seedMathRandom(seed);
  const rules = resolveRules(isModeSetup(setup) ? { ...options, modes: [program.mode] } : options);
  const match = new Match({ rules, seed, turns: [], moves: 0 });
  match.roundsToWin = 1;
  const scripted: AsyncBot = (game, player) => ({
    next: () => turns?.[game.moves]?.[player] ?? game.snakes[player].heading,
  });
  const bots = rules.starts.map((_, player) => {
    const seat = seats[player];
    if (turns) return scripted;
    if (seat === 'person') return undefined;
    return seat === 'program' ? program.bot : botsByName[seat];
  });
  return { match, bots };
}
