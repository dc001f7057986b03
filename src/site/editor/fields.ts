import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import {
  findClash,
  type ModeName,
  matchMode,
  modeNames,
  presetNames,
  presets,
} from '../../engine/index.js';
import { type Level, MAX_NAME_LENGTH, rivalNames } from '../../formats/level.js';
import { fill } from '../../text/index.js';
import type { Texts } from '../context.js';
import { choiceField, field } from '../controls.js';
import { gamePicture, sampleGame } from '../pictures.js';
import type { Draft } from './draft.js';
import { MAX_SIDE, MIN_SIDE, resized } from './drawing.js';
import {
  foodsOf,
  type Numbers,
  numbersOf,
  objectiveKindOf,
  objectiveKinds,
  withFoods,
  withMap,
  withObjective,
} from './objectives.js';

/** From the limit for three stars down. */
const starFields = ['★★★', '★★', '★'] as const;

type NumberField = 'width' | 'height' | 'goal' | 'seconds' | (typeof starFields)[number];

const MAX_COUNT = 1_000_000;

/** What the editor has fields for, and the seed, which it never changes. */
const shownOptions = [
  'format',
  'name',
  'map',
  'preset',
  'edges',
  'goal',
  'escapeAfter',
  'timeLimitMs',
  'rivals',
  'stars',
  'starScores',
  'seed',
  ...modeNames,
];

const isSide = (name: NumberField): name is 'width' | 'height' =>
  name === 'width' || name === 'height';

const isStar = (name: NumberField): name is (typeof starFields)[number] => name.startsWith('★');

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
  /** So that a look at another objective costs nothing that was typed. */
  #numbers: Numbers = {};

  constructor(draft: Draft) {
    this.#draft = draft;
  }

  /** Call when another level has taken the place of the one that was typed into. */
  reset(): void {
    this.#typed.clear();
    this.#numbers = {};
  }

  problem(text: Texts): string | undefined {
    const outOfRange = [...this.#typed.keys()].find((name) => !this.#isInRange(name));
    if (outOfRange) {
      const [min, max] = rangeOf(outOfRange);
      return fill(text.badNumber, { name: this.#labelOf(outOfRange, text), min, max });
    }
    if (this.#stars) return undefined;
    return this.#isByScore ? text.starScoreOrder : text.starOrder;
  }

  type(name: NumberField, text: string, value: number | undefined): void {
    this.#typed.set(name, { text, value });
    // From the level as it was before this stay, so that the 2 of 20 crops nothing for good.
    const before = this.#draft.levelBefore(this.#gesture);
    this.#draft.change(this.#withTyped(name, before), this.#gesture);
  }

  /** Call when the focus leaves a field. */
  leave(): void {
    this.#gesture = {};
    for (const name of this.#typed.keys()) {
      if (isStar(name) ? this.#stars : this.#isInRange(name)) this.#typed.delete(name);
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
    const offValue = (mode: ModeName): false | undefined =>
      mode === matchMode && level.rivals ? false : undefined;
    const modeChip = (mode: ModeName): TemplateResult => html`<button
      aria-pressed=${level[mode] === true} title=${text[`${mode}Hint`]} ?disabled=${!level[mode] && findClash(mode, level) !== undefined}
      @click=${() => set({ [mode]: level[mode] ? offValue(mode) : true })}
    >${text[mode]}</button>`;
    const clashNote = (mode: ModeName): unknown => {
      const other = modeNames.find((one) => !level[mode] && one === findClash(mode, level));
      return other
        ? html`<small>${fill(text.cannotJoin, { name: text[mode], other: text[other] })}</small>`
        : nothing;
    };
    const hasThirdLimit = this.#valueOf('★') !== undefined || this.#typed.has('★');
    const others = Object.entries(level).filter(
      ([key, value]) => value !== undefined && !shownOptions.includes(key),
    );
    const onLeave = (): void => {
      this.leave();
      onChange();
    };
    return html`<div class="fields" @focusout=${onLeave}>
        ${field(text.levelName, html`<input class="text-input" maxlength=${MAX_NAME_LENGTH} .value=${live(name)} @input=${rename}>`)}
        ${number('width')}${number('height')}
        ${choiceField('pictures', { label: text.preset, values: presetNames, chosen: preset, nameOf: (value) => text[value], pictureOf: (look) => gamePicture(sampleGame, { look }), onChange: (value) => set({ preset: value }) })}
        ${choiceField('segments', { label: text.edges, values: ['solid', 'wrap'] as const, chosen: edges, nameOf: (value) => text[value], onChange: (value) => set({ edges: value }) })}
        ${this.#objectiveFields(text, onChange)}${number('★★★')}${number('★★')}${hasThirdLimit ? number('★') : nothing}
        <div class="choice-field">
          <span aria-hidden="true">${text.modes}</span>
          <div class="mode-chips" role="group" aria-label=${text.modes}>${modeNames.map(modeChip)}</div>
          ${modeNames.map(clashNote)}
        </div>
      </div>
      ${others.length > 0 ? html`<p>${fill(text.otherOptions, { names: others.map(([key]) => key).join(', ') })}</p>` : nothing}`;
  }

  #objectiveFields(text: Texts, onChange: () => void): unknown[] {
    const draft = this.#draft;
    const kind = objectiveKindOf(draft.level);
    const objective = choiceField('segments', {
      label: text.objective,
      values: objectiveKinds,
      chosen: kind,
      nameOf: (value) => text[`${value}Objective`],
      onChange: (value) => {
        this.#typed.clear();
        this.#numbers = numbersOf(draft.level, this.#numbers);
        draft.change(withObjective(draft.level, value, this.#numbers));
      },
    });
    const rival = choiceField('segments', {
      label: text.rivalBot,
      values: rivalNames,
      chosen: draft.level.rivals?.[0],
      nameOf: (value) => text[`${value}Seat`],
      onChange: (value) =>
        draft.change({ ...draft.level, rivals: draft.level.rivals?.map(() => value) }),
    });
    const count = this.#numberField(kind === 'survive' ? 'seconds' : 'goal', text, onChange);
    return [objective, kind === 'rival' ? rival : nothing, count];
  }

  get #isByScore(): boolean {
    const { level } = this.#draft;
    return objectiveKindOf(level) === 'survive' || level.starScores !== undefined;
  }

  #labelOf(name: NumberField, text: Texts): string {
    if (isStar(name)) return `${name} ${this.#isByScore ? text.score : text.moves}`;
    return name === 'seconds' ? text.secondsToLast : text[name];
  }

  #numberField(name: NumberField, text: Texts, onChange: () => void): TemplateResult {
    const [min, max] = rangeOf(name);
    const onInput = ({ target }: Event): void => {
      const { value, valueAsNumber, validity } = target as HTMLInputElement;
      this.type(name, value, value === '' && !validity.badInput ? undefined : valueAsNumber);
      onChange();
    };
    const shown = this.#typed.get(name)?.text ?? `${this.#valueOf(name) ?? ''}`;
    const whenEmpty = objectiveKindOf(this.#draft.level) === 'exit' ? '0' : text.allFoods;
    return field(
      this.#labelOf(name, text),
      html`<input class="text-input" type="number" min=${min} max=${max} placeholder=${name === 'goal' ? whenEmpty : nothing}
        aria-invalid=${!this.#isInRange(name)} .value=${live(shown)} @input=${onInput}>`,
    );
  }

  /** As the screen shows it. */
  #valueOf(name: NumberField): number | undefined {
    if (this.#typed.has(name)) return this.#typed.get(name)?.value;
    const { level } = this.#draft;
    const { map, timeLimitMs = 0, stars = [], starScores = [] } = level;
    if (isSide(name)) return name === 'width' ? map[0].length : map.length;
    if (name === 'goal') return foodsOf(level);
    if (name === 'seconds') return timeLimitMs / 1000;
    const limits = this.#isByScore
      ? [...starScores].sort((a, b) => b - a)
      : [...stars].sort((a, b) => a - b);
    return limits[starFields.indexOf(name)];
  }

  #isInRange(name: NumberField): boolean {
    const value = this.#valueOf(name);
    const [min, max] = rangeOf(name);
    if (!this.#typed.has(name)) return true;
    return value === undefined
      ? name === 'goal' || isStar(name)
      : Number.isInteger(value) && value >= min && value <= max;
  }

  /** The limits on the screen, unless one is missing before another or harder than it. */
  get #stars(): number[] | undefined {
    const limits = starFields.map((name) => this.#valueOf(name));
    while (limits.length > 0 && limits.at(-1) === undefined) limits.pop();
    const isValid = (limit: number | undefined, index: number): limit is number =>
      limit !== undefined &&
      this.#isInRange(starFields[index]) &&
      (this.#isByScore ? -1 : 1) * (limit - (limits[index - 1] ?? limit)) >= 0;
    return limits.every(isValid) ? limits : undefined;
  }

  #withTyped(name: NumberField, level: Level): Level {
    const value = this.#valueOf(name);
    const { map } = level;
    if (!this.#isInRange(name)) return level;
    if (name === 'width') return withMap(level, resized(map, value as number, map.length));
    if (name === 'height') return withMap(level, resized(map, map[0].length, value as number));
    if (name === 'goal') return withFoods(level, value);
    if (name === 'seconds') return { ...level, timeLimitMs: (value as number) * 1000 };
    const limits = this.#stars;
    if (!limits) return level;
    return {
      ...level,
      [this.#isByScore ? 'starScores' : 'stars']: limits.length > 0 ? limits : undefined,
    };
  }
}
