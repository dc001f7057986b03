import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { bindingsAmong, type KeyBindings, keySetNames } from '../../input/keyboard.js';
import { rivalSkins, type Skin } from '../../render/index.js';
import type { Session } from '../../session/index.js';
import { fill, type GameTexts } from '../../text/index.js';
import { modeTexts, nextAction, playerName } from '../../text/messages.js';
import { button, toggleIcon, type View } from './view.js';

/** Beside the score stands what matters next in this kind of game. */
export function gaugeOf({ rules, phase, isWatched }: Session): 'seconds' | 'moves' | 'best' {
  if (rules.timeLimitMs && (phase === 'running' || phase === 'paused')) return 'seconds';
  return rules.goal || rules.escapeAfter !== undefined || isWatched ? 'moves' : 'best';
}

/** As 3/10, in a game that asks for so many foods. */
export function mealsOfGoal({ rules, game }: Session): string | undefined {
  const wanted = rules.goal ?? rules.escapeAfter;
  return wanted ? `${Math.min(game.snakes[0].meals, wanted)}/${wanted}` : undefined;
}

/** A new node for each value plays its animation again. */
const popping = (value: number | string): unknown => keyed(value, html`<b>${value}</b>`);

function scores({ session, text, best, isNewBest, cannotSave }: View): TemplateResult {
  const { rules, game } = session;
  const { score } = game.snakes[0];
  const gauge = gaugeOf(session);
  const secondsLeft = Math.max(0, Math.ceil(((rules.timeLimitMs ?? 0) - game.elapsedMs) / 1000));
  const values = {
    best: popping(best),
    moves: html`<b>${game.moves}</b>`,
    seconds: html`<b>${secondsLeft}</b>`,
  };
  const warning = cannotSave
    ? html`<span role="img" aria-label=${text.cannotSave} title=${text.cannotSave}>⚠</span>`
    : nothing;
  const isLeading = isNewBest && gauge === 'best';
  const pills = [
    html`<p class="score" part="score"><small>${text.score}</small>${popping(mealsOfGoal(session) ?? score)}</p>`,
    html`<p class="best ${isLeading ? 'leading' : ''}" part="best"><small>${text[gauge]}</small>${values[gauge]}${warning}</p>`,
  ];
  return html`<slot name="score">${pills}</slot>`;
}

const isRace = ({ rules, winsNeeded }: Session): boolean =>
  rules.goal !== undefined && winsNeeded === 1;

/** Each player's name, pattern and wins. */
function teams({ session, text, skins }: View): TemplateResult {
  const chips = session.standings.wins.map((wins, player) => {
    const skin: Partial<Skin & { sign: string }> = skins[player] ?? rivalSkins[player - 1] ?? {};
    const { head: color = 'var(--_body)', sign = '' } = skin;
    const { meals, score, alive } = session.game.snakes[player];
    const stars = '★'.repeat(wins).padEnd(session.winsNeeded, '☆');
    const { goal } = session.rules;
    const standing =
      isRace(session) || session.isRemote
        ? html`<span>${goal ? `${sign} ${meals}/${goal}` : score}</span>`
        : html`<span role="img" aria-label=${fill(text.roundsWon, { wins })}>${sign} ${stars}</span>`;
    const name = [
      'team',
      !alive && 'out',
      session.isRemote && session.people.includes(player) && 'own',
    ]
      .filter(Boolean)
      .join(' ');
    return html`<p class=${name} part=${name} .style=${`--_team:${color}`}
      ><small dir="auto">${session.isRemote ? `${sign} ` : nothing}${playerName(session, player, text)}</small
      >${standing}</p>`;
  });
  // A single race, as in a level, has stars for few moves.
  const moves = isRace(session)
    ? html`<p class="team"><small>${text.moves}</small><span>${session.game.moves}</span></p>`
    : nothing;
  return html`<div class="teams" part="teams">${chips}${moves}</div>`;
}

/** The bar above the board: the scores, and buttons to restart and pause. */
export function hud(view: View): TemplateResult {
  const { session, text, onPress } = view;
  const restart = session.winsNeeded > 1 ? 'newMatch' : 'restart';
  const actions = [
    button('restart', text[restart], 'restart', () => onPress({ type: restart })),
    button('toggle', nextAction(session, text), toggleIcon(session), () =>
      onPress({ type: 'toggle' }),
    ),
  ];
  return html`<div class="hud" part="hud">
    ${session.isAlone ? scores(view) : teams(view)}
    <slot name="actions">${session.isRemote ? nothing : actions}</slot>
  </div>`;
}

export function modeList({ session, text }: View): TemplateResult | typeof nothing {
  const modes = modeTexts(session, text);
  if (modes.length === 0) return nothing;
  return html`<p class="modes" part="modes">${modes.map(({ name, hint }) => html`<span title=${hint}>${name}</span> `)}</p>`;
}

/** For the board: among several snakes a lone person's says so, and each of several has its name or number, and its keys if they share a keyboard. */
export function snakeLabels(
  { game, people, isAlone, names }: Session,
  bindings: KeyBindings,
  text: GameTexts,
): string[] {
  if (isAlone) return [];
  const showsKeys = people.length > 1 && !matchMedia('(pointer: coarse)').matches;
  return game.snakes.map((_, player) => {
    if (!people.includes(player)) return '';
    const keys = showsKeys
      ? keySetNames(bindingsAmong(people.length, bindings))[people.indexOf(player)]
      : undefined;
    const name = (people.length === 1 && text.you) || names[player] || `${player + 1}`;
    return keys ? `${name} · ${keys}` : name;
  });
}
