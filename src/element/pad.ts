import { directions } from '../engine/index.js';
import type { Intent, OnIntent } from '../input/intent.js';
import { dressButton, icons, make, makeButton, setAttributes } from './dom.js';
import { nextAction, type Panel } from './panel.js';

/** The direction and boost buttons. They act when the finger lands, not when it lifts. */
export function createPad(onPress: OnIntent): Panel {
  const padButton = (name: string, intent: Intent): HTMLButtonElement => {
    const button = makeButton(name);
    // Keyboards have their own keys for these.
    button.tabIndex = -1;
    button.onpointerdown = (event) => {
      event.preventDefault();
      onPress(intent);
    };
    // A screen reader clicks with no pointer.
    button.onclick = ({ detail }) => detail || onPress(intent);
    return button;
  };
  const arrows = directions.map((direction) =>
    padButton(direction, { type: 'turn', direction, seat: 0 }),
  );
  const boost = padButton('boost', { type: 'boost', held: true });
  const start = padButton('start', { type: 'toggle' });
  let isHeld = false;
  boost.addEventListener('pointerdown', () => {
    isHeld = true;
  });
  boost.onpointerup = boost.onpointerleave = () => {
    if (isHeld) onPress({ type: 'boost', held: false });
    isHeld = false;
  };
  const element = make(
    'div',
    'pad',
    make('slot', 'pad', make('div', 'cross', ...arrows), start, boost),
  );
  element.oncontextmenu = (event) => event.preventDefault();
  return {
    element,
    update(state) {
      const { play, text, buttons } = state;
      setAttributes(element, { class: `pad ${buttons}` });
      arrows.forEach((arrow, index) => {
        dressButton(arrow, text[directions[index]], icons.arrow);
      });
      dressButton(boost, text.boost, icons.boost);
      dressButton(start, nextAction(state), play.phase === 'running' ? icons.pause : icons.play);
      start.hidden = !play.controls.buttons;
      boost.hidden = !play.controls.boost;
    },
  };
}
