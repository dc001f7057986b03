// The games of one bot, alone or against others. `watch` shows the first of them.
import type { GameOptions } from '../../engine/index.js';
import type { Job } from '../../tournament/job.js';
import { configFor, type GameSetup } from '../games/config.js';
import type { Entrant } from '../games/entrants.js';
import type { RunConfig } from '../games/messages.js';

export interface BenchSetup extends GameSetup {
  readonly bot?: string;
  readonly against?: string[];
}

function defaultRules({ against, preset, options }: BenchSetup): GameOptions {
  if (preset || against) return { preset, players: 1 + (against?.length ?? 0) };
  // The game that solvers are usually compared on.
  return {
    ...(!options?.map && { width: 10, height: 10 }),
    startLength: 1,
    tail: 'solid',
    players: 1,
  };
}

/** The first entrant is the measured bot. */
export async function benchConfig(
  entrants: readonly Entrant[],
  setup: BenchSetup,
  keepsRecords: boolean,
): Promise<RunConfig> {
  const config = await configFor(entrants, defaultRules(setup), setup, keepsRecords);
  const snakes = config.rules.starts.length;
  if (snakes > 1 && entrants.length === 1)
    throw new Error('several snakes need --against, to steer the others');
  if (snakes < entrants.length)
    throw new Error(`${entrants.length} bots need as many snakes, but the rules have ${snakes}`);
  return config;
}

/** Each seed is played from every seat. The opponents share the seats that are left. */
export function benchJob({ rules, entrants }: RunConfig, firstSeed: number, index: number): Job {
  const players = rules.starts.length;
  return {
    seed: firstSeed + Math.floor(index / players),
    seats: Array.from({ length: players }, (_, player) => {
      const after = (player + players - (index % players)) % players;
      return after === 0 ? 0 : 1 + ((after - 1) % (entrants.length - 1));
    }),
  };
}
