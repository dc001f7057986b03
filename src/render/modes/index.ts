import type { DrawnGame } from '../drawn-game.js';
import { arrows } from './arrows.js';
import type { ModeArt } from './art.js';
import { bonus } from './bonus.js';
import { crates } from './crates.js';
import { darkness } from './darkness.js';
import { escapeAfter } from './escape.js';
import { flip } from './flip.js';
import { flying } from './flying.js';
import { foodKinds } from './food-kinds.js';
import { gaps } from './gaps.js';
import { hunger } from './hunger.js';
import { locks } from './locks.js';
import { magnet } from './magnet.js';
import { maze } from './maze.js';
import { mines } from './mines.js';
import { mirror } from './mirror.js';
import { poison } from './poison.js';
import { powerUps } from './power-ups.js';
import { shields } from './shields.js';
import { shrinking } from './shrinking.js';
import { statues } from './statues.js';
import { warp } from './warp.js';

/** By the mode's option. What they paint round a food goes from the inside out, in this order. */
const modeArts: Readonly<Record<string, ModeArt>> = {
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
  hunger,
  magnet,
  maze,
  mines,
  mirror,
  poison,
  powerUps,
  shrinking,
  statues,
};

export function artsOf({ activeModes }: DrawnGame): ModeArt[] {
  return Object.keys(modeArts)
    .filter((name) => activeModes.includes(name))
    .map((name) => modeArts[name]);
}
