// A league's table, and under a bot's row each of its games.

import { html, nothing, type TemplateResult } from 'lit';
import { directions, offsets } from '../../../engine/index.js';
import { type NamedCode, programData } from '../../../formats/program.js';
import { replayData } from '../../../formats/replay.js';
import { fill } from '../../../text/index.js';
import type { Report } from '../../../tournament/tournament.js';
import type { Problem } from '../../../workshop/problem.js';
import type { Site } from '../../context.js';
import { explain, withCode, workshopTexts } from '../words.js';
import { type League, recordOf } from './league.js';
import type { PlayedGame } from './runner.js';

type Row = Report['standings'][number];

export const namesIn = ({ bots }: League, { seats }: PlayedGame): string[] =>
  seats.map((seat) => bots[seat].name);

/** From 1. Bots with the same rating share a place. */
export function placeOf({ standings }: League, { rating }: Row): number | undefined {
  if (rating === null) return undefined;
  return (
    1 + standings.filter((other) => other.rating !== null && other.rating > rating + 1e-6).length
  );
}

/** On the page that every replay has. The league waits for the way back. */
function watch(site: Site, league: League, game: PlayedGame): void {
  const data = replayData({
    record: recordOf(game),
    preset: 'standard',
    names: namesIn(league, game),
  });
  site.open({ data, from: location.hash });
}

export function openCode(site: Site, program: NamedCode, problem?: Problem): void {
  site.open({ program: { data: programData(program), problem }, from: location.hash });
}

const problemOf = ({ unloadable, problems }: League, entrant: number): Problem | undefined =>
  unloadable.get(entrant) ?? problems.get(entrant);

function gameButton(
  site: Site,
  league: League,
  game: PlayedGame,
  entrant: number,
  isFirst: boolean,
): TemplateResult {
  const text = workshopTexts(site);
  const seat = game.seats.indexOf(entrant);
  const own = game.players[seat];
  const other = game.players[1 - seat];
  const result = own.place === other.place ? 'drew' : own.place < other.place ? 'won' : 'lost';
  const label = fill(text.gameLabel, {
    result: text[result],
    own: own.score,
    other: other.score,
    moves: game.moves,
    seed: game.seed,
  });
  return html`<button class=${result} tabindex=${isFirst ? 0 : -1} title=${label} aria-label=${label} @click=${() => watch(site, league, game)}>${text[`${result}Sign`]}</button>`;
}

/** A bot's hundreds of games are one stop for Tab, and the arrows move among them. */
function onGamesKey(event: KeyboardEvent): void {
  const direction = directions.find((way) => event.key.toLowerCase() === `arrow${way}`);
  if (!direction) return;
  event.preventDefault();
  const { x, y } = offsets[direction];
  const rows = [...(event.currentTarget as Element).querySelectorAll('dd')].map((row) => [
    ...row.querySelectorAll('button'),
  ]);
  const button = event.target as HTMLButtonElement;
  const row = rows.findIndex((buttons) => buttons.includes(button));
  rows[row + y]?.[rows[row].indexOf(button) + x]?.focus();
}

function gamesOf(site: Site, league: League, entrant: number): TemplateResult {
  const text = workshopTexts(site);
  const own = league.games.filter(({ seats }) => seats.includes(entrant));
  let first: PlayedGame | undefined;
  const rows = league.standings.flatMap(({ bot }) => {
    const other = league.entrantNamed(bot);
    const games = other === entrant ? [] : own.filter(({ seats }) => seats.includes(other));
    if (games.length === 0) return [];
    first ??= games[0];
    return html`<dt translate="no">${bot}</dt><dd>${games.map((game) => gameButton(site, league, game, entrant, game === first))}</dd>`;
  });
  const { entry } = league.bots[entrant];
  return html`<tr class="bot-games"><td colspan="6">
    ${'code' in entry ? html`<button @click=${() => openCode(site, entry, problemOf(league, entrant))}>${text.showCode}</button>` : nothing}
    <dl @keydown=${onGamesKey}>${rows}</dl>
  </td></tr>`;
}

function troubleOf(site: Site, league: League, row: Row, faulty: readonly PlayedGame[]): unknown {
  const text = workshopTexts(site);
  const entrant = league.entrantNamed(row.bot);
  const problem = problemOf(league, entrant);
  if (!problem) return nothing;
  const count = faulty.filter(({ seats, faults }) =>
    faults.some(({ player }) => seats[player] === entrant),
  ).length;
  if (count === 0 && row.rating !== null) return nothing;
  const { plain, original } = explain(problem, text);
  const whyLeftOut = league.unloadable.has(entrant) ? text.withdrawnBroken : text.withdrawnSlow;
  const lead = row.rating === null ? whyLeftOut : text.failedGames;
  return html`<tr class="trouble"><td></td><td colspan="5">${fill(lead, { count })} ${withCode(plain)} <span lang="en" translate="no">${original}</span></td></tr>`;
}

export function standingsView(
  site: Site,
  league: League,
  opened: string | undefined,
  onOpen: (bot: string | undefined) => void,
): TemplateResult {
  const text = workshopTexts(site);
  const faulty = league.games.filter(({ faults }) => faults.length > 0);
  const rows = league.standings.map((row) => {
    const { bot, rating, uncertainty, wins, draws, losses } = row;
    const isOpen = bot === opened;
    const hasPlayed = wins + draws + losses > 0;
    const place = hasPlayed ? placeOf(league, row) : undefined;
    return html`<tr data-place=${place ?? nothing}>
        <td>${place ?? '–'}</td>
        <th scope="row"><button aria-expanded=${isOpen} translate="no" @click=${() => onOpen(isOpen ? undefined : bot)}>${bot}</button></th>
        <td>${rating === null || !hasPlayed ? '–' : html`<b>${Math.round(rating)}</b> <small>±${Math.round(uncertainty)}</small>`}</td>
        <td>${wins}</td><td>${draws}</td><td>${losses}</td>
      </tr>
      ${troubleOf(site, league, row, faulty)}${isOpen ? gamesOf(site, league, league.entrantNamed(bot)) : nothing}`;
  });
  const headings = [text.place, text.bot, text.rating, text.won, text.drew, text.lost];
  return html`<table class="standings" aria-label=${text.standings}>
    <thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
    <tbody>${rows}</tbody>
  </table>`;
}
