// What happened in a game, worked out from its record alone.
import { directions, type GameView, type Rules, WorkCount } from '../../engine/index.js';
import {
  findNearMiss,
  type GameRecord,
  Playback,
  type Split,
  Streaks,
  splitOfMove,
} from '../../match/index.js';
import { type Waiter, yieldIfDue } from '../../storage/slices.js';

/** A few milliseconds. */
const WORK_A_STEP = 20_000;

/** All is about the first snake. */
export interface GameFacts {
  readonly rules: Rules;
  /** As it ended. */
  readonly game: GameView;
  /** The moves on which it ate. */
  readonly mealMoves: number[];
  readonly splits: Split[];
  /** How often each kind of a mode's moment came. */
  readonly moments: Map<string, number>;
  longest: number;
  crashes: number;
  nearMisses: number;
  quickMealsInARow: number;
  corners: Set<number>;
  /** The foods that it had eaten at its first left turn, and after 20 turns. */
  mealsTurningRight: number;
  mealsInFewTurns: number;
}

const FEW_TURNS = 20;

/** A long game is played in slices, so that the page goes on. */
export async function studyGame(record: GameRecord, waiter?: Waiter): Promise<GameFacts> {
  await yieldIfDue(waiter);
  const playback = new Playback(record);
  const { game } = playback;
  const [snake] = game.snakes;
  const streaks = new Streaks();
  const facts: GameFacts = {
    rules: record.rules,
    game,
    mealMoves: [],
    splits: [],
    moments: new Map(),
    longest: snake.length,
    crashes: 0,
    nearMisses: 0,
    quickMealsInARow: 0,
    corners: new Set(),
    mealsTurningRight: 0,
    mealsInFewTurns: 0,
  };
  let turns = 0;
  let leftTurns = 0;
  const meter = new WorkCount();
  while (!playback.isAtEnd) {
    const { heading, meals } = snake;
    playback.step(meter);
    if (meter.total > WORK_A_STEP) {
      meter.total = 0;
      await yieldIfDue(waiter, playback.share);
    }
    if (snake.heading !== heading) {
      turns++;
      if ((directions.indexOf(snake.heading) + 1) % 4 === directions.indexOf(heading)) leftTurns++;
      if (findNearMiss(game, 0)) facts.nearMisses++;
      const { x, y } = snake.segment(Math.min(1, snake.length - 1));
      if (x % (game.width - 1) === 0 && y % (game.height - 1) === 0)
        facts.corners.add(y * game.width + x);
    }
    if (game.events.length === 0) continue;
    for (const event of game.events) {
      if (event.type === 'crash' && event.player === 0) facts.crashes++;
      if (event.type === 'moment' && (event.player ?? 0) === 0)
        facts.moments.set(event.kind, (facts.moments.get(event.kind) ?? 0) + 1);
    }
    if (snake.meals === meals) continue;
    streaks.count(game);
    facts.mealMoves.push(game.moves);
    facts.splits.push(...splitOfMove(game));
    facts.longest = Math.max(facts.longest, snake.length);
    facts.quickMealsInARow = Math.max(facts.quickMealsInARow, streaks.of(0));
    if (leftTurns === 0) facts.mealsTurningRight = snake.meals;
    if (turns <= FEW_TURNS) facts.mealsInFewTurns = snake.meals;
  }
  return facts;
}
