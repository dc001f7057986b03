// From the source of a challenge to its page. Each kind adds its own parts here.
import { html, nothing } from 'lit';
import { type Challenge, challengeOf, type Source } from '../../challenges/challenge.js';
import { replayIn } from '../../challenges/identify.js';
import { bestRunOn, type Run } from '../../challenges/standings.js';
import type { Difficulty } from '../../engine/index.js';
import { unpackRecord } from '../../formats/record.js';
import { type Result, resultOfGame } from '../../objective/index.js';
import type { Page, Site } from '../context.js';
import { loadOrNotify } from '../errors.js';
import { playReplay } from '../files.js';
import { challengePage, type Extras } from './challenge.js';
import { dailyExtras } from './daily.js';
import { difficultyChooser, keyHints } from './game.js';
import { campaignExtras, keepButton } from './level.js';

export interface PlayOptions {
  /** For a level: the speed that its address asks for. */
  readonly difficulty?: Difficulty | undefined;
  /** For a level: whether it is played at the player's own speed, where the address asks for none. */
  readonly hasOwnSpeed?: boolean;
  readonly isTrial?: boolean;
  /** For a stored game: it goes on step by step, or not, as it began. */
  readonly keepsPace?: boolean;
  /** Aborts when the player leaves, which stops the reading of a ghost. */
  readonly signal?: AbortSignal;
}

async function ghostOf(
  site: Site,
  challenge: Challenge,
  signal?: AbortSignal,
): Promise<Run | undefined> {
  const { ghost } = challenge.source.race ?? {};
  if (!ghost) return undefined;
  const replay = await playReplay(site, replayIn(challenge, unpackRecord(ghost)), signal);
  return { replay, challenge, result: resultOfGame(replay.game, challenge.objective) };
}

export async function playPage(
  site: Site,
  first: Source,
  options: PlayOptions = {},
): Promise<Page> {
  const { settings, store } = site;
  const { isTrial = false } = options;
  const followsSettings = options.hasOwnSpeed && !options.difficulty;
  const raced = await ghostOf(site, challengeOf(first), options.signal);
  const arena =
    first.kind === 'arena' ? await loadOrNotify(site, import('../arena/arena-page.js')) : undefined;
  let source = first;
  let speed = options.difficulty;

  const challenge = (): Challenge => {
    const difficulty = followsSettings ? settings.values.difficulty : speed;
    if (difficulty && 'difficulty' in source && source.difficulty !== difficulty)
      source = { ...source, difficulty };
    return options.keepsPace ? challengeOf(source) : settings.atOwnPace(challengeOf(source));
  };
  const chooseSpeed = (difficulty: Difficulty): void => {
    if (followsSettings) {
      settings.chooseGame({ difficulty });
      return;
    }
    speed = difficulty;
    const address = location.hash.replace(/&difficulty=\w*/, '');
    site.renameAddress(`${address}&difficulty=${difficulty}`);
    site.requestUpdate();
  };
  const extras = (shown: Challenge, result: Result | undefined): Extras => {
    const chooser = (): unknown => difficultyChooser(site, shown.rules.difficulty, chooseSpeed);
    switch (source.kind) {
      case 'free':
        return { footer: keyHints(site), ...(source.race && { title: site.text.race }) };
      case 'match':
        return { title: site.text.versus, footer: html`<p>${shown.title(site.text)}</p>` };
      case 'arena':
        return arena?.arenaExtras(site, shown, result) ?? {};
      case 'campaign':
        return { ...campaignExtras(site, source.level, result), controls: chooser() };
      case 'level': {
        const { level } = source;
        const keep = isTrial || source.race ? nothing : keepButton(site, level);
        const fixedSpeed = html`<p class="essential">${site.text[shown.rules.difficulty]}</p>`;
        return {
          controls: level.difficulty ? nothing : chooser(),
          footer: [level.difficulty ? fixedSpeed : nothing, keep],
        };
      }
      case 'daily':
        return dailyExtras(site, source.date, shown, result);
    }
  };
  const ghost = (): Run | undefined =>
    raced ?? (source.kind === 'daily' ? bestRunOn(store, source.date) : undefined);
  return challengePage(site, { challenge, extras, ghost, isTrial });
}
