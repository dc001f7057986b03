import type { GameView } from '../engine/index.js';
import { CONTROLS, comesFrom, type OnIntent } from '../input/intent.js';
import { hasObstacles } from '../play/index.js';
import { dressButton, icons, make, makeButton, setText } from './dom.js';
import { headline, nextAction, type Panel } from './panel.js';

/** The widest band of rows with no head in it, nor a lone snake's food or portal, as the shares of the board above and below it. */
function freeBand({ snakes, food, portals, height, status }: GameView): number[] {
  const aims = status === 'playing' && !snakes[1] ? food.slice(0, 1).concat(...portals) : [];
  const kept = [...snakes.map(({ head }) => head), ...aims];
  const rows = [-1, ...kept.map(({ y }) => y), height].sort((a, b) => a - b);
  const gaps = rows.slice(1).map((y, index) => y - rows[index]);
  const widest = gaps.indexOf(Math.max(...gaps));
  return [(rows[widest] + 1) / height, 1 - rows[widest + 1] / height];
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
      const [above, below] = freeBand(game);
      element.style.cssText = `--_above:${above * 100}%;--_below:${below * 100}%`;
      // A player studies such a map first, so the card shrinks to its button.
      const isBare = phase === 'ready' && hasObstacles(play.rules);
      element.classList.toggle('bare', isBare);
      slot.name = phase;
      title.hidden = phase === 'ready';
      byKey.hidden = byTouch.hidden = phase !== 'ready' || isBare;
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
