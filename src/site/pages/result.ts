// What the site adds to the card that shows a game's result.
import { html, nothing, type TemplateResult } from 'lit';
import { ArrowRight, Clapperboard, Share2 } from 'lucide';
import { localDate } from '../../boards/dates.js';
import { dailyChallenge } from '../../challenges/challenge.js';
import { bestIn } from '../../challenges/standings.js';
import type { SnakeGameElement } from '../../element/index.js';
import { presetNames } from '../../engine/index.js';
import { type Replay, replayData } from '../../formats/replay.js';
import { fill } from '../../text/index.js';
import type { Site } from '../context.js';
import { icon } from '../controls.js';
import { loadOrNotify } from '../errors.js';
import { campaignStanding } from '../front-door/standings.js';

/** To watch the game again, and to share it. The result is still there when the player comes back. */
export function resultButtons(
  site: Site,
  replayOf: (element: SnakeGameElement) => Replay,
): TemplateResult {
  const { text } = site;
  const watch = (): void => {
    const data = replayData(replayOf(site.game as SnakeGameElement));
    site.open({ data, isOwn: true, from: location.hash });
  };
  const share = async (): Promise<void> => {
    const element = site.game as SnakeGameElement;
    const replay = { ...replayOf(element), game: element.game };
    (await loadOrNotify(site, import('../menu/share.js')))?.shareReplay(site, replay);
  };
  return html`<div slot="more" class="result-buttons">
    <button data-name="watch" aria-label=${text.watchReplay} @click=${watch}>${icon(Clapperboard)}${text.replay}</button>
    <button data-name="share" @click=${share}>${icon(Share2)}${text.share}</button>
  </div>`;
}

/** Things that the player has not done yet, each with its name and the way there. */
function suggestions(site: Site): [name: string, go: () => void][] {
  const { text, settings, store } = site;
  const { next } = campaignStanding(site);
  const game = presetNames.find(
    (preset) => preset !== settings.values.preset && !bestIn(store, settings.freePlay(preset)),
  );
  const found: [string, () => void][] = [];
  const today = localDate();
  if (
    !bestIn(store, settings.atOwnPace(dailyChallenge(today))) &&
    !location.hash.startsWith(`#daily=${today}`)
  )
    found.push([text.todaysChallenge, () => site.go('#daily')]);
  if (next) found.push([`${text.levels} · ${text[next]}`, () => site.go(`#campaign=${next}`)]);
  if (game) {
    const play = (): void => {
      settings.choosePreset(game);
      site.go('#');
    };
    found.push([text[game], play]);
  }
  return found.length > 0 ? found : [[text.aMatch, () => site.go('#versus')]];
}

/** One thing to try next. It differs from game to game. */
export function tryNext(site: Site): TemplateResult | typeof nothing {
  if (site.game?.phase !== 'over') return nothing;
  const all = suggestions(site);
  const [name, go] = all[site.game.game.moves % all.length];
  return html`<button slot="more" class="try-next" @click=${go}>${fill(site.text.tryNext, { name })}${icon(ArrowRight)}</button>`;
}
