import { html, nothing, type TemplateResult } from 'lit';
import { directions } from '../../engine/index.js';
import type { Intent } from '../../input/intent.js';
import { nextAction } from '../../text/messages.js';
import { type IconName, icon, toggleIcon, type View } from './view.js';

/** It acts when the finger lands, not when it lifts. Keyboards have their own keys, so Tab skips it. */
function padButton(
  { onPress }: View,
  name: string,
  label: string,
  iconName: IconName,
  intent: Intent,
): TemplateResult {
  const onDown = (event: PointerEvent): void => {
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
    if (detail === 0) onPress(intent);
  };
  return html`<button
    class="button ${name}" part="button ${name}" tabindex="-1" aria-label=${label} title=${label}
    @pointerdown=${onDown} @lostpointercapture=${onRelease} @click=${onClick}
  >${icon(iconName)}</button>`;
}

/** The direction, start and boost buttons. */
export function pad(view: View): TemplateResult {
  const { session, controls, text, buttons, isSwiping } = view;
  // Buttons that were not asked for keep their place while a player swipes, but take no touch.
  const isResting = buttons === 'auto' && session.phase === 'running' && isSwiping;
  const arrows = directions.map((direction) =>
    padButton(view, direction, text[direction], 'arrow', { type: 'turn', direction, seat: 0 }),
  );
  const start = padButton(view, 'start', nextAction(session, text), toggleIcon(session), {
    type: 'toggle',
  });
  const boost = padButton(view, 'boost', text.boost, 'boost', { type: 'boost', held: true });
  return html`<div
    class="pad ${buttons} ${isResting ? 'resting' : ''}" part="pad"
    @contextmenu=${(event: Event) => event.preventDefault()}
  >
    <slot name="pad">
      <div class="cross" part="cross">${arrows}</div>
      ${controls.buttons ? start : nothing}
      ${controls.boost ? boost : nothing}
    </slot>
  </div>`;
}
