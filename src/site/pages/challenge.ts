// The one page that plays a challenge, of whatever kind.
import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { type Challenge, propsOf } from '../../challenges/challenge.js';
import { replayIn } from '../../challenges/identify.js';
import { bestIn, type Run } from '../../challenges/standings.js';
import type { SnakeGameElement } from '../../element/index.js';
import {
  compareResults,
  countedScore,
  countsAnyScore,
  drawStars,
  isWon,
  type Result,
  resultOfGame,
  targetsAt,
} from '../../objective/index.js';
import { fill } from '../../text/index.js';
import { briefResult, describeGhost, describeObjective, ghostVerdict } from '../../text/results.js';
import { type Page, type Site, STORAGE_KEY } from '../context.js';
import { medalView } from '../rewards/medal.js';
import { newsView } from '../rewards/news.js';
import { SplitClock } from '../rewards/split-clock.js';
import { gameView } from './game.js';
import { resultButtons } from './result.js';

/** What a kind of challenge adds to the page. */
export interface Extras extends Omit<Partial<ReturnType<Page>>, 'main'> {
  /** Before the goal, under the board. */
  readonly hint?: unknown;
  readonly hidesFooterInPlay?: boolean;
  /** By player. */
  readonly names?: readonly string[];
  /** On the result card, before and after its buttons. */
  readonly verdict?: unknown;
  readonly onward?: unknown;
}

export interface ChallengePlan {
  /** It is asked on each render, since a choice may change it. */
  challenge(): Challenge;
  /** `result` is there once the game is over. */
  extras(challenge: Challenge, result: Result | undefined): Extras;
  /** It is asked before each game. */
  ghost?(): Run | undefined;
  /** Whether the first new game counts down by itself. */
  readonly startsAtOnce?: boolean;
  /** Nothing of a level on trial is stored. */
  readonly isTrial?: boolean;
}

/** Free play and a plain match need no words. */
const hasGoals = ({ level, targets, objective }: Challenge): boolean =>
  Boolean(level ?? targets) || objective.goals.some(({ kind }) => kind !== 'outlast');

/** The goal, and what each star or medal takes. */
function goalsView({ text }: Site, challenge: Challenge): unknown {
  const { objective, rules, medals, targets = {} } = challenge;
  const { stars, starScores } = targetsAt(objective, targets);
  const limits = [
    stars.map((moves) => fill(text.withinMoves, { moves })),
    starScores.map((score) => (medals ? `${score}` : fill(text.withScore, { score }))),
  ];
  if (stars.length === 2 && medals) limits[0].push(text.toFinish);
  const prize = (count: number): unknown =>
    medals ? medalView(count, text) : `${drawStars(count)} `;
  return [
    html`<p class="essential"><b>${describeObjective(objective, text, rules.timeLimitMs)}</b></p>`,
    limits.flatMap((lines) =>
      lines.map(
        (line, missed) => html`<p class="essential target">${prize(3 - missed)}${line}</p>`,
      ),
    ),
  ];
}

/** What a screen reader says of the game as it gets the focus. */
function spokenName({ text }: Site, challenge: Challenge): string {
  const { objective, rules } = challenge;
  const goal = hasGoals(challenge) ? [describeObjective(objective, text, rules.timeLimitMs)] : [];
  return [challenge.title(text), ...goal].join(text.fullStop);
}

/** The card's own figure is the score that was made. */
function countedAs({ text }: Site, result: Result): unknown {
  const isWeighted = isWon(result) && countedScore(result) !== result.score;
  return isWeighted ? html`<p slot="more">${briefResult(result, text)}</p>` : nothing;
}

/** Where any score counts, the element's own card has this. */
function againstBest({ text }: Site, result: Result, best: Result | undefined): unknown {
  if (!best || !isWon(best) || (countsAnyScore(result.objective) && !isWon(result))) return nothing;
  const words = compareResults(result, best) < 0 ? text.bestYet : text.yourBest;
  return html`<p slot="more" class="own-best">${fill(words, { result: briefResult(best, text) })}</p>`;
}

export function challengePage(site: Site, plan: ChallengePlan): Page {
  const { store, progress, rewards, settings } = site;
  const clock = new SplitClock(site);
  let challenge = plan.challenge();
  let ghost = plan.ghost?.();
  /** From before the present game. */
  let best: Result | undefined;
  /** From the end of a game until the next. */
  let result: Result | undefined;
  let isFirstGame = true;
  const isFiled = (): boolean => !plan.isTrial && challenge.seats.includes('person');

  const onReady = (element: SnakeGameElement): void => {
    result = undefined;
    ghost = plan.ghost?.();
    best = plan.isTrial ? undefined : bestIn(store, challenge);
    clock.begin(element);
    if (isFirstGame && plan.startsAtOnce && element.phase === 'ready' && !document.hidden)
      element.start();
    isFirstGame = false;
  };
  const onStart = (): void => {
    if (!isFiled()) return;
    settings.keepShape();
    rewards.forgetShownNews();
    progress.noteStart(challenge);
  };
  const onEat = (element: SnakeGameElement): void => {
    if (isFiled()) clock.add(progress.noteMeal(challenge, element));
  };
  const onAbandon = (element: SnakeGameElement): void => {
    if (isFiled()) progress.file(challenge, element);
  };
  const onOver = (element: SnakeGameElement): void => {
    result = resultOfGame(element.game, challenge.objective);
    onAbandon(element);
    if (isFiled() && result.score > 0) site.protectStorage();
    // So that space goes on to the next level, once the last keys of this one are over.
    if (isWon(result))
      setTimeout(() => document.querySelector<HTMLElement>('.onward')?.focus(), 500);
  };
  const onMove = (element: SnakeGameElement): void => clock.noteMove(element);
  const listeners = { onReady, onStart, onEat, onMove, onAbandon, onOver };

  const cardFor = (ended: Result, { verdict, onward }: Extras): unknown[] => [
    isFiled() ? newsView(site) : nothing,
    countedAs(site, ended),
    clock.renderAll(),
    ghost
      ? html`<p slot="more" class="ghost-verdict">${ghostVerdict(ended, ghost.result, site.text)}</p>`
      : againstBest(site, ended, best),
    verdict,
    resultButtons(site, ({ record }) => replayIn(challenge, record)),
    challenge.leaderboard && site.online?.leaderboardButton(challenge.leaderboard, ended),
    onward,
  ];

  const footerFor = ({
    hint,
    footer,
    hidesFooterInPlay,
  }: Extras): unknown => html`<footer slot=${hidesFooterInPlay ? 'dock' : 'info'} class=${result ? 'ended' : nothing}>
    ${hint}
    ${hasGoals(challenge) ? goalsView(site, challenge) : nothing}
    ${ghost ? html`<p class="essential">${describeGhost(ghost.result, site.text)}</p>` : nothing}
    ${footer}
  </footer>`;

  return () => {
    challenge = plan.challenge();
    const { text } = site;
    const { look, seats } = challenge;
    const extras = plan.extras(challenge, result);
    const goesOn =
      result && isWon(result) && challenge.source.kind === 'campaign' && extras.verdict;
    const goingOn = goesOn ? { howToRetry: text.howToGoOn } : {};
    const props = {
      ...propsOf(challenge),
      look,
      names: extras.names,
      fillsWindow: challenge.source.kind === 'arena',
      skins: challenge.source.kind === 'arena' ? [settings.outfit.skin] : undefined,
      texts: challenge.rules.stepwise
        ? { name: spokenName(site, challenge), ...goingOn }
        : undefined,
      ghost: ghost?.replay.record,
      storageKey: plan.isTrial ? undefined : STORAGE_KEY,
      ...listeners,
    };
    const game = gameView(site, props, [
      result && cardFor(result, extras),
      footerFor(extras),
      extras.frontDoor === 'all' ? site.renderDock() : nothing,
    ]);
    return {
      title: challenge.title(text),
      preset: look,
      isShared: seats.filter((seat) => seat === 'person').length > 1,
      ...extras,
      clock: clock.render(),
      // Other players get a game of their own, and do not take over the round in progress.
      main: html`${keyed(seats.join(), game)}`,
      footer: undefined,
    };
  };
}
