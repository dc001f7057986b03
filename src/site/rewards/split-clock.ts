import { html, nothing, type TemplateResult } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import type { TimedSplit } from '../../challenges/progress.js';
import type { SnakeGameElement } from '../../element/index.js';
import type { SplitMark } from '../../match/index.js';
import { idOfRules } from '../../storage/ids.js';
import { bestSplitOn } from '../../storage/rewards.js';
import { fill } from '../../text/index.js';
import type { Site, Texts } from '../context.js';
import { studyGame } from './facts.js';

/** As 1:07.25. */
export function formatTime(ms: number): string {
  const hundredths = Math.round(ms / 10);
  return `${Math.floor(hundredths / 6000)}:${((hundredths % 6000) / 100).toFixed(2).padStart(5, '0')}`;
}

export const nameOfMark = (mark: SplitMark, text: Texts): string =>
  mark === 'full' ? text.fullBoard : fill(text.splitFoods, { foods: mark });

function splitView({ mark, ms, bestMs }: TimedSplit, text: Texts): TemplateResult {
  const gap = bestMs === undefined ? undefined : ms - bestMs;
  const gapView =
    gap === undefined
      ? nothing
      : html`<i class=${gap < 0 ? 'ahead' : 'behind'}>${gap < 0 ? '−' : '+'}${(Math.abs(gap) / 1000).toFixed(2)}</i>`;
  return html`<span class="split"><b>${nameOfMark(mark, text)}</b> ${formatTime(ms)} ${gapView}</span>`;
}

/** The present game's splits against the player's best, and a running time if that is asked for. */
export class SplitClock {
  readonly #site: Site;
  readonly #time = createRef<HTMLElement>();
  #splits: TimedSplit[] = [];
  #reading: AbortController | undefined;

  constructor(site: Site) {
    this.#site = site;
  }

  /** Call for each game. One that goes on from a save has its earlier splits, once it has been read. */
  async begin(element: SnakeGameElement): Promise<void> {
    const { record } = element;
    this.#splits = [];
    this.#reading?.abort();
    if (record.moves === 0) return;
    const reading = new AbortController();
    this.#reading = reading;
    const onProgress = (): unknown => element.isConnected || reading.abort();
    const facts = await studyGame(record, { signal: reading.signal, onProgress }).catch(() => {});
    if (!facts || reading.signal.aborted) return;
    const earlier = facts.splits.map((split) => {
      const best = bestSplitOn(this.#site.store, idOfRules(record.rules), split.mark);
      // If this very split is the best, the time that it beat is no longer known.
      return { ...split, bestMs: best?.ms === split.ms ? undefined : best?.ms };
    });
    this.#splits.unshift(...earlier);
    if (earlier.length > 0) this.#site.requestUpdate();
  }

  add(splits: readonly TimedSplit[]): void {
    const added = splits.filter(({ mark }) => this.#splits.every((old) => old.mark !== mark));
    this.#splits.push(...added);
    if (added.length > 0) this.#site.requestUpdate();
  }

  /** Call at each move. It writes the time straight into the page, so that nothing else is rendered. */
  noteMove({ game }: SnakeGameElement): void {
    if (this.#time.value) this.#time.value.textContent = formatTime(game.elapsedMs);
  }

  /** For the header, while a person plays. */
  render(): TemplateResult | undefined {
    const { settings, text, game } = this.#site;
    const last = this.#splits.at(-1);
    if ((!last && !settings.values.clock) || game?.game.snakes.length !== 1) return undefined;
    return html`<p class="split-clock">
      ${settings.values.clock ? html`<b class="time" ${ref(this.#time)} .textContent=${formatTime(game.game.elapsedMs)}></b>` : nothing}
      ${last ? splitView(last, text) : nothing}
    </p>`;
  }

  /** For the result card. */
  renderAll(): TemplateResult | typeof nothing {
    if (this.#splits.length === 0) return nothing;
    return html`<p slot="more" class="splits">${this.#splits.map((split) => splitView(split, this.#site.text))}</p>`;
  }
}
