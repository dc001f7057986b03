import { arena } from './arena.js';
import { arrows } from './arrows.js';
import { bonus } from './bonus.js';
import { crates } from './crates.js';
import { darkness } from './darkness.js';
import { escapeAfter } from './escape.js';
import { flip } from './flip.js';
import { flying } from './flying.js';
import { foodKinds } from './food-kinds.js';
import { gaps } from './gaps.js';
import { growingWalls } from './growing-walls.js';
import { hunger } from './hunger.js';
import { locks } from './locks.js';
import type { ModeLook } from './look.js';
import { magnet } from './magnet.js';
import { maze } from './maze.js';
import { mines } from './mines.js';
import { mirror } from './mirror.js';
import { peaceful } from './peaceful.js';
import { poison } from './poison.js';
import { powerUps } from './power-ups.js';
import { shields } from './shields.js';
import { shrinking } from './shrinking.js';
import { statues } from './statues.js';
import { warp } from './warp.js';

/** By the mode's name. What they paint round a food goes from the inside out, in this order. */
export const builtInLooks = {
  foodKinds,
  flying,
  crates,
  shields,
  locks,
  warp,
  arrows,
  bonus,
  darkness,
  escapeAfter,
  flip,
  gaps,
  growingWalls,
  hunger,
  magnet,
  maze,
  mines,
  mirror,
  peaceful,
  poison,
  powerUps,
  shrinking,
  statues,
  arena,
};

/** By mode: art that loads with the first game that has it. */
const lazyArts: Readonly<Record<string, () => Promise<ModeLook>>> = {
  arena: async () => (await import('./arena-art.js')).arenaArt,
};

const loadedArts = new Map<string, ModeLook>();

/** `undefined` if these modes need no art that `looksWith` has not got. Otherwise it resolves once that has. */
export function loadArts(modes: readonly string[]): Promise<unknown> | undefined {
  const missing = Object.keys(lazyArts).filter(
    (mode) => modes.includes(mode) && !loadedArts.has(mode),
  );
  const load = async (mode: string): Promise<unknown> =>
    loadedArts.set(mode, await lazyArts[mode]());
  return missing.length > 0 ? Promise.all(missing.map(load)) : undefined;
}

/** The built-in looks, and then these. */
export const looksWith = (own: readonly ModeLook[] = []): ModeLook[] => [
  ...Object.values(builtInLooks),
  ...loadedArts.values(),
  ...own,
];
