import {
  type AsyncBot,
  type Cell,
  checkInteger,
  checkOneOf,
  type Direction,
  directions,
  type GameView,
  ModeError,
  opposite,
  type PresetName,
  type Rules,
} from '../engine/index.js';
import { BotError, type GameRecord, type Match, type Standings } from '../match/index.js';
import { Session } from './session.js';

/** What changes when moves are made, but never what they do. */
export interface Controls {
  /** How long a fatal move waits for a saving turn, playing alone. */
  readonly graceMs?: number;
  /** The share of a move's time that it takes while boost is held. */
  readonly boost?: number;
  /** Whether pressing the way the snake already heads makes an extra move. */
  readonly extraMove?: boolean;
  /** Whether a snake that starts just short of a crash stays put until it is steered. */
  readonly waitsForSteering?: boolean;
  /** Whether the on-screen buttons show on every device. */
  readonly buttons?: boolean;
}

const presetControls: Readonly<Record<PresetName, Controls>> = {
  standard: { graceMs: 100 },
  classic: {},
  arcade: {},
  garden: {},
  pocket: { boost: 0.4, buttons: true },
  dash: { extraMove: true },
};

/** A time limit counts game time, so going faster would only cut the player's minute short. */
export function controlsFor(preset: PresetName, rules: Rules): Controls {
  const { boost: _boost, extraMove: _extraMove, ...steady } = presetControls[preset];
  return rules.timeLimitMs || rules.stepwise ? steady : presetControls[preset];
}

/** How much faster a round goes on once no person is left in it. */
const HURRY = 8;

/** A crash within so many moves of the start comes before anyone could react. */
const REACTION_MOVES = 3;

/** A match that is played at this device, by people and bots. */
export class LocalSession extends Session {
  readonly match: Match;
  readonly #controls: Controls;
  /** How long a fatal move has been held back, while one is. */
  #graceUsedMs: number | undefined;
  #isAssisted = false;
  #startsNearCrash: boolean;
  /** In a game that goes step by step: whether a person has steered since the last move. */
  #isStepAsked = false;
  #isRestarting = false;
  #brokenGame: GameView | undefined;
  /** Single steps that were asked for while a bot was thinking. */
  #stepsDue = 0;

  /** A round that has moves in it comes back paused. */
  constructor(match: Match, controls: Controls = {}) {
    super();
    this.match = match;
    this.#controls = controls;
    this.#startsNearCrash = this.#isStartNearCrash;
    this.resetPhase(match.game.moves > 0 ? 'paused' : 'ready');
  }

  get game(): GameView {
    return this.match.game;
  }

  get rules(): Rules {
    return this.match.rules;
  }

  get record(): GameRecord {
    return this.match.record;
  }

  override get standings(): Standings {
    return this.match.standings;
  }

  override get winsNeeded(): number {
    return this.match.winsNeeded;
  }

  override get people(): number[] {
    return this.match.people;
  }

  override get nextDirections(): Direction[] {
    return this.game.snakes.map((_, player) => this.match.queueOf(player).next);
  }

  override get plans(): Cell[] {
    return this.match.plans;
  }

  override get speedUp(): number {
    const isLeftToBots = !this.isWatched && this.phase === 'running' && !this.isSteered;
    return isLeftToBots ? this.pace * HURRY : this.pace;
  }

  override get needsSteering(): boolean {
    return this.#startsNearCrash && this.game.moves === 0 && this.isSteered;
  }

  /** A snake that a mode makes rest does so by itself. */
  override get waitsForStep(): boolean {
    if (!this.rules.stepwise || this.#isStepAsked || !this.isSteered) return false;
    return this.people.some(
      (player) => this.game.snakes[player].alive && this.game.snakes[player].restMoves === 0,
    );
  }

  override get isBroken(): boolean {
    return this.#brokenGame === this.game;
  }

  /** Whether the same people have played all of this game: with no bot in their place, no other pace and no `step`. */
  get isUnaided(): boolean {
    return !this.#isAssisted;
  }

  /** Gives a snake to a bot, or with `undefined` to a person. */
  reseat(player: number, bot: AsyncBot | undefined): void {
    this.match.setBot(player, bot);
    if (!this.isAlone && this.game.moves > 0) this.#isAssisted = true;
  }

  restart(): void {
    // A listener to `abandon` that restarts gets the new game that is on its way.
    if (this.#isRestarting) return;
    this.#isRestarting = true;
    if (this.phase !== 'over' && this.game.moves > 0) this.emit({ type: 'abandon' });
    this.#isRestarting = false;
    this.#stepsDue = 0;
    this.#isStepAsked = false;
    this.match.nextRound();
    this.isBoostHeld = false;
    this.#graceUsedMs = undefined;
    this.#isAssisted = false;
    this.#startsNearCrash = this.#isStartNearCrash;
    this.resetPhase('ready');
    this.emit({ type: 'ready' });
  }

  override lastDirectionOf(player: number): Direction {
    return this.match.queueOf(player).last;
  }

  override pause(): void {
    if (this.phase === 'running') this.isBoostHeld = false;
    super.pause();
  }

  /** A bot that answers late makes the move then, if the game is still paused. */
  override stepOnce(): void {
    // Paused first, so that what the player has earned so far is still saved.
    this.pause();
    if (this.phase === 'over') return;
    this.#isAssisted = true;
    super.stepOnce();
    const { thinking } = this.match;
    if (!thinking) return;
    this.#stepsDue++;
    thinking.then(() => {
      if (this.#stepsDue === 0) return;
      this.#stepsDue--;
      if (this.phase === 'paused') this.stepOnce();
    });
  }

  override turn(direction: Direction, player = 0): boolean {
    checkOneOf('direction', direction, directions);
    checkInteger('player', player, 0, this.game.snakes.length - 1);
    if (this.phase === 'over' || this.phase === 'paused') return false;
    if (!this.people.includes(player)) return false;
    if (this.rules.stepwise) return this.#askForStep(direction, player);
    const queue = this.match.queueOf(player);
    if (direction !== opposite(queue.last)) this.#startsNearCrash = false;
    if (
      this.isAlone &&
      !this.game.respawns &&
      this.#isHeldUp &&
      this.game.isSafe(direction, player)
    ) {
      queue.replace(direction);
      return true;
    }
    const isUnderWay = this.game.moves > 0 && this.waiting === 0;
    if (this.#controls.extraMove && this.isAlone && isUnderWay && direction === queue.last) {
      return this.move();
    }
    return queue.add(direction);
  }

  protected override pressBoost(): void {
    this.match.queueOf(this.people[0]).add('boost');
  }

  protected override get moveMs(): number {
    return super.moveMs * (this.isBoostHeld ? (this.#controls.boost ?? 1) : 1);
  }

  /** Grace: a fatal move waits a little for a saving turn. */
  protected override holdsBack(overdueMs: number): boolean {
    if (this.rules.stepwise) return this.waitsForStep;
    if (this.needsSteering) return true;
    const { graceMs } = this.#controls;
    if (!graceMs || !this.isAlone || this.game.respawns || this.isWatched || !this.#isAboutToCrash)
      return false;
    this.#graceUsedMs = (this.#graceUsedMs ?? 0) + overdueMs;
    return this.#graceUsedMs < graceMs;
  }

  /** A bot that fails pauses the game, and leaves its snake to the keys for this round. */
  protected makeMove(): boolean {
    try {
      if (!this.match.step()) return false;
    } catch (error) {
      if (error instanceof ModeError) this.#brokenGame = this.game;
      if (!(error instanceof BotError)) throw error;
      this.match.dropBot(error.player);
      this.emit({ type: 'error', error });
      this.pause();
      return false;
    }
    this.#graceUsedMs = undefined;
    this.#isStepAsked = false;
    if (!this.rules.stepwise) this.repeatBoost();
    if (this.pace !== 1 || this.isWatched) this.#isAssisted = true;
    return true;
  }

  /** The move is made at once if the game runs, so that no quick key is lost. */
  #askForStep(direction: Direction, player: number): boolean {
    // The last key's move, or a rest, comes first.
    while (this.isSteered && !this.waitsForStep && this.move({ glides: true }));
    if (direction === opposite(this.game.snakes[player].heading)) return false;
    this.match.queueOf(player).replace(direction);
    this.#isStepAsked = true;
    if (this.phase === 'running') this.move({ glides: true });
    // Frames have stopped while it waited.
    this.emit({ type: 'step' });
    return true;
  }

  get #isStartNearCrash(): boolean {
    if (this.rules.stepwise) return false;
    if (!this.#controls.waitsForSteering || !this.isAlone || this.game.moves > 0) return false;
    const trial = this.game.fork(0);
    for (let move = 0; move < REACTION_MOVES; move++) trial.step();
    return !trial.snakes[0].alive;
  }

  get #isBlocked(): boolean {
    return !this.game.isSafe(this.match.queueOf(0).next);
  }

  /** In some modes a snake that is blocked only waits, so the move is tried on a copy. */
  get #isAboutToCrash(): boolean {
    if (!this.#isBlocked) return false;
    const trial = this.game.fork(0);
    trial.turn(this.match.queueOf(0).next);
    trial.step();
    return !trial.snakes[0].alive;
  }

  /** Whether the snake stands still in front of something, so that a turn counts at once. */
  get #isHeldUp(): boolean {
    return this.#graceUsedMs !== undefined || (this.#isBlocked && !this.#isAboutToCrash);
  }
}
