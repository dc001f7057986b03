// What the site adds to the card that shows a game's result.
import { html, nothing, type TemplateResult } from 'lit';
import { ArrowRight, Clapperboard, Share2 } from 'lucide';
import { localDate } from '../../boards/dates.js';
import type { SnakeGameElement } from '../../element/index.js';
import { type PresetName, presetNames } from '../../engine/index.js';
import { replayData } from '../../formats/replay.js';
import { fill } from '../../text/index.js';
import type { Site } from '../context.js';
import { icon } from '../controls.js';
import type { PlayedReplay } from '../files.js';
import { dailyStanding, gameStanding, levelsStanding } from '../front-door/progress.js';
import { shareReplay } from '../menu/share.js';

/** To watch the game again, and to share it. The result is still there when the player comes back. */
export function resultButtons(
  site: Site,
  preset: PresetName = 'standard',
  share = (replay: PlayedReplay): void => shareReplay(site, replay),
): TemplateResult {
  const { text } = site;
  const replay = (): PlayedReplay => {
    const { record, game, names, skins } = site.game as SnakeGameElement;
    return {
      record,
      preset,
      game,
      names: names?.map((name) => name ?? ''),
      skins: skins?.map((skin) => skin ?? ''),
    };
  };
  const watch = (): void => site.open({ data: replayData(replay()), from: location.hash });
  return html`<div slot="more" class="result-buttons">
    <button data-name="watch" aria-label=${text.watchReplay} @click=${watch}>${icon(Clapperboard)}${text.replay}</button>
    <button data-name="share" @click=${() => share(replay())}>${icon(Share2)}${text.share}</button>
  </div>`;
}

/** Things that the player has not done yet, each with its name and the way there. */
function suggestions(site: Site): [name: string, go: () => void][] {
  const { text, settings } = site;
  const { next } = levelsStanding(site);
  const game = presetNames.find(
    (preset) => preset !== settings.values.preset && gameStanding(site, preset).best === 0,
  );
  const found: [string, () => void][] = [];
  const daily = `#daily=${localDate()}`;
  if (dailyStanding(site).best === 0 && !location.hash.startsWith(daily))
    found.push([text.todaysChallenge, () => site.go(daily)]);
  if (next) found.push([`${text.levels} · ${text[next]}`, () => site.go(`#campaign=${next}`)]);
  if (game) {
    const play = (): void => {
      settings.chooseGame({ preset: game });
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
