import {
  type AsyncBot,
  type Cell,
  type Dice,
  type Game,
  type GameOptions,
  type GameView,
  matchMode,
  type Rules,
  randomSeed,
  resolveRules,
  respawnsIn,
} from '../engine/index.js';
import { BotSeat } from './bot-seat.js';
import { type Action, checkRecord, type GameRecord, type Turn } from './record.js';
import { Round } from './round.js';
import { TurnQueue } from './turn-queue.js';

export const WINS_IN_A_MATCH = 3;

/** Several snakes get the `matchMode` unless the options say otherwise or they respawn, so that every round ends. */
export function matchRules(options: GameOptions): Rules {
  const rules = resolveRules(options);
  const endsInTime =
    rules.starts.length > 1 && options[matchMode] === undefined && !respawnsIn(rules);
  return endsInTime ? resolveRules({ ...rules, [matchMode]: true }) : rules;
}

export interface Standings {
  /** Rounds won, by player. */
  readonly wins: readonly number[];
  /** The player who has won the match. */
  readonly winner: number | undefined;
}

interface MatchStart {
  readonly dice?: Dice | undefined;
  /** The first round's game where its record ends, if it has been played up to there already. */
  readonly played?: Game | undefined;
}

/** Rounds between the same seats, until one has won enough of them. It knows nothing of time. */
export class Match {
  /** Those of the rounds to come. A saved game may be from before a fix that they have. */
  nextRules: Rules;
  /** The seed of every round. Without one, each round gets its own. */
  readonly fixedSeed: number | undefined;
  /** How many rounds win a match of several snakes. */
  roundsToWin = WINS_IN_A_MATCH;
  /** By player: the bot that steers that snake, or `undefined` for a person. */
  readonly #bots: (AsyncBot | undefined)[];
  readonly #dice: Dice | undefined;
  #wins: number[];
  #round!: Round;
  #queues!: TurnQueue[];
  #botSeats!: (BotSeat | undefined)[];
  /** The seats that have a new player from the next move on. */
  #joined: number[] = [];

  /** The first round goes on from where the record ends. Every seat is a person's until `setBot`. */
  constructor(firstRound: GameRecord, isSeedFixed = false, { dice, played }: MatchStart = {}) {
    this.#dice = dice;
    const record = checkRecord(firstRound);
    this.nextRules = record.rules;
    this.fixedSeed = isSeedFixed ? record.seed : undefined;
    this.#bots = record.rules.starts.map(() => undefined);
    this.#wins = record.rules.starts.map(() => 0);
    this.#beginRound(record, played);
    this.#countWin();
  }

  get rules(): Rules {
    return this.#round.rules;
  }

  /** The present round. */
  get game(): GameView {
    return this.#round.view;
  }

  get record(): GameRecord {
    return this.#round.record;
  }

  /** The turns of the last move. */
  get lastTurns(): Turn[] {
    return this.#round.lastTurns;
  }

  get lastActions(): Action[] {
    return this.#round.lastActions;
  }

  /** The players that no bot steers. */
  get people(): number[] {
    const people: number[] = [];
    for (let player = 0; player < this.#botSeats.length; player++) {
      if (!this.#botSeats[player]) people.push(player);
    }
    return people;
  }

  /** One for a lone snake, for snakes that respawn, and for bots alone with a fixed seed, whose rounds would all be alike. */
  get winsNeeded(): number {
    const repeatsItself = this.fixedSeed !== undefined && this.#bots.every((bot) => bot);
    return this.#bots.length === 1 || this.game.respawns || repeatsItself ? 1 : this.roundsToWin;
  }

  get standings(): Standings {
    const winner = this.#wins.findIndex((wins) => wins >= this.winsNeeded);
    return { wins: [...this.#wins], winner: winner < 0 ? undefined : winner };
  }

  /** The cells that the bots mean to go through. */
  get plans(): Cell[] {
    return this.#botSeats.flatMap((seat) => seat?.plan() ?? []);
  }

  /** While bots hold up `step`: resolves once they have answered. */
  get thinking(): Promise<unknown> | undefined {
    const answers = this.#botSeats.flatMap((seat) => seat?.thinking ?? []);
    return answers.length > 0 ? Promise.all(answers) : undefined;
  }

  /** A person's waiting turns. */
  queueOf(player: number): TurnQueue {
    return this.#queues[player];
  }

  /** Gives a snake to a bot from the next move on, or with `undefined` to a person. */
  setBot(player: number, bot: AsyncBot | undefined): void {
    this.#bots[player] = bot;
    this.#botSeats[player] = bot && new BotSeat(bot, this.game, player);
  }

  /** Tells the modes, with the next move, that someone new has taken this seat. */
  join(player: number): void {
    this.#joined.push(player);
  }

  /** Leaves a bot's snake to a person for the rest of this round. */
  dropBot(player: number): void {
    this.#botSeats[player] = undefined;
  }

  /** Takes up a match that was left unfinished, or else begins a new one. */
  setWins(wins?: readonly number[]): void {
    this.#wins = this.#wins.map((_, player) => wins?.[player] ?? 0);
  }

  /** Drops the present round if it has not ended. After the last round, a new match begins. */
  nextRound(): void {
    if (this.standings.winner !== undefined) this.setWins();
    const seed = this.fixedSeed ?? randomSeed();
    this.#beginRound({ rules: this.nextRules, seed, turns: [], moves: 0 });
  }

  /**
   * Makes one move, or returns false if a bot is still thinking or the round has ended.
   * Throws a `BotError`, with no move made, if a bot fails, and a `ModeError` if a mode does.
   */
  step(): boolean {
    const round = this.#round;
    const { snakes, status } = round.view;
    if (status !== 'playing') return false;
    // All answer before any snake turns, so that no bot sees another's choice.
    const answers = this.#botSeats.map((seat, player) =>
      seat && snakes[player].alive ? seat.poll() : this.#queues[player].next,
    );
    // A bot is the page's own code, and may have begun another round instead of only answering.
    if (round !== this.#round || !answers.every((answer) => answer !== undefined)) return false;
    const actions = this.#takeActions();
    for (const queue of this.#queues) queue.take();
    for (const seat of this.#botSeats) seat?.clearAnswer();
    round.move(answers, actions);
    for (const [player, queue] of this.#queues.entries()) queue.afterMove(answers[player]);
    this.#countWin();
    return true;
  }

  #takeActions(): Omit<Action, 'move'>[] {
    const actions = this.#joined
      .splice(0)
      .map((player): Omit<Action, 'move'> => ({ action: 'join', player }));
    for (let player = 0; player < this.#queues.length && this.game.hasBoost; player++) {
      if (this.#queues[player].takeBoost() || this.#botSeats[player]?.boosts)
        actions.push({ action: 'boost', player });
    }
    return actions;
  }

  #beginRound(record: GameRecord, played?: Game): void {
    this.#joined = [];
    this.#round = new Round(record, this.#dice, played);
    this.#queues = this.game.snakes.map((_, player) => new TurnQueue(this.game, player));
    this.#botSeats = this.#bots.map((bot, player) => bot && new BotSeat(bot, this.game, player));
  }

  #countWin(): void {
    const { winner } = this.game;
    if (winner !== undefined) this.#wins[winner]++;
  }
}
