import { type GameRecord, newRecord, Play, type PlayEvent, presetControls } from '../play/index.js';
import type { Guides } from '../render/index.js';
import type { Setup } from './setup.js';

/** One game on the element, and the score that it has to beat. */
export class Session {
  readonly setup: Setup;
  readonly play: Play;
  toBeat: number;
  /** More to draw: from its bots and its ghost, and from a match. */
  guides: Guides | undefined;
  labels: Guides | undefined;

  constructor(
    setup: Setup,
    toBeat: number,
    onEvent: (event: PlayEvent) => void,
    record?: GameRecord,
  ) {
    this.setup = setup;
    this.toBeat = toBeat;
    this.play = new Play(
      record ?? newRecord({ ...setup.rules, seed: setup.seed }),
      presetControls[setup.preset],
      onEvent,
    );
  }

  get score(): number {
    return this.play.game.snakes[0].score;
  }

  /** Only one person playing alone and unaided is scored and saved. */
  get counts(): boolean {
    return this.play.game.snakes.length === 1 && !this.play.isAssisted;
  }

  /** A game with a goal is judged by its moves instead. */
  get isNewBest(): boolean {
    return this.counts && !this.setup.rules.goal && this.score > this.toBeat;
  }
}
