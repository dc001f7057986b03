import { html, nothing, type TemplateResult } from 'lit';
import { directions } from '../../engine/index.js';
import type { Intent } from '../../input/intent.js';
import { nextAction } from '../../text/messages.js';
import { type IconName, icon, toggleIcon, type View } from './view.js';

/** Buttons that were not asked for fade while a player swipes. */
const isResting = ({ buttons, session, isSwiping }: View): boolean =>
  buttons === 'auto' && session.phase === 'running' && isSwiping;

/**
 * It acts when the finger lands, not when it lifts. While the player is swiping, an arrow waits to
 * see whether the touch is a tap. Keyboards have their own keys, so Tab skips it.
 */
function padButton(
  view: View,
  name: string,
  label: string,
  iconName: IconName,
  intent: Intent,
): TemplateResult {
  const { onPress } = view;
  const waitsForTap = isResting(view) && intent.type === 'turn';
  const onDown = (event: PointerEvent): void => {
    if (waitsForTap) return;
    event.preventDefault();
    // So that the button hears of the release wherever the pointer has gone.
    if (intent.type === 'boost')
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
    onPress(intent);
  };
  const onRelease = (): void => {
    if (intent.type === 'boost') onPress({ type: 'boost', held: false });
  };
  // A screen reader clicks with no pointer.
  const onClick = ({ detail }: MouseEvent): void => {
    if (detail === 0 || waitsForTap) onPress(intent);
    if (detail === 0 && view.session.game.hasBoost) onRelease();
  };
  return html`<button
    class="button ${name}" part="button ${name}" tabindex="-1" aria-label=${label} title=${label}
    @pointerdown=${onDown} @lostpointercapture=${onRelease} @click=${onClick}
  >${icon(iconName)}</button>`;
}

/** The direction, start and boost buttons. */
export function pad(view: View): TemplateResult {
  const { session, controls, text, isRelative } = view;
  const sides = session.rules.stepwise
    ? (['left', 'up', 'right'] as const)
    : (['left', 'right'] as const);
  const arrows = (isRelative ? sides : directions).map((direction) =>
    padButton(view, direction, text[direction], 'arrow', { type: 'turn', direction, source: 0 }),
  );
  const start = padButton(view, 'start', nextAction(session, text), toggleIcon(session), {
    type: 'toggle',
  });
  const boost = padButton(view, 'boost', text.boost, 'boost', { type: 'boost', held: true });
  return html`<div
    class="pad ${isResting(view) ? 'resting' : ''}" part="pad"
    @contextmenu=${(event: Event) => event.preventDefault()}
  >
    <slot name="pad">
      <div class="cross" part="cross">${arrows}</div>
      ${controls.buttons ? start : nothing}
      ${controls.boost || session.game.hasBoost ? boost : nothing}
    </slot>
  </div>`;
}

/** On the board, for a touch screen that shows no direction buttons. */
export function dashButton(view: View): unknown {
  const { session, text } = view;
  if (!session.game.hasBoost || !session.isSteered) return nothing;
  return padButton(view, 'dash', text.dashButton, 'boost', { type: 'boost', held: true });
}

/** Shows people who share a touch screen where each one swipes. `touchZone` is the rule. */
export function touchZones({ session: { people } }: View): TemplateResult | typeof nothing {
  if (people.length < 2) return nothing;
  const hasCorners = people.length > 2;
  const zones = ['first', 'second', 'third', 'fourth']
    .slice(0, people.length)
    .map(
      (area, index) =>
        html`<i .style=${hasCorners ? `grid-area:${area}` : ''}>${people[index] + 1}</i>`,
    );
  return html`<div class="zones ${hasCorners ? 'corners' : ''}" aria-hidden="true">${zones}</div>`;
}
