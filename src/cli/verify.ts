import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { challengeOfReplay } from '../challenges/identify.js';
import { createGame, type Mode } from '../engine/index.js';
import { checkSize, decodeText, MAX_BYTES, parseJson } from '../formats/document.js';
import { optionsOf } from '../formats/level.js';
import { type LevelOrReplay, readLevelOrReplay } from '../formats/level-or-replay.js';
import { checkPlayed } from '../formats/replay.js';
import { playWithinLimit } from '../formats/work.js';
import { matchRules, splitMarks, splitsOf } from '../match/index.js';
import { type Goal, objectiveOf, resultOfGame } from '../objective/index.js';
import { importModes, withModeHint } from './modules.js';
import { printable, printJson } from './print.js';

interface Finding {
  readonly facts: object;
  readonly line: string;
}

function describeGoal(goal: Goal): string {
  switch (goal.kind) {
    case 'foods':
      return `${goal.foods} foods`;
    case 'exit':
      return goal.foods > 0 ? `an exit after ${goal.foods} foods` : 'an exit';
    case 'survive':
      return `to last ${goal.ms / 1000} seconds`;
    case 'fullBoard':
      return 'a full board';
    case 'outlast':
      return 'to be the last snake left';
  }
}

/** Splits take a second play of the game, so they are found only `withSplits`. */
function describe(shared: LevelOrReplay, withSplits: boolean): Finding {
  if ('level' in shared) {
    const { name, preset = 'standard', goal, stars } = shared.level;
    const { width, height, openCells } = createGame(optionsOf(shared.level));
    const objective = objectiveOf(matchRules(optionsOf(shared.level)), shared.level);
    const aim = `goal ${objective.goals.map(describeGoal).join(' or ')}${stars ? `, stars within ${stars.join(', ')} moves` : ''}`;
    return {
      facts: { kind: 'level', name, preset, width, height, openCells, goal, stars, objective },
      line: `level "${name}", ${preset}, ${width}×${height}, ${aim}`,
    };
  }
  const game = playWithinLimit(shared.replay.record);
  checkPlayed(shared.replay.record, game);
  const { moves, status, winner, snakes, width, height } = game;
  const scores = snakes.map((snake) => snake.score);
  const crashes = snakes.map((snake) => snake.crash ?? null);
  const hasSplits = snakes[0].meals >= splitMarks[0] || game.endReason === 'fullBoard';
  const splits = withSplits && hasSplits ? splitsOf(shared.replay.record) : [];
  const result = resultOfGame(game, challengeOfReplay(shared.replay).objective);
  const reason = status === 'lost' && result.ending;
  const cause = snakes.length > 1 ? winner !== undefined && `player ${winner + 1}` : reason;
  const ending = status === 'playing' ? 'unfinished' : `${status}${cause ? ` (${cause})` : ''}`;
  return {
    facts: {
      kind: 'replay',
      width,
      height,
      moves,
      score: scores[0],
      scores,
      status,
      winner,
      crashes,
      ending,
      result,
      ...(splits.length > 0 && { splits }),
    },
    line: `replay, ${width}×${height}, ${moves} moves, score ${scores.join(' : ')}, ${ending}`,
  };
}

export async function readJsonFile(file: string): Promise<unknown> {
  if ((await stat(file)).isDirectory()) throw new Error('it is a folder: name a file in it');
  // One byte past the limit is enough to know, whatever the file's size.
  const bytes = await buffer(createReadStream(file, { end: MAX_BYTES }));
  checkSize(MAX_BYTES, bytes.length);
  return parseJson(decodeText(bytes));
}

async function check(
  file: string,
  modes: readonly Mode[],
  withSplits: boolean,
): Promise<Finding & { ok: boolean }> {
  try {
    return {
      ok: true,
      ...describe(readLevelOrReplay(await readJsonFile(file), modes), withSplits),
    };
  } catch (error) {
    const message = withModeHint(error as Error);
    return { ok: false, facts: { error: message }, line: `error: ${message}` };
  }
}

export async function verify(
  files: string[],
  { json, mode }: { json?: boolean; mode?: string[] },
): Promise<void> {
  const modes = await importModes(mode);
  const reports: object[] = [];
  for (const file of files) {
    const { ok, facts, line } = await check(file, modes, json === true);
    if (!ok) process.exitCode = 1;
    reports.push({ file, ok, ...facts });
    if (!json) (ok ? console.log : console.error)(printable(`${file}: ${line}`));
  }
  if (json) printJson(reports);
}
