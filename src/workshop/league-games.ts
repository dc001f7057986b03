// A league's games, inside a sandbox. The referee is the one that the command `tournament` has.

import { botsByName } from '../bots/by-name.js';
import { seedMathRandom } from '../bots/random.js';
import { type AsyncBot, type Controller, resolveRules } from '../engine/index.js';
import { packRecord } from '../formats/record.js';
import { Match } from '../match/index.js';
import type { Job } from '../tournament/job.js';
import { OneAtATime } from '../tournament/one-at-a-time.js';
import { BotReferee } from '../tournament/referee.js';
import type { Problem } from './problem.js';
import { type Evaluate, Program } from './program.js';
import {
  type Entry,
  type LeagueGame,
  leagueOptions,
  type Replies,
  type SandboxProgress,
} from './protocol.js';

const rules = resolveRules(leagueOptions);

/** These cost everyone their time, and so count towards a withdrawal. */
const stalls: readonly Problem['code'][] = ['loop', 'noAnswer', 'frozen'];

/**
 * A module is run afresh for each game, so that nothing that it keeps can change the table or fill
 * the memory. One that is slow to load so often in a row would make a league crawl, and is kept.
 */
const MAX_SLOW_LOADS = 4;

export class LeagueGames {
  readonly #evaluate: Evaluate;
  readonly #entrants = new Map<number, Program | AsyncBot>();

  constructor(evaluate: Evaluate) {
    this.#evaluate = evaluate;
  }

  async enter(entrant: number, entry: Entry): Promise<Replies['enter']> {
    if ('builtIn' in entry) {
      this.#entrants.set(entrant, botsByName[entry.builtIn]);
      return {};
    }
    const program = new Program(entry.code, this.#evaluate);
    try {
      await program.load();
      program.checkBot();
      this.#entrants.set(entrant, program);
      return {};
    } catch (error) {
      return { problem: program.problemOf(error) };
    }
  }

  /** `onAsking` is called before each bot is asked for a move. */
  async play(job: Job, onAsking: (progress: SandboxProgress) => void): Promise<LeagueGame> {
    const seated = job.seats.map((entrant) => this.#entrants.get(entrant));
    for (const player of [0, 1] as const) {
      const program = seated[player];
      if (!(program instanceof Program) || program.slowLoads >= MAX_SLOW_LOADS) continue;
      onAsking({ player });
      // If it fails this time, it plays on as it was loaded before.
      await program.load().catch(() => {});
    }
    seedMathRandom(job.seed);
    const match = new Match({ rules, seed: job.seed, turns: [], moves: 0 });
    const { game } = match;
    const inTurn = new OneAtATime();
    for (const player of [0, 1] as const) {
      const entrant = seated[player];
      if (!entrant) continue;
      let controller: Controller | undefined;
      const ask: Controller['next'] = () => {
        onAsking({ player, moves: game.moves });
        controller ??= (entrant instanceof Program ? entrant.bot : entrant)(game, player);
        return controller.next();
      };
      match.setBot(player, () => ({ next: () => inTurn.ask(ask) }));
    }
    const problems: (Problem | undefined)[] = [];
    const referee = new BotReferee(match, job, (error) => {
      const entrant = seated[error.player];
      if (entrant instanceof Program) problems[error.player] = entrant.problemOf(error);
      return { kind: error.code, cause: '' };
    });
    await referee.play({ moves: 0 });
    // A fault may have ended the game while the other bot was thinking.
    await inTurn.idle();
    return {
      moves: game.moves,
      turns: [...packRecord(match.record).turns],
      players: game.snakes.map(({ score }, player) => ({ place: referee.placeOf(player), score })),
      faults: referee.faults.flatMap(({ player, moves }) => {
        if (player !== 0 && player !== 1) return [];
        const problem = problems[player] ?? { code: 'frozen' };
        return { player, moves, problem, isStall: stalls.includes(problem.code) };
      }),
    };
  }
}
