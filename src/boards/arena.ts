// The arena as the site and the server offer it.
import { type Difficulty, type GameOptions, MAX_PLAYERS } from '../engine/index.js';

/** The modes that play well in a crowd. Any that the engine allows can be blended in a page of one's own. */
export const arenaTwists = ['magnet', 'maze', 'poison'] as const;

export type ArenaTwist = (typeof arenaTwists)[number];

export function arenaOptions(difficulty: Difficulty, twist?: ArenaTwist): GameOptions {
  return { arena: true, players: MAX_PLAYERS, difficulty, ...(twist && { [twist]: true }) };
}

/** Of the modes that a room's host has chosen, the first twist counts. */
export function arenaRoomOptions(settings: {
  difficulty: Difficulty;
  modes: readonly string[];
}): GameOptions {
  const twist = arenaTwists.find((name) => settings.modes.includes(name));
  return { ...arenaOptions(settings.difficulty, twist), wideSeed: true };
}
