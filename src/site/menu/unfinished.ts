// Every game that can be continued, whatever is chosen just now.
import { html, nothing, type TemplateResult } from 'lit';
import { Play } from 'lucide';
import type { Challenge } from '../../challenges/challenge.js';
import { isSameGame, type Unfinished } from '../../challenges/stored.js';
import { unpackRecord } from '../../formats/record.js';
import { Playback } from '../../match/index.js';
import { type Result, resultOfGame } from '../../objective/index.js';
import type { SavedGame } from '../../storage/saved-games.js';
import { isSliceOver } from '../../storage/slices.js';
import { fill } from '../../text/index.js';
import { briefResult } from '../../text/results.js';
import type { MenuPage, Site, Texts } from '../context.js';
import { icon } from '../controls.js';

/** A saved game is played up to where it stopped, a slice in each render, and only its result is kept. */
const readings = new WeakMap<SavedGame, Playback | Result>();

function resultSoFar(saved: SavedGame, { objective }: Challenge): Result | undefined {
  const reading = readings.get(saved);
  if (reading && !(reading instanceof Playback)) return reading;
  if (isSliceOver()) return undefined;
  const playback = reading ?? new Playback(unpackRecord(saved.record));
  const result = playback.runTowards() ? resultOfGame(playback.game, objective) : undefined;
  readings.set(saved, result ?? playback);
  return result;
}

function standingOf(site: Site, { challenge, saved, tally }: Unfinished): string {
  if (!saved || challenge.rounds > 1)
    return (tally?.wins ?? challenge.seats.map(() => 0)).join(' : ');
  const result = resultSoFar(saved, challenge);
  if (!result) renderAgainSoon(site);
  return result ? briefResult(result, site.text) : '…';
}

let renderTimer: ReturnType<typeof setTimeout> | undefined;

function renderAgainSoon(site: Site): void {
  clearTimeout(renderTimer);
  renderTimer = setTimeout(() => site.requestUpdate());
}

/** With all that tells it from another game of the same title. */
function nameOf({ source, title, level, rules }: Challenge, text: Texts): string {
  const parts = [
    title(text),
    level && text[rules.difficulty],
    source.kind === 'match' && source.seats.map((seat) => text[`${seat}Seat`]).join(', '),
    source.race
      ? text.ghostRace
      : 'seed' in source &&
        source.seed !== undefined &&
        fill(text.seedLabel, { seed: String(source.seed) }),
  ];
  return parts.filter((part) => part).join(' · ');
}

function row(site: Site, game: Unfinished): TemplateResult {
  const { text } = site;
  const name = nameOf(game.challenge, text);
  const discard = async (): Promise<void> => {
    if (!confirm(fill(text.confirmDelete, { name }))) return;
    await site.progress.discard(game);
    // It may be the game on the screen.
    site.reloadPage();
  };
  return html`<li>
    <b>${standingOf(site, game)}</b><span>${name}</span>
    <button class="main" @click=${() => site.play(game.challenge)}>${text.continue}</button>
    <button @click=${discard}>${text.delete}</button>
  </li>`;
}

const unfinishedMenu: MenuPage = {
  title: 'storedGames',
  render: (site) =>
    site.progress.unfinished.length > 0
      ? html`<ul class="rows">${site.progress.unfinished.map((game) => row(site, game))}</ul>`
      : html`<p>${site.text.nothingUnfinished}</p>`,
};

/** For the menu. */
export function unfinishedButton(site: Site): unknown {
  const { length } = site.progress.unfinished;
  if (length === 0) return nothing;
  return html`<button class="continue-button" data-name="unfinished" @click=${() => site.showMenu(unfinishedMenu)}>
    ${icon(Play)}<span>${fill(site.text.continueOneOf, { count: length })}</span>
  </button>`;
}

/** For the first screen: to the one other game that is unfinished, or to the list of several. */
export function continueButton(site: Site, shown: Challenge): unknown {
  const { text } = site;
  const others = site.progress.unfinished.filter(({ challenge }) => !isSameGame(challenge, shown));
  if (others.length !== 1) return others.length > 1 ? unfinishedButton(site) : nothing;
  const [{ challenge }] = others;
  return html`<button class="continue-button" @click=${() => site.play(challenge)}>
    ${icon(Play)}<span>${fill(text.continueGame, { name: nameOf(challenge, text) })}</span>
  </button>`;
}
