import { rivals } from '../../../src/bots/index.js';
import {
  type Bot,
  type Direction,
  type GameView,
  opposite,
  type Pilot,
} from '../../../src/engine/index.js';
import type { Rival } from '../../../src/formats/level.js';
import { releasedRivals } from './released-rivals/greedy-bot.js';

/** The campaign's rivals in each release that changed them, oldest first. */
const releases: readonly Partial<Record<Rival, Bot>>[] = [releasedRivals, rivals];

/**
 * Checks that a level's rivals made the moves of real bots. A win may have been played with an earlier
 * release, or saved with one and finished with a later one, so the rivals may move on to a later
 * release at any move, all together, and never go back.
 */
export class RivalMoves {
  readonly #game: GameView;
  /** By release that is still possible, and then by rival. */
  #pilots: Pilot[][];

  constructor(game: GameView, names: readonly Rival[]) {
    this.#game = game;
    this.#pilots = releases.map((bots) =>
      names.map((name, index) => (bots[name] ?? rivals[name])(game, index + 1)),
    );
  }

  /** Call before each move, with a way to get each player's direction in it. */
  allow(turnOf: (player: number) => Direction): boolean {
    const { snakes } = this.#game;
    const agrees = (pilot: Pilot, index: number): boolean => {
      const { alive, heading, facing } = snakes[index + 1];
      if (!alive) return true;
      const answer = pilot.next();
      // A turn straight back is refused, and so is in no record.
      return turnOf(index + 1) === (answer === opposite(heading) ? facing : answer);
    };
    // Every bot is asked on every move, as it is when a saved game goes on.
    const agreeing = this.#pilots.map((pilots) => pilots.map(agrees).every(Boolean));
    this.#pilots = agreeing.includes(true) ? this.#pilots.slice(agreeing.indexOf(true)) : [];
    return this.#pilots.length > 0;
  }
}
