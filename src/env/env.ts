// Many games in one call, for training agents.
import {
  checkInteger,
  checkSeed,
  type GameView,
  gameMakerFor,
  type IndexedGame,
  ReadOnlyGame,
  throwInvalid,
} from '../engine/index.js';
import type { GameRecord } from '../match/index.js';
import { Episodes } from './episodes.js';
import { type Observations, Observer, writeMask } from './observations.js';
import { type EnvOptions, readSettings, type Settings } from './settings.js';

/** One entry for each agent, game by game. The arrays are used again by the call after the next. */
export interface Step {
  /** One after another, each of the environment's `shape`. */
  readonly observations: Observations;
  readonly rewards: Float32Array;
  /** 1 where the snake has just crashed, or its game has ended. */
  readonly terminated: Uint8Array;
  /** 1 where a limit on moves has just cut the episode short. */
  readonly truncated: Uint8Array;
  /** Four for each agent: 1 for an action that is safe, if no rival interferes. */
  readonly masks: Uint8Array;
  /** 1 where the action was played. It is 0 as an episode begins, and while a crashed snake waits for the next. */
  readonly acted: Uint8Array;
  /** The action that goes straight on. */
  readonly headings: Uint8Array;
  /** The points of the episode so far. */
  readonly scores: Float64Array;
}

export class Env {
  /** How many games there are. */
  readonly count: number;
  /** How many snakes the actions steer, in all games together. */
  readonly agents: number;
  /** Of one observation: its sides, how many values it has, and the highest that one can be. */
  readonly shape: readonly number[];
  readonly size: number;
  readonly high: number;
  private readonly settings: Settings;
  private readonly observer: Observer;
  private readonly games: Episodes[];
  /** Two take turns, since a learner needs the last step beside this one. */
  private last: Step;
  private spare: Step;
  private isReset = false;

  /** @internal */
  constructor(options: EnvOptions) {
    const settings = readSettings(options);
    const makeGame = gameMakerFor(settings.rules);
    const sample = makeGame(settings.fixedSeed ?? settings.seed);
    if (sample.status !== 'playing')
      throwInvalid(
        { code: 'noRoom', option: 'options' },
        'a game with a move to make',
        sample.status,
      );
    this.settings = settings;
    this.count = settings.count;
    this.agents = settings.count * settings.agents;
    this.observer = new Observer(sample, this.agents, options);
    this.shape = this.observer.shape;
    this.size = this.observer.size;
    this.high = this.observer.high;
    this.games = Array.from({ length: this.count }, () => new Episodes(settings, makeGame, sample));
    this.last = this.emptyStep();
    this.spare = this.emptyStep();
    this.reseed(settings.seed);
  }

  /** Begins a new episode in every game. With a seed, the episodes are those of an environment made with it. */
  reset(seed?: number): Step {
    if (seed !== undefined) this.reseed(checkSeed(seed));
    return this.advance(undefined);
  }

  /**
   * Makes one move in every game. An action is 0 to 3, for right, down, left and up. A game whose
   * episode ended in the last step begins its next instead, and takes no notice of its actions.
   */
  step(actions: ArrayLike<number>): Step {
    this.checkActions(actions);
    return this.advance(actions);
  }

  /** A game's present episode, as a bot sees it. */
  game(index = 0): GameView {
    return new ReadOnlyGame(this.episodesOf(index).game);
  }

  /** A game's present episode, for `writeReplay`. One that has ended is there until the next step. */
  record(index = 0): GameRecord {
    return this.episodesOf(index).record;
  }

  private episodesOf(index: number): Episodes {
    if (!this.isReset) throw new Error('call reset() first');
    return this.games[checkInteger('the number of a game', index, 0, this.count - 1)];
  }

  private reseed(seed: number): void {
    checkSeed(seed + this.count - 1);
    for (const [index, episodes] of this.games.entries()) episodes.reseed(seed + index);
  }

  private checkActions(actions: ArrayLike<number>): void {
    if (!this.isReset) throw new Error('call reset() first');
    if (actions?.length !== this.agents) {
      const problem = { code: 'wrongLength', option: 'actions' } as const;
      throwInvalid(
        problem,
        `a list of ${this.agents}, one for each agent`,
        actions?.length ?? actions,
      );
    }
    for (let agent = 0; agent < this.agents; agent++) {
      const action = actions[agent];
      if (typeof action !== 'number' || action !== (action & 3))
        checkInteger(`actions[${agent}]`, action, 0, 3);
    }
  }

  private emptyStep(): Step {
    const { agents } = this;
    return Object.freeze({
      observations: new this.observer.type(agents * this.size),
      rewards: new Float32Array(agents),
      terminated: new Uint8Array(agents),
      truncated: new Uint8Array(agents),
      masks: new Uint8Array(agents * 4),
      acted: new Uint8Array(agents),
      headings: new Uint8Array(agents),
      scores: new Float64Array(agents),
    });
  }

  /** With no actions, every game begins anew. */
  private advance(actions: ArrayLike<number> | undefined): Step {
    const step = this.spare;
    this.spare = this.last;
    this.last = step;
    for (const array of [step.rewards, step.terminated, step.truncated, step.acted]) array.fill(0);
    // If a mode or an opponent throws, some games have moved and others have not.
    this.isReset = false;
    this.observer.begin(step.observations);
    for (let index = 0; index < this.count; index++) {
      if (actions && !this.games[index].isOver) this.move(index, actions, step);
      else this.begin(index);
      this.observe(index, step);
    }
    this.observer.finish(step.observations);
    this.isReset = true;
    return step;
  }

  private begin(index: number): void {
    const episodes = this.games[index];
    const { agents } = this.settings;
    episodes.beginNext();
    for (let player = 0; player < agents; player++)
      this.observer.boards.draw(index * agents + player, episodes.game, player);
  }

  private move(index: number, actions: ArrayLike<number>, step: Step): void {
    const episodes = this.games[index];
    const { game } = episodes;
    const { boards } = this.observer;
    const { agents, rewards, rules, maxMoves, maxMovesWithoutPoints } = this.settings;
    const first = index * agents;
    for (let player = 0; player < agents; player++) {
      step.acted[first + player] = game.snakes[player].alive || game.respawns ? 1 : 0;
      step.scores[first + player] = game.snakes[player].score;
    }
    boards.noteEnds(game);
    episodes.move(actions, first);

    let playing = 0;
    for (let player = 0; player < agents; player++) {
      const agent = first + player;
      boards.update(agent, game, player);
      if (step.acted[agent] === 0) continue;
      const { alive, score } = game.snakes[player];
      const points = score - step.scores[agent];
      let reward = rewards.move;
      if (points !== 0) reward += (rewards.food * points) / rules.points;
      if (points > 0) episodes.scoredAt = game.moves;
      if ((alive || game.respawns) && game.status === 'playing') playing++;
      else {
        step.terminated[agent] = 1;
        reward += this.rewardForEnd(game, player);
      }
      step.rewards[agent] = reward;
    }
    const isTooLong =
      game.moves >= maxMoves || game.moves - episodes.scoredAt >= maxMovesWithoutPoints;
    episodes.isOver = playing === 0 || isTooLong;
    for (let agent = first; isTooLong && agent < first + agents; agent++)
      step.truncated[agent] = step.acted[agent] - step.terminated[agent];
  }

  private rewardForEnd({ winner, status, snakes }: IndexedGame, player: number): number {
    const { win, loss } = this.settings.rewards;
    if (winner === player) return win;
    return status === 'draw' && snakes[player].alive ? 0 : loss;
  }

  private observe(index: number, step: Step): void {
    const { agents } = this.settings;
    const { game } = this.games[index];
    for (let player = 0; player < agents; player++) {
      const agent = index * agents + player;
      const snake = game.snakes[player];
      this.observer.write(step.observations, agent, game, player);
      writeMask(step.masks, agent * 4, game, player);
      step.headings[agent] = snake.lastDirection;
      step.scores[agent] = snake.score;
    }
  }
}
