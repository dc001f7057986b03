// The board beside the code, its controls, and what the program printed.

import { html, nothing, render, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { type IconNode, Pause, Play, StepBack, StepForward } from 'lucide';
import { playSound, setSoundInUse } from '../../audio/sound.js';
import { createCanvas } from '../../element/board-controller.js';
import type { Direction, GameOptions } from '../../engine/index.js';
import type { Intent } from '../../input/intent.js';
import { listenToKeys } from '../../input/keyboard.js';
import { listenToSwipes } from '../../input/swipe.js';
import { fill } from '../../text/index.js';
import type { Problem } from '../../workshop/problem.js';
import type { Command, GameSetup, Seat } from '../../workshop/protocol.js';
import type { Site } from '../context.js';
import { iconButton } from '../controls.js';
import { paceChooser } from '../pages/game.js';
import { darkScheme, gamePicture, startOf } from '../pictures.js';
import { GameRun } from './game-run.js';
import type { Sandbox } from './sandbox.js';
import { workshopTexts } from './words.js';

const PACES = [0.25, 1, 4, 16, 64];
const MAX_PICTURE_SIZE = 1000;

const part = (className: string): HTMLElement =>
  Object.assign(document.createElement('div'), { className });

interface Owner {
  nameOf(seat: Seat): string;
  onProblem(problem: Problem): void;
  onPlayAgain(): void;
}

/** It renders by itself, since it changes with every move. */
export class GamePanel {
  readonly element = part('game-panel');
  readonly output = part('printed');
  readonly #site: Site;
  readonly #owner: Owner;
  readonly #board = Object.assign(part('workshop-board'), { tabIndex: 0, role: 'group' });
  readonly #canvas = createCanvas(0, 0);
  #run: GameRun | undefined;
  #options: GameOptions = {};
  #pace = 1;
  #lastLine: unknown;

  constructor(site: Site, owner: Owner, signal: AbortSignal) {
    this.#site = site;
    this.#owner = owner;
    const keys = {
      bindings: () => site.settings.keyBindings,
      // A person's turns count wherever the focus is, as after the menu. Fields keep their keys.
      isWanted: ({ type }: Intent) =>
        document.activeElement === this.#board
          ? ['turn', 'toggle', 'boost', 'pause'].includes(type)
          : type === 'turn' && this.#isSteered && this.#run?.status?.isOver === false,
      onIntent: (intent: Intent) => this.#act(intent),
    };
    listenToKeys(window, keys, signal);
    listenToSwipes(
      this.#board,
      () => this.#isSteered,
      (direction) => this.#act({ type: 'turn', direction, source: 0 }),
      signal,
    );
    const redraw = (): void => this.#run?.redraw();
    addEventListener('resize', redraw, { signal });
    darkScheme().addEventListener('change', redraw, { signal });
    this.#board.addEventListener('blur', ({ relatedTarget }) => {
      // Without the keys, a person's snake would only crash.
      if (this.#isSteered && !this.element.contains(relatedTarget as Node))
        this.#send({ type: 'pause' });
    });
    signal.addEventListener('abort', () => this.stop());
  }

  /** Plays the game, or with `move` shows that move of it. */
  run(sandbox: Sandbox, code: string, setup: GameSetup, move?: number): void {
    this.stop();
    this.#run = new GameRun(sandbox, code, setup, {
      appearance: () => ({
        size: Math.min(
          MAX_PICTURE_SIZE,
          Math.max(100, Math.round(this.#board.clientWidth * devicePixelRatio)),
        ),
        isDark: darkScheme().matches,
        reducedMotion: matchMedia('(prefers-reduced-motion: reduce)').matches,
        language: this.#site.language,
        names: setup.seats.map((seat) => this.#owner.nameOf(seat)),
      }),
      onFrame: (picture) => this.#show(picture),
      onProblem: (problem) => this.#owner.onProblem(problem),
    });
    if (this.#isSteered) this.#pace = 1;
    this.#send({ type: 'pace', pace: this.#pace });
    this.#send(move === undefined ? { type: 'play' } : { type: 'seek', move });
    this.#offerKeys();
  }

  stop(): void {
    this.#run?.close();
    this.#run = undefined;
    setSoundInUse(this, false);
  }

  /** `options` are those of the board that is shown before a run. */
  render(options = this.#options): void {
    this.#options = options;
    const text = workshopTexts(this.#site);
    const status = this.#run?.status;
    const scores = (status?.scores ?? []).map((score, player, all) => {
      const name = all.length > 1 ? this.#nameOfPlayer(player) : this.#site.text.score;
      return html`<span data-player=${all.length > 1 ? player : nothing}><span>${name}</span> <b>${score}</b></span>`;
    });
    this.#board.ariaLabel = text.board;
    this.#board.classList.toggle('steered', this.#isSteered);
    render(
      status ? this.#canvas : gamePicture(startOf(options), { look: 'standard' }),
      this.#board,
    );
    render(
      html`<p class="score-line">${scores}<span class="move">${status ? fill(text.moveNumber, { move: status.move }) : text.pressRun}</span></p>
        <p class="rule">${status?.rule}</p>
        ${this.#board}
        ${this.#renderControls()}
        <p class="ending" role="status">${status?.ending}</p>
        <p class="steer-hint">${status && this.#isSteered ? text.steerHint : nothing}</p>`,
      this.element,
    );
    this.#renderOutput();
  }

  /** Whether a game is under way, or has the keys. */
  get isInUse(): boolean {
    return this.#run?.status?.isRunning === true || document.activeElement === this.#board;
  }

  get #isSteered(): boolean {
    return this.#run?.setup.seats.includes('person') === true;
  }

  #nameOfPlayer(player: number): string {
    const seat = this.#run?.setup.seats[player];
    return seat ? this.#owner.nameOf(seat) : fill(this.#site.text.snake, { number: player + 1 });
  }

  #offerKeys(): void {
    if (!this.#isSteered) return;
    this.#board.focus({ preventScroll: true });
    setSoundInUse(this, this.#site.settings.values.sound);
  }

  #send(command: Command): void {
    this.#run?.send(command);
  }

  /** At the end, someone who watched sees the game again, and someone who played gets a new one. */
  #toggle(): void {
    if (this.#isSteered && this.#run?.status?.isOver) {
      this.#owner.onPlayAgain();
      return;
    }
    this.#send({ type: this.#run?.status?.isRunning ? 'pause' : 'play' });
    this.#offerKeys();
  }

  /** While someone only watches, left and right step through the game. */
  #act(intent: Intent): void {
    if (intent.type === 'toggle') this.#toggle();
    else if (intent.type === 'pause') this.#send({ type: 'pause' });
    else if (intent.type === 'boost') this.#send(intent);
    else if (intent.type !== 'turn') return;
    else if (this.#isSteered) this.#steer(intent.direction);
    else if (intent.direction === 'left') this.#send({ type: 'step', moves: -1 });
    else if (intent.direction === 'right') this.#send({ type: 'step', moves: 1 });
  }

  /** It also resumes a game that was paused where it had got to. */
  #steer(direction: Direction): void {
    const status = this.#run?.status;
    if (status && !status.isRunning && !status.isOver && status.move === status.lastMove)
      this.#toggle();
    this.#send({ type: 'turn', direction });
  }

  #show(picture: ImageBitmap | undefined): void {
    const { sounds = [], isRunning } = this.#run?.status ?? {};
    if (picture) {
      if (this.#canvas.width !== picture.width || this.#canvas.height !== picture.height)
        Object.assign(this.#canvas, { width: picture.width, height: picture.height });
      this.#canvas.getContext('bitmaprenderer')?.transferFromImageBitmap(picture);
    }
    if (this.#site.settings.values.sound) for (const voices of sounds) playSound(voices);
    if (!isRunning) setSoundInUse(this, false);
    this.render();
  }

  #renderControls(): TemplateResult {
    const site = this.#site;
    const text = workshopTexts(site);
    const status = this.#run?.status;
    const button = (label: string, node: IconNode, onClick: () => void): TemplateResult =>
      iconButton(label, node, onClick, { isDisabled: !status });
    const slide = ({ target }: Event): void =>
      this.#send({ type: 'seek', move: (target as HTMLInputElement).valueAsNumber });
    const choosePace = (pace: number): void => {
      this.#pace = pace;
      this.#send({ type: 'pace', pace });
      this.#offerKeys();
    };
    const boost =
      (held: boolean) =>
      (event: Event): void => {
        event.preventDefault();
        this.#send({ type: 'boost', held });
      };
    return html`<div class="playback">
        ${button(site.text.moveBack, StepBack, () => this.#send({ type: 'step', moves: -1 }))}
        ${button(status?.isRunning ? site.text.pause : text.play, status?.isRunning ? Pause : Play, () => this.#toggle())}
        ${button(site.text.oneMove, StepForward, () => this.#send({ type: 'step', moves: 1 }))}
        <input type="range" max=${status?.lastMove ?? 0} .value=${live(`${status?.move ?? 0}`)} ?disabled=${!status} aria-label=${site.text.moves} @input=${slide}>
        ${status?.hasBoost && this.#isSteered ? html`<button @pointerdown=${boost(true)} @pointerup=${boost(false)} @pointerleave=${boost(false)}>${site.text.boost}</button>` : nothing}
      </div>
      ${paceChooser(site, PACES, this.#pace, choosePace)}`;
  }

  #renderOutput(): void {
    const text = workshopTexts(this.#site);
    const { printed = [], status } = this.#run ?? {};
    const lastLine = JSON.stringify([printed.length, printed.at(-1), status?.move, text.printed]);
    if (lastLine === this.#lastLine) return;
    this.#lastLine = lastLine;
    const lines = printed.map(
      ({ move, text: line }) =>
        html`<li class=${move === status?.move ? 'now' : nothing}><small>${move}</small><span>${line}</span></li>`,
    );
    render(
      html`<h2 id="printed-title">${text.printed}</h2>
        <div tabindex="0" role="group" aria-labelledby="printed-title">
          ${lines.length > 0 ? html`<ol translate="no">${lines}</ol>` : html`<p>${text.nothingPrinted}</p>`}
        </div>`,
      this.output,
    );
  }
}
