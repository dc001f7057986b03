import { html, nothing, type TemplateResult } from 'lit';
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
import { freeBand, isPlain } from './free-band.js';
import { gaugeOf } from './hud.js';
import { modeHints } from './modes.js';
import { button, type View } from './view.js';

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
  if (session.isWatched && session.game.respawns && !session.isAlone) return story;
  if (
    !session.isAlone &&
    !session.game.respawns &&
    !(isRace(result.objective) && session.winsNeeded === 1)
  )
    return story;
  const figure = figureOf(result);
  const label =
    isNewBest && figure.unit === 'score'
      ? html`<span class="record">${text.newBest}</span>`
      : html`<span>${text[figure.unit]}</span>`;
  return [
    session.game.respawns && !session.isAlone ? story : nothing,
    line('result', [
      stars ? html`<span class="stars">${stars}</span>` : nothing,
      html`${label}<b>${formatFigure(figure)}</b>`,
    ]),
    isWon(result) && result.ending !== 'won' ? [story, paceLine(view)] : againstBest(view),
  ];
}

function touchHint({ session, text, isRelative }: View): unknown {
  const [name, other, third] = session.people.map((player) => playerName(session, player, text));
  if (session.rules.stepwise) return text.startByStep;
  if (isRelative) return other ? text.tapEach : text.startBySide;
  if (third) return text.cornerEach;
  if (!other) return text.startByTouch;
  return html`<span class="when-tall">${fill(text.halfEach, { name, other })}</span
    ><span class="when-wide">${fill(text.sideEach, { name, other })}</span>`;
}

function goButton({ session, text, onPress }: View): unknown {
  if (!session.can.restart) return nothing;
  const action = nextAction(session, text);
  const onClick = (): void => onPress({ type: 'toggle' });
  const isAgain = action === text.again;
  return button('go', action, isAgain ? 'restart' : 'play', onClick, html`<span>${action}</span>`);
}

const howToStart = (view: View): unknown[] => [
  line('by-key', view.text.startByKey),
  line('by-touch', touchHint(view)),
];

function question({ session, text, onPress }: View): unknown {
  const isMatch = session.winsNeeded > 1;
  const type = isMatch ? 'newMatch' : 'restart';
  const keep = (): void => onPress({ type: 'toggle' });
  return html`${line('headline', text[isMatch ? 'askNewMatch' : 'askRestart'])}
    <div class="choices">
      ${button('go', text.keepPlaying, 'play', keep, html`<span>${text.keepPlaying}</span>`)}
      ${button('confirm', text.giveUp, type, () => onPress({ type }), html`<span>${text.giveUp}</span>`)}
    </div>`;
}

function opening({ text, openedShare, onPress }: View): unknown {
  const cancel = (): void => onPress({ type: 'restart' });
  return html`${line('headline', text.opening)}
    <progress aria-label=${text.opening} value=${openedShare}></progress>
    ${button('confirm', text.cancel, 'close', cancel, html`<span>${text.cancel}</span>`)}`;
}

/** What matters most comes first, since the end may have to be scrolled to. */
function standstill(view: View): unknown {
  const { session, result, text, cannotSave } = view;
  const isOver = session.phase === 'over';
  return html`${line('headline', headline(session, result, text))}
    ${isOver ? outcome(view) : nothing}
    ${goButton(view)}
    <slot name="more" ?hidden=${!isOver}></slot>
    ${cannotSave ? line('warning', text.cannotSave) : nothing}`;
}

const liesOnBoard = ({ session }: View, modes: readonly ModeRule[]): boolean =>
  modes.length === 0 && isPlain(session.game, session.rules);

function card(view: View, modes: readonly ModeRule[]): unknown {
  const { phase } = view.session;
  const wrap = (room: string, content: unknown): TemplateResult =>
    html`<div class=${room}><div class="card" part="card">${content}</div></div>`;
  if (view.isAsking) return wrap('place', question(view));
  if (view.openedShare !== undefined) return wrap('place', opening(view));
  if (phase === 'running') return nothing;
  // Whoever goes on needs to see their head and their food.
  if (phase === 'paused' && !view.cannotSave) return wrap('band', standstill(view));
  if (phase !== 'ready') return wrap('place', standstill(view));
  return liesOnBoard(view, modes) ? wrap('band', [goButton(view), howToStart(view)]) : nothing;
}

/** Under a board that the card would hide a part of. It has the rules of the modes. */
export function startCard(view: View, modes: readonly ModeRule[]): unknown {
  const { session, openedShare, isAsking, hasOwnStartCard } = view;
  const isShown = session.phase === 'ready' && !session.isWatched && session.can.restart;
  const hasOtherCard = isAsking || openedShare !== undefined || hasOwnStartCard;
  if (!isShown || hasOtherCard || liesOnBoard(view, modes)) return nothing;
  // People who share a screen need to know their parts of it, whatever else there is to read.
  const steering = session.people.length > 1 ? [line('by-touch', touchHint(view))] : [];
  return html`<div class="card start-card" part="card">
    ${modeHints(view, modes, modes.length > 0 ? steering : howToStart(view))}${goButton(view)}
  </div>`;
}

/** Whether a camera shows the followed head below its middle: it looks ahead, and stops at the board's edges. */
function isHeadLow({ session: { game }, followed }: View): boolean {
  if (followed === undefined) return false;
  const { head, heading } = game.snakes[followed];
  const share = head.y / game.height;
  return share > 0.75 || (share > 0.25 && heading === 'up');
}

/** What lies over the board while the game is not running. */
export function overlay(view: View, modes: readonly ModeRule[]): TemplateResult {
  const { session, isAsking, isRelative } = view;
  const { phase, game, standings, winsNeeded } = session;
  const { above, below } = freeBand(game);
  // A tap that was meant to steer must not take away a result, and none must end a whole match.
  const isMatchOver = winsNeeded > 1 && standings.winner !== undefined;
  const needsButton =
    isAsking || isMatchOver || (phase === 'over' && (isRelative || game.hasBoost));
  const slot = view.openedShare === undefined ? phase : 'opening';
  const onClick = (event: Event): void => {
    // Buttons and links do their own thing, also those that a host put in the slot.
    if (!needsButton && !comesFrom(event, CONTROLS)) view.onPress({ type: 'toggle' });
  };
  return html`<div
    class="overlay ${isHeadLow(view) ? 'head-low' : ''}" part="overlay" ?hidden=${phase === 'running'}
    .style=${`--_above:${above};--_below:${below}`} @click=${onClick}
  >
    <slot name=${isAsking ? 'question' : slot}>${card(view, modes)}</slot>
  </div>`;
}

/** Says why the snake has not set off. */
export function steeringHint({ session, text, isRefused }: View): TemplateResult | typeof nothing {
  if (!session.needsSteering && !isRefused) return nothing;
  const { game, phase } = session;
  const { above, below } = freeBand(game);
  // Away from the start card while there is one, and else from the head.
  const isLow = phase === 'ready' ? above < below : game.snakes[0].head.y < game.height / 2;
  const words = isRefused ? text.noReverse : text.steerToStart;
  return html`<p class="steering-hint ${isLow ? 'low' : ''}">${words}</p>`;
}
