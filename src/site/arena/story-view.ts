// The story of a round, for its result card.
import { html, nothing, type TemplateResult } from 'lit';
import { until } from 'lit/directives/until.js';
import type { GameView } from '../../engine/index.js';
import type { GameRecord } from '../../match/index.js';
import { fill, formatClock } from '../../text/index.js';
import type { Site, Texts } from '../context.js';
import './arena.css';
import { type Story, storyOf } from './story.js';

/** Each round is studied once, and shown without a wait after that. */
const stories = new WeakMap<GameView, Story | Promise<Story>>();

function linesOf(story: Story, game: GameView, names: readonly string[], text: Texts): string[] {
  const { ledMs, peak, knockouts, crashes, longest, dethroned, stoppedBy } = story;
  const [nemesis, count = 0] = [...stoppedBy].sort(([, a], [, b]) => b - a)[0] ?? [];
  const seconds = Math.round(ledMs / 1000);
  const lines = [fill(text.storyFights, { knockouts, crashes, length: longest })];
  if (peak?.rank === 1 && seconds > 0) lines.push(fill(text.storyLed, { seconds }));
  else if (peak && peak.rank < game.snakes.length)
    lines.push(
      fill(text.storyPeak, {
        rank: peak.rank,
        time: formatClock(Math.floor((game.elapsedMs - peak.atMs) / 1000)),
      }),
    );
  if (dethroned !== undefined) lines.push(fill(text.storyCrown, { name: names[dethroned] }));
  else if (count > 1) lines.push(fill(text.storyNemesis, { name: names[nemesis], count }));
  return lines;
}

/** The first place is at the top. */
function placeChart({ places }: Story, snakes: number, text: Texts): unknown {
  if (places.length < 2) return nothing;
  const points = places.map((rank, index) => `${index},${rank}`).join(' ');
  const last = places.length - 1;
  return html`<div class="place-chart" role="img" aria-label=${text.placeChart}>
    <small class="caption">${text.placeChart}</small>
    <small>1</small><small>${snakes}</small>
    <svg viewBox="0 0 ${last} ${snakes + 1}" preserveAspectRatio="none">
      <polygon points="0,${snakes + 1} ${points} ${last},${snakes + 1}"></polygon><polyline points=${points}></polyline>
    </svg>
  </div>`;
}

/** `game` has ended. */
export function storyView(
  { text }: Site,
  game: GameView,
  recordOf: () => GameRecord,
  player: number,
  names: readonly string[],
): unknown {
  if (game.status === 'playing') return nothing;
  const keep = (story: Story): Story => {
    stories.set(game, story);
    return story;
  };
  const story = stories.get(game) ?? storyOf(recordOf(), player).then(keep);
  stories.set(game, story);
  const show = (known: Story): TemplateResult =>
    html`${placeChart(known, game.snakes.length, text)}<p>${linesOf(known, game, names, text).join(' ')}</p>`;
  return html`<div slot="more" class="arena-story">${story instanceof Promise ? until(story.then(show)) : show(story)}</div>`;
}
