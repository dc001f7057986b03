// The one place where programs run: a worker in a frame that has no origin and no network.
import { useSameSort } from '../tournament/same-sort.js';
import { checkLesson } from './check-lesson.js';
import { LeagueGames } from './league-games.js';
import { lessons } from './lessons/index.js';
import type { Lesson } from './lessons/lesson.js';
import { type Evaluate, Program } from './program.js';
import type { Request, SandboxProgress } from './protocol.js';
import { Stage } from './stage.js';
import { now } from './time-limit.js';

declare function importScripts(address: string): void;

/** The page takes a long silence for a frozen sandbox. */
const PROGRESS_MS = 100;

useSameSort();

const runScript = importScripts.bind(self);
const { createObjectURL, revokeObjectURL } = URL;

// With these a program could flood its frame, which may share the page's thread, or outlive its limits.
for (const name of ['postMessage', 'importScripts', 'Worker', 'BroadcastChannel', 'close']) {
  for (let owner = self; owner; owner = Object.getPrototypeOf(owner))
    Reflect.deleteProperty(owner, name);
}

/** A script, since not every browser gives the lines of code that `eval` has run. */
const evaluate: Evaluate = (expression) => {
  const address = createObjectURL(
    new Blob([`self.program = ${expression}`], { type: 'text/javascript' }),
  );
  runScript(address);
  revokeObjectURL(address);
  return { value: Reflect.get(self, 'program'), address };
};

let lastTimer = 0;

/** A timer that one bot has left would run in another's time. Timers are numbered in order. */
function clearTimers(): void {
  const newest = self.setTimeout(() => {});
  while (lastTimer < newest) clearTimeout(++lastTimer);
}

function serve(port: MessagePort): void {
  const post = port.postMessage.bind(port);
  const league = new LeagueGames(evaluate);
  let stage: Stage | undefined;
  let toldAtMs = 0;
  const tell = (progress: SandboxProgress): void => post({ progress });
  const tellAtTimes = (progress: SandboxProgress): void => {
    if (now() - toldAtMs < PROGRESS_MS) return;
    toldAtMs = now();
    tell(progress);
  };

  async function answer({ type, data }: Request): Promise<object | undefined> {
    switch (type) {
      case 'open': {
        const program = new Program(data.code, evaluate);
        const opening = new Stage(program, data.setup);
        try {
          await opening.open();
        } catch (error) {
          return { problem: program.problemOf(error), printed: opening.printed };
        }
        stage = opening;
        return {};
      }
      case 'frame':
        return stage?.frame(data);
      case 'check': {
        const lesson = lessons.find(({ id }) => id === data.lesson) as Lesson;
        return checkLesson(lesson, new Program(data.code, evaluate), (share) =>
          tellAtTimes({ share }),
        );
      }
      case 'enter':
        return league.enter(data.entrant, data.entry).finally(clearTimers);
      case 'play':
        return league.play(data.job, data.isTraced ? tell : tellAtTimes).finally(clearTimers);
    }
  }

  port.onmessage = async ({ data }) => {
    toldAtMs = now();
    try {
      const reply = (await answer(data)) as { picture?: ImageBitmap };
      post({ reply }, reply.picture ? [reply.picture] : []);
    } catch {
      // The program has broken what the sandbox itself relies on.
      post({});
    }
  };
  // What a program throws from a timer of its own.
  addEventListener('error', (event) => {
    event.preventDefault();
    stage?.fail(event.error);
  });
  addEventListener('unhandledrejection', (event) => {
    event.preventDefault();
    stage?.fail(event.reason);
  });
  tell({});
}

addEventListener('message', ({ ports: [port] }) => serve(port), { once: true });
