// One game of a program, as someone watches or plays it: it can be paused, stepped and wound back.
import * as v from 'valibot';
import { sounds } from '../audio/sounds.js';
import type { ModeLook } from '../looks/look.js';
import { objectiveOf, resultOfGame } from '../objective/index.js';
import { ReplaySession, type Session, type SessionEvent } from '../session/index.js';
import { gameTexts, watchingTexts } from '../text/index.js';
import { crashReports, headline, modeRules } from '../text/messages.js';
import { ownTexts } from '../text/modes.js';
import { LiveSession } from './live-session.js';
import { Notes } from './notes.js';
import { MAX_LINE_LENGTH } from './printing.js';
import type { Problem } from './problem.js';
import type { Program } from './program.js';
import {
  type Command,
  type FrameRequest,
  type GameSetup,
  MAX_SOUNDS,
  type Replies,
  type Status,
  voicesSchema,
} from './protocol.js';
import { StagePicture } from './stage-picture.js';
import { now } from './time-limit.js';
import { beginTrial, isModeSetup } from './trial.js';

/** How long a frame may spend on getting to a move that has not been made yet. */
const SEEK_SLICE_MS = 100;

export class Stage {
  readonly #program: Program;
  readonly #setup: GameSetup;
  readonly #notes = new Notes();
  /** The game as far as it has got. */
  #live!: LiveSession;
  /** That game, or a replay of it while an earlier move is shown. */
  #shown!: Session;
  #picture!: StagePicture;
  #looks: readonly ModeLook[] = [];
  #problem: Problem | undefined;
  #isPlaying = false;
  #pace = 1;
  #seekTarget: number | undefined;
  #sounds: Status['sounds'] = [];

  constructor(program: Program, setup: GameSetup) {
    this.#program = program;
    this.#setup = setup;
  }

  /** Throws what the program throws as it loads. */
  async open(): Promise<void> {
    const isMode = isModeSetup(this.#setup);
    this.#listen(0);
    const trial = await beginTrial(this.#program, this.#setup);
    const watcher = {
      // A mode's hooks also run on the copies that bots try, and those must not print.
      onThinking: (move: number) => this.#listen(isMode ? undefined : move),
      onMoving: (move: number) => this.#listen(move),
      onMarks: this.#notes.mark.bind(this.#notes),
    };
    this.#live = new LiveSession(trial, watcher, this.#setup.seats.indexOf('program'));
    this.#live.subscribe((event) => this.#handle(event));
    this.#shown = this.#live;
    this.#looks = this.#program.looks;
    this.#picture = new StagePicture(this.#live);
    this.#picture.loop.setLooks(this.#looks);
  }

  /** What it printed as it loaded. */
  get printed(): Status['printed'] {
    return this.#notes.linesUpTo(0);
  }

  /** Ends the game here. What has been played can still be looked at. */
  fail(error: unknown): void {
    if (this.#problem) return;
    this.#problem = this.#program.problemOf(error);
    this.#isPlaying = false;
    this.#seekTarget = undefined;
    this.#listen(undefined);
    this.#picture.loop.setLooks([]);
    this.#live.pause();
    this.#picture.loop.wake();
  }

  frame(request: FrameRequest): Replies['frame'] {
    this.#program.beginMove();
    try {
      this.#picture.fit(this.#shown, request);
      for (const command of request.commands) this.#obey(command);
      this.#seekFurther();
      if (this.#isPlaying && this.#shown.phase === 'paused') this.#playOn();
      this.#picture.advance(request.timeMs);
      if (!this.#problem && !this.#live.askBots()) this.#picture.loop.wake();
    } catch (error) {
      this.fail(error);
    }
    const picture = this.#picture.take(this.#notes.marksAt(this.#shown.game.moves));
    return { picture, status: this.#status(request) };
  }

  /** What is printed from now on belongs to this move. With none it is dropped. */
  #listen(move: number | undefined): void {
    this.#program.beginMove();
    this.#program.onPrint =
      move === undefined ? undefined : (text) => this.#notes.print(move, text);
  }

  /** A move in which a mode has failed does not count. */
  get #lastMove(): number {
    return this.#live.isBroken ? this.#live.record.moves : this.#live.game.moves;
  }

  #obey(command: Command): void {
    switch (command.type) {
      case 'play':
        if (this.#isAtEnd) this.#seek(0);
        this.#isPlaying = true;
        this.#playOn();
        break;
      case 'pause':
        this.#pause();
        break;
      case 'seek':
      case 'step':
        this.#pause();
        this.#seek(
          command.type === 'seek'
            ? command.move
            : (this.#seekTarget ?? this.#shown.game.moves) + command.moves,
        );
        break;
      case 'pace':
        this.#pace = this.#live.pace = this.#shown.pace = command.pace;
        break;
      case 'turn':
        this.#shown.turn(command.direction, Math.max(0, this.#setup.seats.indexOf('person')));
        break;
      case 'boost':
        this.#shown.boost(command.held);
    }
    this.#picture.loop.wake();
  }

  get #isAtEnd(): boolean {
    const canGoOn = this.#live.game.status === 'playing' && !this.#problem;
    return !canGoOn && this.#shown.game.moves >= this.#lastMove;
  }

  #pause(): void {
    this.#isPlaying = false;
    this.#seekTarget = undefined;
    this.#shown.pause();
  }

  /** A replay pauses where its record ends, and the game itself goes on from there. */
  #playOn(): void {
    if (this.#isAtEnd) return;
    if (this.#shown.game.moves >= this.#lastMove) this.#show(this.#live);
    this.#shown.start(true);
  }

  #seek(move: number): void {
    if (move >= this.#lastMove && !this.#live.isBroken) {
      this.#show(this.#live);
      if (move > this.#lastMove && !this.#problem) this.#seekTarget = move;
      return;
    }
    const replay =
      this.#shown instanceof ReplaySession ? this.#shown : new ReplaySession(this.#live.record);
    replay.seek(Math.max(0, move));
    this.#show(replay);
  }

  #seekFurther(): void {
    const live = this.#live;
    const endMs = now() + SEEK_SLICE_MS;
    const first = live.game.moves;
    while (this.#seekTarget !== undefined && now() < endMs) {
      if (live.game.moves >= this.#seekTarget || live.phase === 'over')
        this.#seekTarget = undefined;
      else if (live.askBots()) live.stepOnce();
      else break;
    }
    // Otherwise the effects of all those meals would burst at once.
    if (live.game.moves > first + 1) this.#picture.loop.setSession(live);
  }

  #show(session: Session): void {
    if (session === this.#shown) return;
    this.#shown = session;
    session.pace = this.#pace;
    this.#picture.loop.setSession(session);
  }

  #handle(event: SessionEvent): void {
    if (event.type === 'error') this.fail(event.error);
    if (this.#live.isWatched || !this.#isPlaying || this.#sounds.length >= MAX_SOUNDS) return;
    const voices =
      event.type === 'moment'
        ? this.#looks.map((look) => look.sounds?.[event.kind]).find(Boolean)
        : sounds[event.type];
    if (v.is(voicesSchema, voices)) this.#sounds.push(voices);
  }

  #status(request: FrameRequest): Status {
    const { game } = this.#shown;
    const isOver = this.#isAtEnd;
    // The replay of a mode that does not repeat itself can end sooner.
    if (isOver || this.#shown.phase === 'over') this.#isPlaying = false;
    const { rule, ending } = this.#words(request);
    return {
      move: game.moves,
      lastMove: this.#lastMove,
      isRunning: this.#isPlaying,
      isOver,
      wantsFrame: this.#picture.wantsFrame || this.#isPlaying || this.#seekTarget !== undefined,
      hasBoost: game.hasBoost,
      scores: game.snakes.map(({ score }) => score),
      rule: rule.slice(0, MAX_LINE_LENGTH),
      ending: isOver && !this.#problem ? ending.slice(0, MAX_LINE_LENGTH) : '',
      problem: this.#problem,
      printed: this.#notes.linesUpTo(game.moves),
      sounds: this.#sounds.splice(0),
    };
  }

  #words({ language, names }: FrameRequest): { rule: string; ending: string } {
    const live = this.#live;
    const isWatched = live.isWatched && live.isAlone;
    const text = {
      ...gameTexts[language],
      ...(isWatched && watchingTexts(language)),
      ...ownTexts(this.#looks, language, isWatched),
    };
    live.names = names;
    const objective = objectiveOf(live.rules);
    const rules = modeRules(live, objective, text).map(({ name, hint }) =>
      hint ? `${name} · ${hint}` : name,
    );
    if (live.phase !== 'over') return { rule: rules.join('\n'), ending: '' };
    const endings = live.isAlone ? [] : crashReports(live, text);
    const result = resultOfGame(live.game, objective);
    return {
      rule: rules.join('\n'),
      ending: [headline(live, result, text), ...endings].join('\n'),
    };
  }
}
