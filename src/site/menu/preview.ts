import { html, type TemplateResult } from 'lit';
import type { SnakeGameElement } from '../../element/index.js';
import type { GameOptions } from '../../engine/index.js';
import type { Site } from '../context.js';
import { type Appearance, gamePicture, startOf } from '../pictures.js';

/** The preview begins again before its snake crowds out what it is there to show. */
const MOST_MEALS = 14;

/** A small game that bots play with the choices as they stand. With reduced motion, a picture of it. */
export function livePreview(
  { text }: Site,
  options: GameOptions,
  appearance: Appearance,
  seats: readonly string[] = ['normal'],
): TemplateResult {
  const { look, skin, fruit } = appearance;
  const restart = ({ target }: Event): void => (target as SnakeGameElement).restart();
  const onEat = (event: Event): void => {
    if ((event.target as SnakeGameElement).game.snakes[0].meals > MOST_MEALS) restart(event);
  };
  const game = matchMedia('(prefers-reduced-motion: reduce)').matches
    ? gamePicture(startOf({ ...options, players: seats.length }), appearance)
    : html`<snake-game
        inert buttons="never" .options=${options} .seats=${seats} .theme=${look} .skin=${skin} .fruit=${fruit}
        @snake-over=${restart} @snake-eat=${onEat}
      ></snake-game>`;
  return html`<div class="preview" data-look=${look} role="img" aria-label=${text.preview}>${game}</div>`;
}
