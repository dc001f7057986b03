import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { findClash, type ModeName, modeNames, presetNames, presets } from '../../engine/index.js';
import { type Level, MAX_NAME_LENGTH } from '../../formats/level.js';
import { fill } from '../../text/index.js';
import type { Texts } from '../context.js';
import { choiceField, field } from '../controls.js';
import { gamePicture, sampleGame } from '../pictures.js';
import type { Draft } from './draft.js';
import { MAX_SIDE, MIN_SIDE, resized } from './drawing.js';

/** From the limit for three stars down. */
const starFields = ['★★★', '★★', '★'] as const;

type NumberField = 'width' | 'height' | 'goal' | (typeof starFields)[number];

const MAX_COUNT = 1_000_000;

/** What the editor has fields for, and the seed, which it never changes. */
const shownOptions = [
  'format',
  'name',
  'map',
  'preset',
  'edges',
  'goal',
  'stars',
  'seed',
  ...modeNames,
];

const isSide = (name: NumberField): name is 'width' | 'height' =>
  name === 'width' || name === 'height';

const rangeOf = (name: NumberField): [min: number, max: number] =>
  isSide(name) ? [MIN_SIDE, MAX_SIDE] : [1, MAX_COUNT];

/**
 * All of a level but its map. A number goes into the level as it is typed. One that makes no sense
 * stays in its field as a `problem`, and is never changed into another.
 */
export class LevelForm {
  readonly #draft: Draft;
  /** The numbers that are being typed, or that make no sense. `undefined` is an empty field. */
  readonly #typed = new Map<NumberField, { text: string; value: number | undefined }>();
  /** All typing in one stay in a field is one step to undo. */
  #gesture = {};

  constructor(draft: Draft) {
    this.#draft = draft;
  }

  /** Call when another level has taken the place of the one that was typed into. */
  reset(): void {
    this.#typed.clear();
  }

  problem(text: Texts): string | undefined {
    const outOfRange = [...this.#typed.keys()].find((name) => !this.#isInRange(name));
    if (outOfRange) {
      const [min, max] = rangeOf(outOfRange);
      return fill(text.badNumber, { name: labelOf(outOfRange, text), min, max });
    }
    return this.#stars ? undefined : text.starOrder;
  }

  type(name: NumberField, text: string, value: number | undefined): void {
    this.#typed.set(name, { text, value });
    // From the level as it was before this stay, so that the 2 of 20 crops nothing for good.
    const before = this.#draft.levelBefore(this.#gesture);
    this.#draft.change({ ...before, ...this.#changeFor(name, before) }, this.#gesture);
  }

  /** Call when the focus leaves a field. */
  leave(): void {
    this.#gesture = {};
    for (const name of this.#typed.keys()) {
      const isStar = !isSide(name) && name !== 'goal';
      if (isStar ? this.#stars : this.#isInRange(name)) this.#typed.delete(name);
    }
  }

  render(text: Texts, onChange: () => void): TemplateResult {
    const { level } = this.#draft;
    const { name, preset = 'standard', edges = presets[preset].edges ?? 'solid' } = level;
    const set = (change: Partial<Level>, gesture?: object): void =>
      this.#draft.change({ ...this.#draft.level, ...change }, gesture);
    const rename = ({ target }: Event): void =>
      set({ name: (target as HTMLInputElement).value }, this.#gesture);
    const number = (field: NumberField): TemplateResult => this.#numberField(field, text, onChange);
    const modeChip = (mode: ModeName): TemplateResult => html`<button
      aria-pressed=${level[mode] === true} title=${text[`${mode}Hint`]} ?disabled=${!level[mode] && findClash(mode, level) !== undefined}
      @click=${() => set({ [mode]: level[mode] ? undefined : true })}
    >${text[mode]}</button>`;
    const hasThirdLimit = this.#valueOf('★') !== undefined || this.#typed.has('★');
    const others = Object.entries(level).filter(
      ([key, value]) => value !== undefined && !shownOptions.includes(key),
    );
    const onLeave = (): void => {
      this.leave();
      onChange();
    };
    return html`<div class="fields" @focusout=${onLeave}>
        ${field(text.levelName, html`<input maxlength=${MAX_NAME_LENGTH} .value=${live(name)} @input=${rename}>`)}
        ${number('width')}${number('height')}
        ${choiceField('pictures', { label: text.preset, values: presetNames, chosen: preset, nameOf: (value) => text[value], pictureOf: (look) => gamePicture(sampleGame, { look }), onChange: (value) => set({ preset: value }) })}
        ${choiceField('segments', { label: text.edges, values: ['solid', 'wrap'] as const, chosen: edges, nameOf: (value) => text[value], onChange: (value) => set({ edges: value }) })}
        ${number('goal')}${number('★★★')}${number('★★')}${hasThirdLimit ? number('★') : nothing}
        <div class="choice-field">
          <span aria-hidden="true">${text.modes}</span>
          <div class="mode-chips" role="group" aria-label=${text.modes}>${modeNames.map(modeChip)}</div>
        </div>
      </div>
      ${others.length > 0 ? html`<p>${fill(text.otherOptions, { names: others.map(([key]) => key).join(', ') })}</p>` : nothing}`;
  }

  #numberField(name: NumberField, text: Texts, onChange: () => void): TemplateResult {
    const [min, max] = rangeOf(name);
    const onInput = ({ target }: Event): void => {
      const { value, valueAsNumber, validity } = target as HTMLInputElement;
      this.type(name, value, value === '' && !validity.badInput ? undefined : valueAsNumber);
      onChange();
    };
    const shown = this.#typed.get(name)?.text ?? `${this.#valueOf(name) ?? ''}`;
    return field(
      labelOf(name, text),
      html`<input type="number" min=${min} max=${max} aria-invalid=${!this.#isInRange(name)} .value=${live(shown)} @input=${onInput}>`,
    );
  }

  /** As the screen shows it. */
  #valueOf(name: NumberField): number | undefined {
    if (this.#typed.has(name)) return this.#typed.get(name)?.value;
    const { map, goal, stars = [] } = this.#draft.level;
    if (isSide(name)) return name === 'width' ? map[0].length : map.length;
    return name === 'goal' ? goal : [...stars].sort((a, b) => a - b)[starFields.indexOf(name)];
  }

  #isInRange(name: NumberField): boolean {
    const value = this.#valueOf(name);
    const [min, max] = rangeOf(name);
    if (!this.#typed.has(name)) return true;
    return value === undefined
      ? !isSide(name)
      : Number.isInteger(value) && value >= min && value <= max;
  }

  /** The limits on the screen, unless one is missing before another or lower than it. */
  get #stars(): number[] | undefined {
    const limits = starFields.map((name) => this.#valueOf(name));
    while (limits.length > 0 && limits.at(-1) === undefined) limits.pop();
    const isValid = (limit: number | undefined, index: number): limit is number =>
      limit !== undefined &&
      this.#isInRange(starFields[index]) &&
      limit >= (limits[index - 1] ?? 0);
    return limits.every(isValid) ? limits : undefined;
  }

  #changeFor(name: NumberField, { map }: Level): Partial<Level> {
    const value = this.#valueOf(name);
    if (!this.#isInRange(name)) return {};
    if (name === 'width') return { map: resized(map, value as number, map.length) };
    if (name === 'height') return { map: resized(map, map[0].length, value as number) };
    if (name === 'goal') return { goal: value };
    const stars = this.#stars;
    return stars ? { stars: stars.length > 0 ? stars : undefined } : {};
  }
}

function labelOf(name: NumberField, text: Texts): string {
  return isSide(name) || name === 'goal' ? text[name] : `${name} ${text.moves}`;
}
