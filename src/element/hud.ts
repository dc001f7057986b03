import type { OnIntent } from '../input/intent.js';
import { dressButton, icons, make, makeButton, setText } from './dom.js';
import { nextAction, type Panel, type PanelState } from './panel.js';

/** Beside the score stands what matters next in this kind of game. */
function gaugeOf({ play, text, best }: PanelState): [label: string, value: number] {
  return play.rules.goal || play.isWatched ? [text.moves, play.game.moves] : [text.best, best];
}

/** The score, the best score, and buttons to restart and pause. */
export function createHud(onPress: OnIntent): Panel {
  const [score, best] = ['score', 'best'].map((name) => make('p', name, make('small'), make('b')));
  const [restart, toggle] = (['restart', 'toggle'] as const).map((type) => {
    const button = makeButton(type);
    button.onclick = () => onPress({ type });
    return button;
  });
  const show = ({ children }: Element, label: string, value: number | string): void => {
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
    tick(state) {
      if (state.play.rules.goal || state.play.isWatched)
        setText(best.children[1], gaugeOf(state)[1]);
    },
    update(state) {
      const { play, text } = state;
      const { rules } = play;
      const points = play.game.snakes[0].score;
      show(score, text.score, rules.goal ? `${points}/${rules.goal * rules.points}` : points);
      show(best, ...gaugeOf(state));
      dressButton(restart, text.restart, icons.restart);
      dressButton(toggle, nextAction(state), play.phase === 'running' ? icons.pause : icons.play);
    },
  };
}
