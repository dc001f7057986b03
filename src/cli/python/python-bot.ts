import { type ChildProcessByStdio, spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import { type AsyncBot, type Direction, directions, type GameView } from '../../engine/index.js';
import type { ObservationOptions } from '../../env/index.js';
import type { BattlesnakeGame } from '../battlesnake/game.js';
import { BadAnswer } from '../games/failure.js';
import { describerFor, sightDescriberFor } from './game-state.js';
import host from './host.py?raw';

type Reply = { value: unknown } | { fault: BadAnswer['kind']; cause: string };

/** What the file turned out to be: the function that steers, and what an agent's `act` is to see. */
interface Contents {
  readonly entry: 'next_move' | 'move' | 'act';
  readonly observation: ObservationOptions;
}

/** A `.py` file, in a process of its own that runs `host.py`. Each side writes a line of JSON in turn. */
export class PythonBot {
  #contents: Contents = { entry: 'next_move', observation: {} };
  readonly #python: string;
  readonly #file: string;
  readonly #onPid: (pid: number | undefined) => void;
  #child: ChildProcessByStdio<Writable, Readable, null> | undefined;
  #onReply: ((reply: Reply | BadAnswer) => void) | undefined;

  private constructor(python: string, file: string, onPid: (pid: number | undefined) => void) {
    this.#python = python;
    this.#file = file;
    this.#onPid = onPid;
  }

  /** Rejects if the file cannot be run. `onPid` hears when its process starts and ends. */
  static async load(
    python: string,
    file: string,
    onPid: (pid: number | undefined) => void,
  ): Promise<PythonBot> {
    const bot = new PythonBot(python, file, onPid);
    await bot.#start();
    return bot;
  }

  get isBattlesnake(): boolean {
    return this.#contents.entry === 'move';
  }

  /** The bot for one game. */
  seat(battlesnake: BattlesnakeGame): AsyncBot {
    return (game, player) => {
      const describe = this.#describerFor(game, player, battlesnake);
      // `Math.random` is seeded for each game, and so Python's `random` is.
      let seed: number | null = Math.floor(Math.random() * 2 ** 32);
      const next = async (): Promise<Direction> => {
        const request = `{"seed":${seed},"move":${describe()}}`;
        seed = null;
        // It may have ended in an earlier game.
        if (!this.#child) await this.#start();
        const answer = (await this.#ask(request)) as Direction | number;
        return typeof answer === 'number' ? directions[answer] : answer;
      };
      return { next };
    };
  }

  /** As over HTTP, nothing comes of what a Battlesnake bot does at the end. */
  async end(battlesnake: BattlesnakeGame, player: number): Promise<void> {
    if (this.isBattlesnake && this.#child)
      await this.#ask(`{"end":${battlesnake.bodyFor(player)}}`).catch(() => {});
  }

  #describerFor(game: GameView, player: number, battlesnake: BattlesnakeGame): () => string {
    const { entry, observation } = this.#contents;
    if (entry === 'move') return () => battlesnake.bodyFor(player);
    const describe =
      entry === 'act' ? sightDescriberFor(game, player, observation) : describerFor(game, player);
    return () => JSON.stringify(describe());
  }

  async #start(): Promise<void> {
    // Unbuffered, with no `__pycache__`, and with sets of strings in the same order in every run.
    const child = spawn(this.#python, ['-u', '-B', '-c', host, this.#file], {
      stdio: ['pipe', 'pipe', 'inherit'],
      env: { ...process.env, PYTHONHASHSEED: '0' },
    });
    const onEnd = (how: string): void => {
      if (this.#child !== child) return;
      this.#child = undefined;
      this.#onPid(undefined);
      this.#onReply?.(new BadAnswer('threw', `Python ${how}`, true));
    };
    this.#child = child;
    this.#onPid(child.pid);
    child.on('error', (error) => onEnd(`could not be started: ${error.message}`));
    child.on('exit', (code, signal) => onEnd(`ended with ${signal ?? `code ${code}`}`));
    // `exit` tells of a process that has gone.
    child.stdin.on('error', () => {});
    createInterface({ input: child.stdout }).on('line', (line) => {
      // Python's own start-up files may print, before the host has taken over the output.
      if (line.startsWith('{"')) this.#onReply?.(JSON.parse(line));
    });
    try {
      this.#contents = (await this.#ask('{}')) as Contents;
    } catch (error) {
      child.kill('SIGKILL');
      onEnd('was stopped');
      throw error;
    }
  }

  #ask(request: string): Promise<unknown> {
    return new Promise((resolve, reject) => {
      this.#onReply = (reply) => {
        this.#onReply = undefined;
        if ('value' in reply) resolve(reply.value);
        else reject(reply instanceof BadAnswer ? reply : new BadAnswer(reply.fault, reply.cause));
      };
      this.#child?.stdin.write(`${request}\n`);
    });
  }
}
