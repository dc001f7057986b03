import { html, nothing, type TemplateResult } from 'lit';
import { type GameView, hasObstacles } from '../../engine/index.js';
import { CONTROLS, comesFrom } from '../../input/intent.js';
import { countedMoves, figureOf, isRace, isWon } from '../../objective/index.js';
import { fill } from '../../text/index.js';
import {
  crashReports,
  formatFigure,
  headline,
  type ModeRule,
  nextAction,
  playerName,
} from '../../text/messages.js';
import { gaugeOf } from './hud.js';
import { hintsOf, modeHints } from './modes.js';
import { button, type View } from './view.js';

/** The shares of the board above and below it. */
interface Band {
  readonly above: number;
  readonly below: number;
}

/**
 * Where the card covers least: the widest band of rows with no head in it, nor a lone snake's food,
 * items or portals, nor a gate in a long wall.
 */
export function freeBand(game: GameView, map: readonly string[] = [], leastShare = 0): Band {
  const { snakes, food, items, portals, height, status } = game;
  const things = [...food.slice(0, 8), ...items.slice(0, 8), ...portals.flat()];
  const targets = status === 'playing' && snakes.length === 1 ? things : [];
  const gates = [...map.keys()].filter((y) => /#{5}\.{1,3}#{5}/.test(map[y]));
  const heads = snakes.map(({ head }) => head.y);
  const others = [...targets.map(({ y }) => y), ...gates];
  const band = widestBand([...heads, ...others], height);
  const needed = Math.ceil(leastShare * height);
  if (band.rows >= needed) return sharesOf(band, height);
  // No band is wide enough. A head matters most, so the card takes the rows that hide least of the rest.
  const hidden = (top: number): number => {
    const countOf = (rows: number[]): number =>
      rows.filter((y) => y >= top && y < top + needed).length;
    return countOf(heads) * (others.length + 1) + countOf(others);
  };
  const tops = Array.from({ length: height - needed + 1 }, (_, top) => top);
  const top = tops.reduce((best, one) => (hidden(one) < hidden(best) ? one : best));
  return sharesOf({ top, rows: needed }, height);
}

interface Rows {
  readonly top: number;
  readonly rows: number;
}

const sharesOf = ({ top, rows }: Rows, height: number): Band => ({
  above: top / height,
  below: 1 - (top + rows) / height,
});

function widestBand(taken: number[], height: number): Rows {
  const rows = [-1, ...taken, height].sort((a, b) => a - b);
  const gaps = rows.slice(1).map((y, index) => y - rows[index]);
  const widest = gaps.indexOf(Math.max(...gaps));
  return { top: rows[widest] + 1, rows: gaps[widest] - 1 };
}

const line = (name: string, content: unknown): TemplateResult =>
  html`<p class=${name} part=${name}>${content}</p>`;

/** A bar that shows the score against the best before this game, and the gap in words. */
function againstBest(view: View): TemplateResult | typeof nothing {
  const { text, toBeat } = view;
  const { score } = view.result;
  if (toBeat === 0 || gaugeOf(view) !== 'best' || figureOf(view.result).unit !== 'score')
    return nothing;
  const gap = [text.shortOfBest, text.tiedBest, text.overBest][Math.sign(score - toBeat) + 1];
  return html`<p class="against-best" part="against-best">
    <i .style=${`--_share:${Math.min(1, score / toBeat)}`}></i>
    ${fill(gap, { by: Math.abs(score - toBeat), best: toBeat })}
  </p>`;
}

/** How the stars come about in a win that fell short of the foods. */
function paceLine({ result, text, stars }: View): unknown {
  if (!stars || result.objective.measure !== 'moves') return nothing;
  const moves = countedMoves(result);
  return line('story', moves === undefined ? text.noPace : fill(text.atThisPace, { moves }));
}

/** The stars, and the one number that tells the result. A round of a match tells who crashed instead. */
function outcome(view: View): unknown {
  const { session, result, text, isNewBest, stars } = view;
  const story = line('story', crashReports(session, text).join('\n'));
  if (!session.isAlone && !(isRace(result.objective) && session.winsNeeded === 1)) return story;
  const figure = figureOf(result);
  const label =
    isNewBest && figure.unit === 'score'
      ? html`<span class="record">${text.newBest}</span>`
      : html`<span>${text[figure.unit]}</span>`;
  return [
    line('result', [
      stars ? html`<span class="stars">${stars}</span>` : nothing,
      html`${label}<b>${formatFigure(figure)}</b>`,
    ]),
    isWon(result) && result.ending !== 'won' ? [story, paceLine(view)] : againstBest(view),
  ];
}

function touchHint({ session, text, isRelative }: View): unknown {
  const [name, other, third] = session.people.map((player) => playerName(session, player, text));
  if (isRelative) return other ? text.tapEach : text.startBySide;
  if (third) return text.cornerEach;
  if (!other) return text.startByTouch;
  return html`<span class="when-tall">${fill(text.halfEach, { name, other })}</span
    ><span class="when-wide">${fill(text.sideEach, { name, other })}</span>`;
}

function card(view: View, isBare: boolean, modes: readonly ModeRule[]): TemplateResult {
  const { session, text, cannotSave, onPress } = view;
  const { phase } = session;
  const action = nextAction(session, text);
  const icon = phase === 'over' ? 'restart' : 'play';
  const go = button(
    'go',
    action,
    icon,
    () => onPress({ type: 'toggle' }),
    html`<span>${action}</span>`,
  );
  return html`<div class="card ${modes.length > 0 ? 'hinted' : ''}" part="card">
    ${modes.length > 0 ? modeHints(view, hintsOf(modes)) : nothing}
    ${phase === 'ready' ? nothing : line('headline', headline(session, view.result, text))}
    ${phase === 'over' ? outcome(view) : nothing}
    ${session.can.restart ? go : nothing}
    <slot name="more" ?hidden=${phase !== 'over'}></slot>
    ${phase === 'ready' && !isBare ? [line('by-key', text.startByKey), line('by-touch', touchHint(view))] : nothing}
    ${phase !== 'ready' && cannotSave ? line('warning', text.cannotSave) : nothing}
  </div>`;
}

/** What lies over the board while the game is not running. A click anywhere on it goes on, but for one on a mode's rule. */
export function overlay(view: View, activeModes: readonly ModeRule[]): TemplateResult {
  const { phase, game, rules } = view.session;
  const modes = phase === 'ready' ? activeModes : [];
  // A player studies such a board first, so the card shrinks to its button and the modes' rules.
  const isBare = phase === 'ready' && (hasObstacles(rules.map) || modes.length > 0);
  const { above, below } = freeBand(
    game,
    isBare ? rules.map : [],
    modes.length > 0 ? 0.1 + 0.1 * Math.max(1, hintsOf(modes).length) : 0,
  );
  const onClick = (event: Event): void => {
    // Buttons and links do their own thing, also those that a host put in the slot.
    if (!comesFrom(event, CONTROLS)) view.onPress({ type: 'toggle' });
  };
  return html`<div
    class="overlay ${isBare ? 'bare' : ''}" part="overlay" ?hidden=${phase === 'running'}
    .style=${`--_above:${above * 100}%;--_below:${below * 100}%`} @click=${onClick}
  >
    <slot name=${phase}>${card(view, isBare, modes)}</slot>
  </div>`;
}

export function steeringHint({ session, text }: View): TemplateResult | typeof nothing {
  if (!session.needsSteering) return nothing;
  const isHeadAbove = session.game.snakes[0].head.y < session.game.height / 2;
  return html`<p class="steering-hint ${isHeadAbove ? 'below' : ''}">${text.steerToStart}</p>`;
}
