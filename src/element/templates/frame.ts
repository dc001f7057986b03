import { type CSSResult, html, nothing, type TemplateResult, unsafeCSS } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { keyed } from 'lit/directives/keyed.js';
import { isCrowd } from '../../render/index.js';
import { announcement, canBeDescribed } from '../announcements.js';
import { colorNames } from '../colors.js';
import frameCss from './frame.css?inline';
import { hud } from './hud.js';
import layoutCss from './layout.css?inline';
import modesCss from './modes.css?inline';
import { modeChips, rulesOf, rulesSheet } from './modes.js';
import overlayCss from './overlay.css?inline';
import { overlay, startCard, steeringHint } from './overlay.js';
import padCss from './pad.css?inline';
import { dashButton, pad, touchZones } from './pad.js';
import versusCss from './versus.css?inline';
import type { View } from './view.js';

export const styles: CSSResult[] = [
  frameCss,
  overlayCss,
  modesCss,
  padCss,
  versusCss,
  layoutCss,
].map(unsafeCSS);

/** A node of its own makes a screen reader say words that it has said before. */
function liveRegion(view: View): TemplateResult {
  const words = announcement(view);
  return html`<p class="announcement" role="status">${keyed(`${view.presses} ${words}`, html`<span>${words}</span>`)}</p>`;
}

/** For a screen reader on a touch screen, which has no key for it. */
function describeButton({ session, text, onPress }: View): unknown {
  if (!canBeDescribed(session)) return nothing;
  return html`<button class="describe" tabindex="-1" @click=${() => onPress({ type: 'describe' })}>${text.describe}</button>`;
}

function howTo({ session: { rules, game }, text }: View): string {
  if (rules.stepwise) return text.howToStep;
  return game.hasBoost ? text.howToWithDash : text.howTo;
}

/** The element's whole shadow tree. `BoardController` paints its canvases. */
export function frame(view: View): TemplateResult {
  const { session, text } = view;
  const modes = rulesOf(view);
  const classes = {
    [session.phase]: true,
    [session.game.status]: true,
    [view.ownsPage ? 'page' : 'guest']: true,
    loading: view.isLoading,
    watched: session.isWatched,
    steered: session.isSteered,
    relative: view.isRelative,
    stepwise: session.rules.stepwise === true,
    shared: session.people.length > 1,
    crowded: session.game.snakes.length > 4 && !isCrowd(session.game),
    crowd: isCrowd(session.game),
  };
  return html`
    <svg class="sizer" width="480" height="540" viewBox="0 0 8 9" aria-hidden="true"></svg>
    <div class="content">
      <canvas class="backdrop" part="backdrop" ?hidden=${!view.hasBackdrop}></canvas>
      <div
        class="frame ${classMap(classes)}" part="frame" tabindex="0" role="application"
        lang=${view.language} aria-label=${text.name} aria-description=${howTo(view)}
      >
        ${hud(view)}
        ${modeChips(view, modes)}
        <div class="stage">
          <div class="board-area">
            <div class="board" part="board"><canvas></canvas><canvas></canvas>${overlay(view, modes)}${steeringHint(view)}</div>
            ${view.crowd?.render(view, modes)}${dashButton(view)}
          </div>
          <div class="below"><slot name="info" class="info"></slot>${startCard(view, modes)}</div>
          <slot name="notice" class="notice"></slot>
          <slot name="dock" class="dock"></slot>
        </div>
        ${touchZones(view)}
        ${pad(view)}
        ${rulesSheet(view, modes)}
        ${describeButton(view)}${liveRegion(view)}
      </div>
    </div>
    <div class="probes">${colorNames.map(() => html`<i></i>`)}<i></i></div>
  `;
}
