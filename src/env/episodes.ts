import {
  directions,
  type IndexedGame,
  ReadOnlyGame,
  randomInt,
  streamsOf,
  throwInvalid,
} from '../engine/index.js';
import { BotSeat, type GameRecord, Round } from '../match/index.js';
import type { Settings } from './settings.js';

const SEED_STREAM = streamsOf('episodes');

/** One of an environment's games: one episode after another, and the moves of the present one. */
export class Episodes {
  game: IndexedGame;
  /** Whether the next step begins another episode. */
  isOver = false;
  /** The move on which an agent last scored. */
  scoredAt = 0;
  private readonly settings: Settings;
  private readonly makeGame: (seed: number) => IndexedGame;
  private firstSeed = 0;
  private begun = 0;
  private opponents: BotSeat[] = [];
  /** By move and player: the direction that was asked for. A replay is made from it only when it is wanted. */
  private log = new Uint8Array(64);

  constructor(settings: Settings, makeGame: Episodes['makeGame'], sample: IndexedGame) {
    this.settings = settings;
    this.makeGame = makeGame;
    this.game = sample;
  }

  /** The next episode has this seed, and the later ones follow from it. */
  reseed(seed: number): void {
    this.firstSeed = seed;
    this.begun = 0;
  }

  beginNext(): void {
    const { fixedSeed, opponents, agents } = this.settings;
    const { firstSeed, begun } = this;
    const seed = begun === 0 ? firstSeed : randomInt(firstSeed, SEED_STREAM, begun, 2 ** 32);
    this.game = this.makeGame(fixedSeed ?? seed);
    this.begun++;
    this.isOver = false;
    this.scoredAt = 0;
    if (opponents.length === 0) return;
    const view = new ReadOnlyGame(this.game);
    this.opponents = opponents.map((bot, index) => new BotSeat(bot, view, agents + index));
  }

  /** The agents' actions begin at `start`. */
  move(actions: ArrayLike<number>, start: number): void {
    const { game } = this;
    const { agents } = this.settings;
    const players = game.snakes.length;
    const at = game.moves * players;
    if (at + players > this.log.length) this.growLog();
    const { log } = this;
    // All choose before any snake turns, so that no bot sees another's choice.
    for (let player = 0; player < players; player++)
      log[at + player] = player < agents ? actions[start + player] : this.askOpponent(player);
    for (let player = 0; player < players; player++) {
      const snake = game.snakes[player];
      if (snake.mayTurn(log[at + player])) snake.nextDirection = log[at + player];
    }
    game.step();
  }

  get record(): GameRecord {
    const { seed, moves, snakes } = this.game;
    const round = new Round({ rules: this.settings.rules, seed, turns: [], moves: 0 });
    for (let move = 0; move < moves; move++)
      round.move(snakes.map((_, player) => directions[this.log[move * snakes.length + player]]));
    return round.record;
  }

  private askOpponent(player: number): number {
    if (!this.game.snakes[player].alive) return 0;
    const index = player - this.settings.agents;
    const seat = this.opponents[index];
    const answer = seat.poll();
    if (answer === undefined) {
      const problem = { code: 'wrongType', option: `opponents[${index}]` } as const;
      throwInvalid(problem, 'a bot that answers at once', 'a promise');
    }
    seat.clearAnswer();
    return directions.indexOf(answer);
  }

  private growLog(): void {
    const log = new Uint8Array(this.log.length * 2);
    log.set(this.log);
    this.log = log;
  }
}
