import type { OnIntent } from '../input/intent.js';
import { dressButton, icons, make, makeButton, setText } from './dom.js';
import { nextAction, type Panel } from './panel.js';

/** The score, the best score, and buttons to restart and pause. */
export function createHud(onPress: OnIntent): Panel {
  const [score, best] = ['score', 'best'].map((name) => make('p', name, make('small'), make('b')));
  const [restart, toggle] = (['restart', 'toggle'] as const).map((type) => {
    const button = makeButton(type);
    button.onclick = () => onPress({ type });
    return button;
  });
  const show = ({ children }: Element, label: string, value: number): void => {
    setText(children[0], label);
    // A new node plays its animation again.
    if (children[1].textContent !== `${value}`)
      children[1].replaceWith(make('b', '', new Text(`${value}`)));
  };
  return {
    element: make(
      'div',
      'hud',
      make('slot', 'score', score, best),
      make('slot', 'actions', restart, toggle),
    ),
    update(state) {
      const { play, text } = state;
      show(score, text.score, play.game.snakes[0].score);
      show(best, text.best, state.best);
      dressButton(restart, text.restart, icons.restart);
      dressButton(toggle, nextAction(state), play.phase === 'running' ? icons.pause : icons.play);
    },
  };
}
