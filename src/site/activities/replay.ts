import { html, nothing, type TemplateResult } from 'lit-html';
import type { Bot, Direction, GameOptions, PresetName } from '../../engine/index.js';
import { type Replay, replayData } from '../../formats/replay.js';
import { type GameRecord, gameOf, recordUpTo } from '../../play/index.js';
import { keepIfBest } from '../../storage/replays.js';
import { fill } from '../../text/index.js';
import { type Activity, gameView } from '../activity.js';
import { type AllTexts, allTexts, watchingTexts } from '../all-texts.js';
import { dateOf } from '../boards/daily.js';
import { share } from '../menu/share.js';
import { redraw, store } from '../state.js';
import { backToGame, gameElement, select } from '../widgets.js';
import { goBack, race, watch } from './places.js';
import './tools.css';

export const optionsOf = ({ record, preset }: Replay): GameOptions => ({
  preset,
  ...record.rules,
  seed: record.seed,
});

export function keepReplay(record: GameRecord, preset: PresetName): void {
  if (gameOf(record).snakes[0].score > 0) keepIfBest(store, { record, preset }, dateOf(record));
}

/** A side trip from a game's result, which will still be there afterwards. */
export function watchResult(record: GameRecord, preset: PresetName): void {
  watch({ record, preset }, location.hash);
}

export function paceChooser(
  text: AllTexts,
  paces: number[],
  pace: number,
  onChange: (pace: number) => void,
): TemplateResult {
  return select(
    text.pace,
    paces,
    pace,
    (value) => `${value}×`,
    (value) => {
      onChange(value);
      redraw();
    },
  );
}

export function shareReplay(replay: Replay): void {
  const [{ score }, rival] = gameOf(replay.record).snakes;
  share({
    words: fill(allTexts()[rival ? 'roundBoast' : 'boast'], { score }),
    route: 'replay=',
    data: () => replayData(replay),
    fileName: `snake-replay-${score}`,
  });
}

/** Makes a record's turns again. `onMove` hears of each move before it is made. */
function followerOf({ turns }: GameRecord, onMove: (move: number) => void): Bot {
  const byMove = new Map<number, Direction>(
    turns.map(({ move, player, direction }) => [move * 8 + player, direction]),
  );
  return (game, player = 0) => ({
    next() {
      onMove(game.moves);
      return byMove.get(game.moves * 8 + player) ?? game.snakes[player].facing;
    },
  });
}

export function replayActivity(replay: Replay, isSideTrip: boolean): Activity {
  const { record } = replay;
  const scrubber = Object.assign(document.createElement('input'), {
    type: 'range',
    max: record.moves,
    value: 0,
  });
  const follower = followerOf(record, (move) => {
    scrubber.valueAsNumber = move + 1;
    if (move >= record.moves) gameElement()?.pause();
  });
  const seats = record.rules.starts.map(() => follower);
  let pace = 1;
  let wasRunning = false;
  scrubber.oninput = () => {
    wasRunning ||= gameElement()?.phase === 'running';
    gameElement()?.load(recordUpTo(record, scrubber.valueAsNumber));
  };
  scrubber.onchange = () => {
    if (wasRunning) gameElement()?.start();
    wasRunning = false;
    backToGame();
  };
  // The game leaves a field's keys alone, but a slider has no use for space.
  scrubber.onkeydown = ({ code }) => {
    const game = gameElement();
    if (code === 'Space') game?.[game.phase === 'running' ? 'pause' : 'start']();
  };
  return () => {
    const text = allTexts();
    scrubber.ariaLabel = text.moves;
    const raceButton = html`<button @click=${() => race(replay)}>${text.race}</button>`;
    return {
      title: text.replay,
      onBack: isSideTrip ? goBack : undefined,
      // An empty card while paused, so that the whole board can be studied.
      main: gameView(
        {
          options: optionsOf(replay),
          seats,
          pace,
          texts: watchingTexts(),
          storageKey: undefined,
          buttons: 'never',
        },
        html`<i slot="paused"></i>`,
      ),
      tools: html`${scrubber}
        ${paceChooser(text, [0.25, 0.5, 1, 2, 4, 16, 64], pace, (value) => (pace = value))}
        ${seats.length === 1 ? raceButton : nothing}
        <button @click=${() => shareReplay(replay)}>${text.share}</button>`,
    };
  };
}
