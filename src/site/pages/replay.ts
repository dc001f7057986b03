import { html, nothing, type TemplateResult } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import { until } from 'lit/directives/until.js';
import { StepBack, StepForward } from 'lucide';
import { isCrowd } from '../../canvas/index.js';
import { challengeOfReplay } from '../../challenges/identify.js';
import type { SnakeGameElement } from '../../element/index.js';
import type { SnakeGameProps } from '../../element/properties.js';
import { ownPlayerOf, type Replay, replayData } from '../../formats/replay.js';
import { placeIn, resultOfGame } from '../../objective/index.js';
import { fill } from '../../text/index.js';
import { describeResult } from '../../text/results.js';
import { crowdBotName } from '../arena/names.js';
import type { HistoryEntry, Page, Site, Texts } from '../context.js';
import { focusGame, iconButton } from '../controls.js';
import type { PlayedReplay } from '../files.js';
import { shareReplay } from '../menu/share.js';
import { studyGame } from '../rewards/facts.js';
import { knownSkin } from '../settings.js';
import { paceChooser, watchedGameView } from './game.js';

/** Meals that are closer together than this share of the game get one mark. */
const MARK_STEPS = 500;

function mealMarks(mealMoves: number[], moves: number): TemplateResult {
  const places = new Set(mealMoves.map((move) => Math.round((move / moves) * MARK_STEPS)));
  const path = [...places].map((x) => `M${x} 0V1`).join('');
  return html`<svg class="meals" viewBox="0 0 ${MARK_STEPS} 1" preserveAspectRatio="none" aria-hidden="true"><path d=${path}></path></svg>`;
}

/** As they were named while they played. A lone person is the player, if the replay is their own. */
function namesIn({ names, seats }: Replay, isOwn: boolean, text: Texts): Replay['names'] {
  if (names || !seats) return names;
  const isYou = isOwn && seats.filter((seat) => seat === 'person').length === 1;
  return seats.map((seat, player) => {
    if (seat === 'person' && isYou) return text.you;
    if (seat === 'crowd') return crowdBotName(player, text);
    return fill(seat === 'person' ? text.player : text.bot, { number: player + 1 });
  });
}

const nameOf = (player: number, names: Replay['names'], text: Texts): string =>
  names?.[player] ?? fill(text.snake, { number: player + 1 });

interface ReplayOptions extends Pick<HistoryEntry, 'isOwn'>, Pick<SnakeGameProps, 'looks'> {
  readonly firstMove: number;
}

export function replayPage(
  site: Site,
  replay: PlayedReplay,
  { isOwn = false, firstMove, looks }: ReplayOptions,
  signal: AbortSignal,
): Page {
  const { record, preset } = replay;
  const challenge = challengeOfReplay(replay);
  const { look, level, objective, rounds } = challenge;
  const hasCrowd = isCrowd(replay.game);
  // Only `watch` knows modes from outside, so no race or link would open.
  const canBeReopened = record.rules.modes === undefined;
  let follow: number | 'none' = ownPlayerOf(replay) ?? 'none';
  const skins = replay.skins?.map(knownSkin);
  const slider = createRef<HTMLInputElement>();
  const marks = studyGame(record, { signal }).then(
    ({ mealMoves }) => mealMarks(mealMoves, record.moves),
    // The player has left.
    () => nothing,
  );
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
  const followChooser = (names: Replay['names'], text: Texts): TemplateResult => {
    const choose = ({ target }: Event): void => {
      const { value } = target as HTMLSelectElement;
      follow = value === 'none' ? value : Number(value);
      site.requestUpdate();
    };
    const { snakes } = replay.game;
    const options = [...snakes.keys()]
      .sort((a, b) => snakes[b].score - snakes[a].score)
      .map(
        (player) =>
          html`<option value=${player} ?selected=${player === follow}>${placeIn(replay.game, player).rank}. ${nameOf(player, names, text)}</option>`,
      );
    return html`<label class="follow">${text.follow}
      <select class="text-input" @change=${choose}><option value="none" ?selected=${follow === 'none'}>${text.wholeBoard}</option>${options}</select>
    </label>`;
  };
  const race = (): void => site.open({ data: replayData(replay), isRace: true });
  return () => {
    const { text } = site;
    const names = namesIn(replay, isOwn, text);
    const told = follow === 'none' ? (replay.game.winner ?? 0) : follow;
    const result = resultOfGame(replay.game, objective, hasCrowd ? told : 0);
    const props = {
      preset,
      look,
      looks,
      level,
      replay: record,
      names,
      skins,
      pace,
      onMove,
      onReady,
      follow: hasCrowd ? follow : undefined,
    };
    const summary = fill(text.gameResult, {
      name: challenge.title(text) + (hasCrowd ? ` · ${nameOf(told, names, text)}` : ''),
      result: describeResult(result, text),
    });
    return {
      title: names?.length === 1 ? `${text.replay} · ${names[0]}` : text.replay,
      preset: look,
      isWatched: true,
      ...(hasCrowd && { frontDoor: 'none' }),
      main: watchedGameView(site, props),
      tools: html`<div class="timeline">
          ${iconButton(text.moveBack, StepBack, () => stepBy(-1))}
          <div>
            <input
              ${ref(slider)} type="range" max=${record.moves} value="0" aria-label=${text.moves}
              @input=${onSlide} @change=${onRelease} @keydown=${onKey}
            >
            ${hasCrowd ? nothing : until(marks, mealMarks([], 1))}
          </div>
          ${iconButton(text.oneMove, StepForward, () => stepBy(1))}
        </div>
        ${paceChooser(site, [0.25, 0.5, 1, 2, 4, 16, 64], pace, (value) => (pace = value))}
        ${hasCrowd ? followChooser(names, text) : nothing}
        ${rounds === 1 && !hasCrowd && canBeReopened ? html`<button @click=${race}>${text.race}</button>` : nothing}
        ${challenge.source.kind === 'arena' ? html`<a class="button" href="#arena">${text.playArena}</a>` : nothing}
        ${canBeReopened ? html`<button @click=${() => shareReplay(site, replay)}>${text.share}</button>` : nothing}
        ${rounds === 1 ? html`<p class="hint">${summary}</p>` : nothing}`,
    };
  };
}
