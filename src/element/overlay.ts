import type { GameView } from '../engine/index.js';
import { CONTROLS, comesFrom, type OnIntent } from '../input/intent.js';
import { dressButton, icons, make, makeButton, setText } from './dom.js';
import { headline, nextAction, type Panel } from './panel.js';

/** The card keeps to the half that the head is not in, and moves aside for food that lies there. */
function placeFor({ snakes, food, width, height, status }: GameView): string {
  const { y } = snakes[0].head;
  // With the head on the middle line either half will do, and the food decides.
  const isLow = (y === height >> 1 && food[0] && status === 'playing' ? food[0].y : y) < height / 2;
  const covered = food.find((cell) => cell.y >= height / 2 === isLow);
  const side = covered && width * 1.5 > height ? (covered.x < width / 2 ? 'east' : 'west') : '';
  return `${isLow ? 'low' : 'high'} ${side}`;
}

/** What lies over the board while the game is not running. A click anywhere on it goes on. */
export function createOverlay(onPress: OnIntent): Panel {
  const [title, byKey, byTouch, warning] = ['headline', 'by-key', 'by-touch', 'warning'].map(
    (name) => make('p', name),
  );
  const [label, score, action] = [make('span'), make('b'), make('span')];
  const result = make('p', 'result', label, score);
  const more = make('slot', 'more');
  const go = makeButton('go', action);
  const slot = make(
    'slot',
    'ready',
    make('div', 'card', title, result, go, more, byKey, byTouch, warning),
  );
  const element = make('div', 'overlay', slot);
  element.onclick = (event) => {
    // Buttons and links that a host put in the slot are its own.
    if (comesFrom(event, '[part~=go]') || !comesFrom(event, CONTROLS)) onPress({ type: 'toggle' });
  };
  return {
    element,
    update(state) {
      const { play, text, isNewBest, award } = state;
      const { phase, game } = play;
      element.hidden = phase === 'running';
      if (element.hidden) return;
      element.className = `overlay ${placeFor(game)}`;
      slot.name = phase;
      title.hidden = phase === 'ready';
      byKey.hidden = byTouch.hidden = phase !== 'ready';
      result.hidden = more.hidden = phase !== 'over';
      label.className = isNewBest ? 'record' : award && 'stars';
      setText(title, headline(state));
      setText(label, isNewBest ? text.newBest : award || text.score);
      score.hidden = Boolean(award);
      setText(score, game.snakes[0].score);
      setText(action, nextAction(state));
      warning.hidden = !state.cannotSave || phase === 'ready';
      setText(warning, text.cannotSave);
      setText(byKey, text.startByKey);
      setText(byTouch, text.startByTouch);
      dressButton(go, nextAction(state), phase === 'over' ? icons.restart : icons.play);
    },
  };
}
