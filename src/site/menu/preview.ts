import { html, type TemplateResult } from 'lit';
import { type GameOptions, type GameView, resolveRules } from '../../engine/index.js';
import { unpackRecord } from '../../formats/record.js';
import type { GameRecord } from '../../match/index.js';
import type { Site } from '../context.js';
import { type Appearance, gamePicture } from '../pictures.js';
import previews from './previews.json' with { type: 'json' };

export type PreviewName = keyof typeof previews;

const records = new Map<PreviewName, GameRecord>();

/** A short game by a bot. `npm run previews` records them. */
export function previewRecord(name: PreviewName): GameRecord {
  const { options, ...packed } = previews[name];
  const record =
    records.get(name) ?? unpackRecord({ ...packed, rules: resolveRules(options as GameOptions) });
  records.set(name, record);
  return record;
}

/** Shows the choices as they stand, above them. */
export function preview(
  { text }: Site,
  game: GameView | GameRecord,
  appearance: Appearance,
): TemplateResult {
  return html`<div class="preview" data-look=${appearance.look} role="img" aria-label=${text.preview}>${gamePicture(game, appearance)}</div>`;
}
