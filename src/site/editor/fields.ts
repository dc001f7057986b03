import { html, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { presetNames, presets } from '../../engine/index.js';
import { type Level, MAX_NAME_LENGTH } from '../../formats/level.js';
import { clamp } from '../../render/shapes.js';
import type { AllTexts } from '../all-texts.js';
import { field } from '../forms.js';
import { redraw } from '../state.js';
import { select } from '../widgets.js';
import type { Draft } from './draft.js';
import { MAX_SIDE, MIN_SIDE, resized } from './drawing.js';

/** An empty field gives nothing. Any other number is brought into range. */
function numberField(
  label: string,
  value: number | undefined,
  [min, max]: number[],
  onChange: (value?: number) => void,
  isDisabled = false,
): TemplateResult {
  const change = ({ target }: Event): void => {
    const typed = (target as HTMLInputElement).valueAsNumber;
    onChange(Number.isNaN(typed) ? undefined : clamp(Math.round(typed), min, max));
    redraw();
  };
  return field(
    label,
    html`<input type="number" min=${min} max=${max} ?disabled=${isDisabled} .value=${live(`${value ?? ''}`)} @change=${change}>`,
  );
}

/** All of a level but its map. */
export function levelFields(draft: Draft, text: AllTexts): TemplateResult {
  const {
    name,
    map,
    goal,
    preset = 'standard',
    edges = presets[preset].edges ?? 'solid',
  } = draft.level;
  const stars = draft.level.stars?.toSorted((a, b) => a - b) ?? [];
  const set = (change: Partial<Level>, gesture?: string): void =>
    draft.change({ ...draft.level, ...change }, gesture);
  const [width, height] = [map[0].length, map.length];
  const sides = [MIN_SIDE, MAX_SIDE];
  const setLimit = (index: number, moves?: number): void => {
    const limits = Object.assign([...stars], { [index]: moves }).filter(Boolean);
    set({ stars: limits.length ? limits : undefined });
  };
  // A lone limit is the one for three stars, so that is filled in first.
  const starField = (label: string, index: number): TemplateResult =>
    numberField(
      `${label} ${text.moves}`,
      stars[index],
      [1, 1e6],
      (moves) => setLimit(index, moves),
      index > stars.length,
    );
  const rename = ({ target }: Event): void =>
    set({ name: (target as HTMLInputElement).value }, 'rename');
  return html`<div class="fields">
    ${field(text.levelName, html`<input maxlength=${MAX_NAME_LENGTH} .value=${live(name)} @input=${rename}>`)}
    ${numberField(text.width, width, sides, (value = width) => set({ map: resized(map, value, height) }))}
    ${numberField(text.height, height, sides, (value = height) => set({ map: resized(map, width, value) }))}
    ${field(
      text.preset,
      select(
        text.preset,
        presetNames,
        preset,
        (value) => text[value],
        (value) => set({ preset: value }),
      ),
    )}
    ${field(
      text.edges,
      select(
        text.edges,
        ['solid', 'wrap'] as const,
        edges,
        (value) => text[value],
        (value) => set({ edges: value }),
      ),
    )}
    ${numberField(text.goal, goal, [1, 1e6], (value) => set({ goal: value }))}
    ${starField('★★★', 0)}${starField('★★', 1)}
  </div>`;
}
