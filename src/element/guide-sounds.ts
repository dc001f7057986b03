// Sounds that tell the way: left and right by the ear that hears them, up and down by their pitch.

import { playSound } from '../audio/sound.js';
import { chime, knock, type Voice } from '../audio/sounds.js';
import { type Cell, type Direction, offsets } from '../engine/index.js';
import type { Session } from '../session/index.js';
import { offsetTo, targetOf, waysOf } from './surroundings.js';

/** In hertz: a target in the head's own row. */
const LEVEL_PITCH = 660;
/** A target this many cells away is as far to one side, or as high or low, as any. */
const FULL_SCALE = 6;

const blockedSounds: Readonly<Record<Direction, Voice>> = {
  left: { ...knock([140]), pan: -1 },
  right: { ...knock([140]), pan: 1 },
  up: knock([260]),
  down: knock([75]),
};

/** From -1 to 1. Even one cell off sounds plainly unlike none. */
const shareOf = (cells: number): number =>
  Math.sign(cells) * Math.min(1, 0.4 + (0.6 * Math.abs(cells)) / FULL_SCALE);

/** A bell for the target, by its `offset` from the head, and a knock for each way that is `blocked`. */
function guideVoices(offset: Cell | undefined, blocked: readonly Direction[]): Voice[] {
  const knocks = blocked.map((direction) => blockedSounds[direction]);
  if (!offset) return knocks;
  const bell = chime([LEVEL_PITCH * 2 ** -shareOf(offset.y)], 0.02, 0.45);
  return [{ ...bell, release: 0.08, pan: shareOf(offset.x) }, ...knocks];
}

/** Call after each move of a game that a person steers. */
export function playGuideSounds({ game, people: [player] }: Session): void {
  const target = targetOf(game, player);
  const blocked = waysOf(game, player).filter(({ clear }) => clear === 0);
  const leg = target?.detour[0];
  const offset = leg
    ? { x: offsets[leg.direction].x * leg.steps, y: offsets[leg.direction].y * leg.steps }
    : target && offsetTo(game, game.snakes[player].head, target.cell);
  playSound(
    guideVoices(
      offset,
      blocked.map(({ direction }) => direction),
    ),
  );
}
