import type { AsyncBot } from '../../engine/index.js';
import { type GameRecord, Match } from '../../match/index.js';
import type { Job, Outcome, PlayerOutcome } from '../../tournament/job.js';
import { BotReferee } from '../../tournament/referee.js';
import { BattlesnakeGame } from '../battlesnake/game.js';
import { PythonBot } from '../python/python-bot.js';
import { describeFailure } from './failure.js';
import type { RunConfig, WorkerProgress } from './messages.js';
import { Stopwatch } from './stopwatch.js';

/** A module's bot, a Python file's, or the address of a server. */
export type LoadedBot = AsyncBot | PythonBot | URL;

/** Plays one game to its end, or until faults have left no contest. `bots` go by entrant. */
export async function playGame(
  config: RunConfig,
  bots: ReadonlyMap<number, LoadedBot>,
  job: Job,
  progress: WorkerProgress,
): Promise<{ outcome: Outcome; record: GameRecord }> {
  const { seed, seats, absent } = job;
  const match = new Match({ rules: config.rules, seed, turns: [], moves: 0 });
  const { game } = match;
  const names = seats.map((entrant) => config.entrants[entrant].name);
  const battlesnake = new BattlesnakeGame(game, config.rules, names, config.httpTimeoutMs);
  const stopwatch = new Stopwatch(seats.length, progress);
  const seated = seats.map((entrant, player) =>
    absent?.includes(player) ? undefined : bots.get(entrant),
  );
  for (const [player, bot] of seated.entries()) {
    if (bot instanceof URL)
      match.setBot(player, stopwatch.timeServer(battlesnake.seat(player, bot)));
    else if (bot instanceof PythonBot)
      match.setBot(player, stopwatch.timeFile(bot.seat(battlesnake)));
    else if (bot) match.setBot(player, stopwatch.timeFile(bot));
  }

  const referee = new BotReferee(match, job, describeFailure);
  for (const fault of await battlesnake.start()) referee.disqualify(fault);
  await referee.play(progress);
  // A fault may have ended the game while a bot was thinking. Its time must not run into the next.
  await stopwatch.idle();
  await battlesnake.end();
  for (const [player, bot] of seated.entries()) {
    const hasFailed = referee.faults.some((fault) => fault.player === player);
    if (!(bot instanceof PythonBot) || hasFailed) continue;
    progress.waitedFor = player;
    await bot.end(battlesnake, player);
    progress.waitedFor = undefined;
  }

  const players = game.snakes.map(
    ({ score, crash, length }, player): PlayerOutcome => ({
      place: referee.placeOf(player),
      score,
      crash,
      filled: length / game.openCells,
      ...stopwatch.timings[player],
    }),
  );
  const faults = [...referee.faults, ...battlesnake.misses];
  const outcome = { seed, seats, moves: game.moves, winner: game.winner, players, faults };
  return { outcome, record: match.record };
}
