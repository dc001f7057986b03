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
import { goal } from './goal.js';
import { growingWalls } from './growing-walls.js';
import { hunger } from './hunger.js';
import { locks } from './locks.js';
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
import { timeLimitMs } from './time-limit.js';
import { warp } from './warp.js';

/** Every mode, by its name, which is also its option. Hooks run in this order, which stored games depend on: add at the end. */
export const builtInModes = {
  /** So many foods win the game. */
  goal,
  /** Every meal brings a wall. */
  growingWalls,
  /** Every fifth meal brings a bonus, which is worth less as its countdown runs. */
  bonus,
  /** The game is won by being alive when `elapsedMs` gets here. For one player, or an arena. */
  timeLimitMs,
  /** The snake waits instead of crashing, and the game ends when it has no safe turn. For one player. */
  peaceful,
  /** After about a minute the board closes in, ring by ring, so that the game is sure to end. */
  shrinking,
  /** Kinds of food of your own: their points, growth, weight and lifetime. */
  foodKinds,
  /** A maze with no dead ends. Each meal takes a wall away. */
  maze,
  /** Food is locked in a block until its key is taken. */
  locks,
  /** Food is in a crate, which must be pushed onto its mark. */
  crates,
  /** Foods come in pairs: eat one, and come out of the other. */
  warp,
  /** Food can be entered only from its open sides. */
  shields,
  /** Food drifts diagonally, and bounces. */
  flying,
  /** Food near a head is drawn in front of it. */
  magnet,
  /** Every second segment is a gap that a head can pass through. */
  gaps,
  /** A twin copies every move through the centre, and can be hit. For one player. */
  mirror,
  /** Each food has a poisoned double, which takes the steering for a few moves. */
  poison,
  /** Meals lay mines. Passing close lights a fuse, and the blast is deadly. */
  mines,
  /** After a meal, the cells under the snake turn to stone as it leaves them. */
  statues,
  /** A turn leaves an arrow, which forces the same turn on the next head. */
  arrows,
  /** Only the ground round heads and food is lit. Meals widen the light. */
  darkness,
  /** Short-lived pickups: slow time, pass through bodies, shed some tail, double points. */
  powerUps,
  /** Health falls with each move, and a meal restores it. */
  hunger,
  /** Head and tail change places after each meal. */
  flip,
  /** After so many foods the map's exits open, and reaching one wins. */
  escapeAfter,
  /** A crowd of snakes, which turn into food when they crash, come back, and can dash. The highest score wins. */
  arena,
};

export type RespawningName = 'arena';
