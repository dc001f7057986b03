import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { bindingsAmong, type KeyBindings, keySetNames } from '../../input/keyboard.js';
import { countsAnyScore, foodsNeeded, isRace, isWon, type Result } from '../../objective/index.js';
import { isCrowd, rivalSkins, type Skin } from '../../render/index.js';
import type { Session } from '../../session/index.js';
import { fill, formatClock, type GameTexts } from '../../text/index.js';
import { nextAction, playerName } from '../../text/messages.js';
import { button, secondsLeft, toggleIcon, type View } from './view.js';

/** Beside the score stands what matters next in this kind of game. */
export function gaugeOf({
  session,
  result: { objective },
}: Pick<View, 'session' | 'result'>): 'seconds' | 'moves' | 'best' {
  const { rules, phase, isWatched } = session;
  const showsBest = countsAnyScore(objective) && !isWatched;
  const isAgainstClock = objective.measure === 'score' && rules.timeLimitMs !== undefined;
  if (isAgainstClock && !(showsBest && phase === 'over')) return 'seconds';
  return showsBest ? 'best' : 'moves';
}

/** As 3/10, in a game that asks for so many foods, unless it has been won in another way. */
function mealsOfGoal(result: Result): string | undefined {
  const needed = foodsNeeded(result.objective);
  if (needed === 0 || (isWon(result) && result.meals < needed)) return undefined;
  return `${Math.min(result.meals, needed)}/${needed}`;
}

/** A new node for each value plays its animation again. */
const popping = (value: number | string): unknown => keyed(value, html`<b>${value}</b>`);

function scores(view: View): TemplateResult {
  const { session, result, text, best, isNewBest, cannotSave } = view;
  const { game } = session;
  const meals = mealsOfGoal(result);
  const gauge = gaugeOf(view);
  const values = {
    best: popping(best),
    moves: html`<b>${game.moves}</b>`,
    seconds: html`<b>${secondsLeft(session)}</b>`,
  };
  const warning = cannotSave
    ? html`<span role="img" aria-label=${text.cannotSave} title=${text.cannotSave}>⚠</span>`
    : nothing;
  const isLeading = isNewBest && gauge === 'best';
  const pills = [
    html`<p class="score" part="score"><small>${meals ? text.eaten : text.score}</small>${popping(meals ?? result.score)}</p>`,
    html`<p class="best ${isLeading ? 'leading' : ''}" part="best"><small>${text[gauge]}</small>${values[gauge]}${warning}</p>`,
  ];
  return html`<slot name="score">${pills}</slot>`;
}

/** Each player's name, pattern, and rounds won. A single round shows how far each has got instead. */
function teams({ session, result, text, skins }: View): TemplateResult {
  const { game, people, standings, winsNeeded } = session;
  const needed = foodsNeeded(result.objective);
  const chips = standings.wins.map((wins, player) => {
    const skin: Partial<Skin & { sign: string }> = skins[player] ?? rivalSkins[player - 1] ?? {};
    const { head: color = 'var(--_body)', sign = '' } = skin;
    const { meals, score, alive } = game.snakes[player];
    const stars = '★'.repeat(wins).padEnd(winsNeeded, '☆');
    const standing =
      winsNeeded === 1
        ? html`<span>${needed > 0 ? `${meals}/${needed}` : score}</span>`
        : html`<span role="img" aria-label=${fill(text.roundsWon, { wins })}>${stars}</span>`;
    // Among names, a player has to be shown which is theirs.
    const isOwn = people.join() === `${player}` && session.names[player] !== undefined;
    const parts = `team${alive ? '' : ' out'}${isOwn ? ' own' : ''}`;
    return html`<p class=${parts} part=${parts} .style=${`--_team:${color}`}
      ><small dir="auto" data-sign=${sign}>${playerName(session, player, text)}</small
      >${standing}</p>`;
  });
  const moves =
    winsNeeded === 1 && isRace(result.objective)
      ? html`<p class="team"><small>${text.moves}</small><span>${game.moves}</span></p>`
      : nothing;
  return html`<div class="teams" part="teams">${chips}${moves}</div>`;
}

/** So many seconds before the end, the clock stands out. */
const LAST_SECONDS = 15;

/** The followed snake's score and place, and the time. The ranking has the others. */
function crowdScores({ session, text, followed }: View): TemplateResult {
  const { rules, game, phase } = session;
  const seconds = secondsLeft(session);
  const isLate = seconds <= LAST_SECONDS && phase === 'running';
  const pills = [
    followed === undefined
      ? nothing
      : html`<p class="score" part="score"><small>${text.score}</small><b>${game.snakes[followed].score}</b></p>`,
    rules.timeLimitMs
      ? html`<p class="best ${isLate ? 'leading' : ''}" part="best"><small>${text.seconds}</small><b>${formatClock(seconds)}</b></p>`
      : html`<p class="best" part="best"><small>${text.moves}</small><b>${game.moves}</b></p>`,
  ];
  return html`<slot name="score">${pills}</slot>`;
}

/** The bar above the board: the scores, and buttons to restart and pause. */
export function hud(view: View): TemplateResult {
  const { session, text, onPress } = view;
  const restart = session.winsNeeded > 1 ? 'newMatch' : 'restart';
  const actions = [
    button('restart', text[restart], restart, () => onPress({ type: 'askToRestart' })),
    button('toggle', nextAction(session, text), toggleIcon(session), () =>
      onPress({ type: 'toggle' }),
    ),
  ];
  return html`<div class="hud" part="hud">
    ${session.isAlone ? scores(view) : isCrowd(session.game) ? crowdScores(view) : teams(view)}
    <slot name="actions">${session.can.pause ? actions : nothing}</slot>
  </div>`;
}

/** For the board: among several snakes a lone person's says so, and each of several has its name or number, and its keys if they share a keyboard. Of a crowd, those who are `named` have theirs. */
export function snakeLabels(
  { game, people, isAlone, names }: Session,
  bindings: KeyBindings,
  text: GameTexts,
  named: readonly number[],
): string[] {
  if (isAlone) return [];
  if (isCrowd(game) && people.length < 2) {
    return game.snakes.map((_, player) => {
      if (people.includes(player)) return text.you;
      return named.includes(player) ? (names[player] ?? '') : '';
    });
  }
  const showsKeys = people.length > 1 && !matchMedia('(pointer: coarse)').matches;
  return game.snakes.map((_, player) => {
    if (!people.includes(player)) return '';
    const keys = showsKeys
      ? keySetNames(bindingsAmong(people.length, bindings))[people.indexOf(player)]
      : undefined;
    if (people.length === 1) return names[player] ? `${names[player]} · ${text.you}` : text.you;
    const name = names[player] || `${player + 1}`;
    return keys ? `${name} · ${keys}` : name;
  });
}
