import { createGame } from '../../engine/index.js';
import { playInOrder, type Series } from '../../tournament/play-in-order.js';
import { warningsFor } from '../battlesnake/request.js';
import type { Loaded, Played, RunConfig } from './messages.js';
import { WorkerRunner } from './worker-runner.js';

/** The shell's codes for a command that these have stopped. */
const EXIT_CODES = { SIGINT: 130, SIGTERM: 143 };
/** `npx` passes Ctrl+C on, so it may come twice. A later one ends the command at once. */
const REPEAT_MS = 1000;

export interface Run extends Series<Played> {
  /** For a run that can do without a bot. Otherwise one that cannot be loaded stops it. */
  withdraw?(entrant: number, reason: string): void;
}

/** Plays the games on so many threads. If it is interrupted, it sets the exit code and returns early. */
export async function playAll(
  config: RunConfig,
  run: Run,
  threads: number,
): Promise<{ isInterrupted: boolean }> {
  const runners = Array.from(
    { length: Math.min(threads, run.length) },
    () => new WorkerRunner(config),
  );
  const closeAll = (): void => {
    for (const runner of runners) runner.close();
  };
  const { signal, release } = catchInterrupts();
  // A closed pipe ends the command from elsewhere.
  process.on('exit', closeAll);
  try {
    const aborted = new Promise<void>((resolve) =>
      signal.addEventListener('abort', () => resolve()),
    );
    const loaded = await Promise.race([loadAll(config, runners), aborted]);
    if (loaded) checkLoaded(config, loaded, run);
    await playWithProgress(run, runners, signal);
    return { isInterrupted: signal.aborted };
  } finally {
    closeAll();
    process.off('exit', closeAll);
    if (!signal.aborted) release();
  }
}

function catchInterrupts(): { signal: AbortSignal; release: () => void } {
  const controller = new AbortController();
  const names = Object.keys(EXIT_CODES);
  const release = (): void => {
    for (const name of names) process.off(name, onSignal);
  };
  const onSignal = (name: keyof typeof EXIT_CODES): void => {
    process.exitCode = EXIT_CODES[name];
    controller.abort();
    setTimeout(release, REPEAT_MS).unref();
  };
  for (const name of names) process.on(name, onSignal);
  return { signal: controller.signal, release };
}

/** Tries each bot once, so that one run names all that are broken. */
async function loadAll({ entrants }: RunConfig, runners: WorkerRunner[]) {
  const loaded: (Loaded | Error)[] = [];
  const waiting = entrants.keys();
  const work = async (runner: WorkerRunner): Promise<void> => {
    for (const entrant of waiting) loaded[entrant] = await runner.load(entrant);
  };
  await Promise.all(runners.map(work));
  return loaded;
}

function checkLoaded({ entrants, rules }: RunConfig, loaded: (Loaded | Error)[], run: Run): void {
  const errors: Error[] = [];
  for (const [entrant, result] of loaded.entries()) {
    if (!(result instanceof Error)) continue;
    const reason = result.message.replace(/^Error: /, '');
    if (run.withdraw) run.withdraw(entrant, `it cannot be loaded: ${reason}`);
    else errors.push(new Error(`cannot load the bot: ${entrants[entrant].name}: ${reason}`));
  }
  if (errors.length > 0) throw new AggregateError(errors);
  if (loaded.some((result) => 'isBattlesnake' in result && result.isBattlesnake))
    for (const warning of warningsFor(createGame(rules))) console.error(`warning: ${warning}`);
}

/** Shows one line that is written over in a terminal, and a line every few seconds in a log. */
async function playWithProgress(run: Run, runners: WorkerRunner[], signal: AbortSignal) {
  const { stderr } = process;
  const { length } = run;
  const line = (done: number): string => `${done} of ${length} games`;
  let shownAt = performance.now();
  let done = 0;
  const count = (played: Played, index: number): void => {
    run.count(played, index);
    done++;
    if (performance.now() - shownAt < (stderr.isTTY ? 100 : 5000)) return;
    shownAt = performance.now();
    stderr.write(line(done) + (stderr.isTTY ? '\r' : '\n'));
  };
  await playInOrder(
    { length, jobAt: (index) => run.jobAt(index), count },
    runners.map((runner) => runner.play.bind(runner)),
    signal,
  );
  const calledOff =
    done < length && !signal.aborted ? ': the others were those of withdrawn bots' : '';
  if (length > 1) stderr.write(`${stderr.isTTY ? '\r' : ''}${line(done)}${calledOff}\n`);
}
