import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { presetNames, presets } from '../../engine/index.js';
import { type Level, MAX_NAME_LENGTH } from '../../formats/level.js';
import type { Site } from '../context.js';
import { field, selectField } from '../controls.js';
import type { Draft } from './draft.js';
import { clamp, MAX_SIDE, MIN_SIDE, resized } from './drawing.js';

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
  };
  return field(
    label,
    html`<input type="number" min=${min} max=${max} ?disabled=${isDisabled} .value=${live(`${value ?? ''}`)} @change=${change}>`,
  );
}

/** All of a level but its map. */
export function levelFields(site: Site, draft: Draft): TemplateResult {
  const { text } = site;
  const {
    name,
    map,
    goal,
    preset = 'standard',
    edges = presets[preset].edges ?? 'solid',
  } = draft.level;
  const stars = draft.level.stars?.toSorted((a, b) => a - b) ?? [];
  const set = (change: Partial<Level>, gesture?: string): void => {
    draft.change({ ...draft.level, ...change }, gesture);
    // Even with no change, a field may hold what was typed in place of what was taken.
    site.requestUpdate();
  };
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
  const presetField = selectField({
    label: text.preset,
    values: presetNames,
    chosen: preset,
    nameOf: (value) => text[value],
    onChange: (value) => set({ preset: value }),
  });
  const edgesField = selectField({
    label: text.edges,
    values: ['solid', 'wrap'] as const,
    chosen: edges,
    nameOf: (value) => text[value],
    onChange: (value) => set({ edges: value }),
  });
  return html`<div class="fields">
    ${field(text.levelName, html`<input maxlength=${MAX_NAME_LENGTH} .value=${live(name)} @input=${rename}>`)}
    ${numberField(text.width, width, sides, (value = width) => set({ map: resized(map, value, height) }))}
    ${numberField(text.height, height, sides, (value = height) => set({ map: resized(map, width, value) }))}
    ${presetField}${edgesField}
    ${numberField(text.goal, goal, [1, 1e6], (value) => set({ goal: value }))}
    ${starField('★★★', 0)}${starField('★★', 1)}
  </div>`;
}
