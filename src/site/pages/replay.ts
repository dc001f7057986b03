import { html, nothing, type TemplateResult } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import { until } from 'lit/directives/until.js';
import { StepBack, StepForward } from 'lucide';
import { campaignIdOf } from '../../boards/campaign.js';
import { dateOf } from '../../boards/daily.js';
import type { SnakeGameElement } from '../../element/index.js';
import { hasObstacles } from '../../engine/index.js';
import { replayData } from '../../formats/replay.js';
import { fill } from '../../text/index.js';
import type { Page, Site } from '../context.js';
import { focusGame, iconButton } from '../controls.js';
import { hasFence } from '../describe.js';
import type { PlayedReplay } from '../files.js';
import { shareReplay } from '../menu/share.js';
import { studyGame } from '../rewards/facts.js';
import { knownSkin } from '../settings.js';
import { dailyPage } from './daily.js';
import {
  gameView,
  ghostVerdict,
  keepReplay,
  keyHints,
  paceChooser,
  watchedGameView,
} from './game.js';
import { campaignPage } from './level.js';
import { resultButtons } from './result.js';

/** Meals that are closer together than this share of the game get one mark. */
const MARK_STEPS = 500;

function mealMarks(mealMoves: number[], moves: number): TemplateResult {
  const places = new Set(mealMoves.map((move) => Math.round((move / moves) * MARK_STEPS)));
  const path = [...places].map((x) => `M${x} 0V1`).join('');
  return html`<svg class="meals" viewBox="0 0 ${MARK_STEPS} 1" preserveAspectRatio="none" aria-hidden="true"><path d=${path}></path></svg>`;
}

export function replayPage(
  site: Site,
  replay: PlayedReplay,
  returnsToLastPage: boolean,
  firstMove: number,
): Page {
  const { record, preset, names } = replay;
  const skins = replay.skins?.map(knownSkin);
  const slider = createRef<HTMLInputElement>();
  const marks = studyGame(record).then(({ mealMoves }) => mealMarks(mealMoves, record.moves));
  let pace = 1;
  /** The replay stands still while the slider is held. */
  let wasRunning = false;
  const onSlide = ({ target }: Event): void => {
    wasRunning ||= site.game?.phase === 'running';
    site.game?.pause();
    site.game?.seek((target as HTMLInputElement).valueAsNumber);
  };
  const onRelease = (): void => {
    if (wasRunning) site.game?.start();
    wasRunning = false;
    focusGame();
  };
  // The game leaves a field's keys alone, but a slider has no use for space.
  const onKey = ({ code }: KeyboardEvent): void => {
    if (code !== 'Space') return;
    if (site.game?.phase === 'running') site.game.pause();
    else site.game?.start();
  };
  let wasAtEnd = false;
  const onMove = ({ game }: SnakeGameElement): void => {
    if (slider.value) slider.value.valueAsNumber = game.moves;
    // The sign on a paused game says whether the recording ends there.
    if (wasAtEnd !== (game.moves === record.moves)) site.requestUpdate();
    wasAtEnd = game.moves === record.moves;
  };
  /** Only the first showing begins there. Watching again shows the whole game. */
  let moveToSeek = firstMove;
  const onReady = (element: SnakeGameElement): void => {
    if (moveToSeek > 0) element.seek(Math.min(moveToSeek, record.moves));
    moveToSeek = 0;
    onMove(element);
  };
  const stepBy = (moves: number): void => {
    const { game } = site;
    game?.pause();
    if (moves > 0) game?.step();
    else game?.seek(Math.max(0, game.game.moves + moves));
  };
  const race = (): void => site.open({ data: replayData(replay), isRace: true });
  return () => {
    const { text } = site;
    return {
      title: names?.length === 1 ? `${text.replay} · ${names[0]}` : text.replay,
      preset,
      returnsToLastPage,
      isWatched: true,
      main: watchedGameView(site, { preset, replay: record, names, skins, pace, onMove, onReady }),
      tools: html`<div class="timeline">
          ${iconButton(text.moveBack, StepBack, () => stepBy(-1))}
          <div>
            <input
              ${ref(slider)} type="range" max=${record.moves} value="0" aria-label=${text.moves}
              @input=${onSlide} @change=${onRelease} @keydown=${onKey}
            >
            ${until(marks, mealMarks([], 1))}
          </div>
          ${iconButton(text.oneMove, StepForward, () => stepBy(1))}
        </div>
        ${paceChooser(site, [0.25, 0.5, 1, 2, 4, 16, 64], pace, (value) => (pace = value))}
        ${record.rules.starts.length === 1 ? html`<button @click=${race}>${text.race}</button>` : nothing}
        <button @click=${() => shareReplay(site, replay)}>${text.share}</button>`,
    };
  };
}

/** The same board and food as a record, with its snake as a ghost. It counts where that game did. */
export function racePage(site: Site, { record, preset, game }: PlayedReplay): Page {
  const ghost = { record, score: game.snakes[0].score, hasWon: game.status === 'won' };
  const date = dateOf(record);
  if (date) return dailyPage(site, date, ghost);
  const campaignId = campaignIdOf(record);
  if (campaignId) return campaignPage(site, campaignId, ghost);

  const { rules, seed } = record;
  const options = { preset, ...rules, seed };
  // The list of replays has names for free play, and none for somebody's level.
  const isFreePlay = rules.goal === undefined && (!hasObstacles(rules.map) || hasFence(rules));
  const onEnd = (element: SnakeGameElement): void => {
    if (isFreePlay) keepReplay(site, element, preset);
  };
  const hint = record.rules.goal !== undefined && ghost.hasWon ? 'ghostWon' : 'ghostScored';
  return () => ({
    title: site.text.race,
    preset,
    main: gameView(site, { options, ghost: record, onEnd }, [
      ghostVerdict(site, ghost),
      resultButtons(site, preset),
    ]),
    footer: html`<p>${fill(site.text[hint], { score: ghost.score, moves: record.moves })}</p>${keyHints(site)}`,
  });
}
