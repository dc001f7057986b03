// Judges a learner's program by real games.
import { checkMode } from '../checks/index.js';
import type { Finding } from '../checks/play.js';
import { fill } from '../text/index.js';
import { type Lesson, setupOf, type Words, words } from './lessons/lesson.js';
import { MAX_DETAIL_LENGTH } from './problem.js';
import type { Program } from './program.js';
import type { GameSetup, Verdict } from './protocol.js';
import { beginTrial } from './trial.js';

/** The games are always the same, so that a failed one can be mended and tried again. No program sees a seed. */
const FIRST_SEED = 7001;

type Failure = NonNullable<Verdict['failure']>;

const unfairness: Record<Finding['check'], Words> = {
  runs: words('The mode failed: {message}', '模式出错了：{message}'),
  replay: words(
    'The same keys gave another game. Take chance from `game.random`, and keep what changes in `game.state`.',
    '同样的按键走出了不同的一局。随机数请用 `game.random`，会变的数据请放进 `game.state`。',
  ),
  snapshot: words(
    'A saved game did not go on as it should. Keep all that changes in `game.state`.',
    '存档之后接不上原来的一局。会变的数据请全部放进 `game.state`。',
  ),
  board: words('Two things lie on one cell.', '有两样东西挤在同一格里。'),
  isSafe: words('A move that looked safe was not.', '看起来安全的一步其实并不安全。'),
  seats: words('The mode favours one of the players.', '这个模式偏袒了某一位玩家。'),
  food: words('For a long time, no food could be reached.', '很长时间里都没有够得着的食物。'),
  start: words('The game begins in a trap.', '一开局就是陷阱。'),
  warning: words(
    'Something solid appeared right in front of a snake. `game.placeItem` finds a fair place. For a wall, skip any cell where `game.isNearHead(cell, 2)`.',
    '障碍物突然出现在蛇的正前方。用 `game.placeItem` 可以找到公平的位置；砌墙时，请避开 `game.isNearHead(cell, 2)` 成立的格子。',
  ),
  end: words('The game ended though the snake could still move.', '蛇明明还能走，游戏却结束了。'),
};

/** One game, until it is passed or failed. */
async function play(
  lesson: Lesson,
  program: Program,
  setup: GameSetup,
  onMove: () => void,
): Promise<Failure | undefined> {
  const { match, bots } = await beginTrial(program, setup);
  for (const [player, bot] of bots.entries()) match.setBot(player, bot);
  const { game } = match;
  const judge = lesson.judge(game, { looks: program.looks, setup });
  while (game.status === 'playing' && game.moves < lesson.maxMoves) {
    onMove();
    program.beginMove();
    try {
      while (!match.step()) await match.thinking;
    } catch {
      // Watching the game meets the same error, and shows its line.
      return { setup, move: match.record.moves + 1 };
    }
    const ruling = judge.afterMove();
    if (ruling === 'passed') return undefined;
    if (ruling) return { setup, move: game.moves, reason: ruling };
  }
  return { setup, move: game.moves, reason: judge.shortfall() };
}

function findUnfairness(program: Program, onGame: () => void): Failure | undefined {
  for (let round = 0; round < 3; round++) {
    onGame();
    program.beginMove();
    const [fault] = checkMode(program.mode, { blends: [{}], seed: FIRST_SEED + 100 * round });
    if (!fault) continue;
    const { modes: _modes, seed = 0, ...options } = fault.options;
    const { en, 'zh-CN': zh } = unfairness[fault.check];
    const message = fault.message.slice(0, MAX_DETAIL_LENGTH);
    const setup = { options, seed, seats: [], turns: fault.turns };
    return {
      setup,
      move: fault.turns.length + Number(fault.check === 'runs'),
      reason: words(fill(en, { message }), fill(zh, { message })),
    };
  }
  return undefined;
}

/** `onProgress` is given the share that is done. */
export async function checkLesson(
  lesson: Lesson,
  program: Program,
  onProgress: (share: number) => void,
  firstSeed = FIRST_SEED,
): Promise<Verdict> {
  const failures: Failure[] = [];
  try {
    for (let index = 0; index < lesson.games; index++) {
      const setup = setupOf(lesson, firstSeed + index);
      const failure = await play(lesson, program, setup, () => onProgress(index / lesson.games));
      // An error fails the lesson, however the other games go.
      if (failure && !failure.reason)
        return { isPassed: false, gamesPassed: index - failures.length, failure };
      if (failure) failures.push(failure);
    }
    const gamesPassed = lesson.games - failures.length;
    if (gamesPassed < lesson.gamesToPass)
      return { isPassed: false, gamesPassed, failure: failures[0] };
    const failure =
      lesson.kind === 'mode' ? findUnfairness(program, () => onProgress(1)) : undefined;
    return { isPassed: !failure, gamesPassed, failure };
  } catch (error) {
    return { isPassed: false, gamesPassed: 0, problem: program.problemOf(error) };
  }
}
