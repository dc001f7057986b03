import type { OnIntent } from '../input/intent.js';
import { dressButton, icons, make, makeButton, setText } from './dom.js';
import { nextAction, type Panel, type PanelState } from './panel.js';

/** Beside the score stands what matters next in this kind of game. */
function gaugeOf({ play, text, best }: PanelState): [label: string, value: number] {
  const { timeLimitMs } = play.rules;
  if (timeLimitMs && (play.phase === 'running' || play.phase === 'paused'))
    return [text.seconds, Math.max(0, Math.ceil((timeLimitMs - play.game.elapsedMs) / 1000))];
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
  let isTicking = false;
  return {
    element: make(
      'div',
      'hud',
      make('slot', 'score', score, best),
      make('slot', 'actions', restart, toggle),
    ),
    tick(state) {
      if (isTicking) setText(best.children[1], gaugeOf(state)[1]);
    },
    update(state) {
      const { play, text } = state;
      const { rules } = play;
      const [snake] = play.game.snakes;
      show(
        score,
        text.score,
        rules.goal ? `${snake.length - rules.startLength}/${rules.goal}` : snake.score,
      );
      const [label, value] = gaugeOf(state);
      isTicking = label !== text.best;
      show(best, label, value);
      best.classList.toggle('leading', state.isNewBest && !isTicking);
      dressButton(restart, text.restart, icons.restart);
      dressButton(toggle, nextAction(state), play.phase === 'running' ? icons.pause : icons.play);
    },
  };
}
