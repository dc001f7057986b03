import { directions } from '../engine/index.js';
import type { Intent, OnIntent } from '../input/intent.js';
import { dressButton, icons, make, makeButton, setAttributes } from './dom.js';
import type { Panel } from './panel.js';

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
  let isHeld = false;
  boost.addEventListener('pointerdown', () => {
    isHeld = true;
  });
  boost.onpointerup = boost.onpointerleave = () => {
    if (isHeld) onPress({ type: 'boost', held: false });
    isHeld = false;
  };
  const element = make('div', 'pad', make('slot', 'pad', make('div', 'cross', ...arrows), boost));
  element.oncontextmenu = (event) => event.preventDefault();
  return {
    element,
    update({ play, text, buttons }) {
      setAttributes(element, { class: `pad ${buttons}` });
      arrows.forEach((arrow, index) => {
        dressButton(arrow, text[directions[index]], icons.arrow);
      });
      dressButton(boost, text.boost, icons.boost);
      boost.hidden = !play.controls.boost;
    },
  };
}
