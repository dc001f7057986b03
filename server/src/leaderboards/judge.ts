// Works out a replay's result.
import { createHash } from 'node:crypto';
import {
  findLeaderboard,
  type Leaderboard,
  maxMovesOn,
  meritOf,
} from '../../../src/boards/leaderboards.js';
import {
  type Difficulty,
  type Direction,
  OptionError,
  resolveRules,
} from '../../../src/engine/index.js';
import { FormatError } from '../../../src/formats/errors.js';
import { keyOfRules, type PackedRecord, packRecord } from '../../../src/formats/record.js';
import { parseReplay, replayData } from '../../../src/formats/replay.js';
import { playWithinLimit } from '../../../src/formats/work.js';
import { type GameRecord, Match, matchRules } from '../../../src/match/index.js';
import type { Refusal } from '../../../src/online/protocol.js';
import { RivalMoves } from './rival-moves.js';

export interface JudgedGame {
  readonly merit: number;
  readonly score: number;
  readonly moves: number;
  /** Equal for two replays of the same moves, however they were written. */
  readonly gameHash: string;
  /** Whether it has so few turns that another person may have made the very same. */
  readonly isShort: boolean;
  readonly replay: string;
}

const MAX_SHORT_TURNS = 100;

/** Looks only at the fields, since even reading a replay makes a game of its rules. */
function refusalOf(
  board: Leaderboard,
  { seed, moves, rules }: Partial<PackedRecord>,
): Refusal | undefined {
  if (typeof moves !== 'number' || typeof rules !== 'object') return 'malformed';
  const difficulty: Difficulty | undefined = board.level
    ? rules?.difficulty
    : board.options.difficulty;
  const wanted = matchRules({ ...board.options, difficulty });
  if (seed !== board.options.seed || keyOfRules(resolveRules(rules)) !== keyOfRules(wanted))
    return 'otherGame';
  return moves > maxMovesOn(board) ? 'tooLong' : undefined;
}

/** Plays the record's turns, and stops at the first that the level's real rivals would not have made. */
function play(board: Leaderboard, record: GameRecord): Match {
  const match = new Match({ ...record, turns: [], moves: 0 });
  const { game } = match;
  const turns = game.snakes.map(() => new Map<number, Direction>());
  for (const { move, player, direction } of record.turns) turns[player].set(move, direction);
  const turnOf = (player: number): Direction =>
    turns[player].get(game.moves) ?? game.snakes[player].facing;
  for (const player of game.snakes.keys())
    match.setBot(player, () => ({ next: () => turnOf(player) }));
  const rivalMoves = new RivalMoves(game, board.rivals);
  while (game.status === 'playing' && game.moves < record.moves && rivalMoves.allow(turnOf))
    match.step();
  return match;
}

export default function judge({
  boardId,
  data,
}: {
  boardId: string;
  data: object;
}): JudgedGame | Refusal {
  const board = findLeaderboard(boardId) as Leaderboard;
  try {
    const refusal = refusalOf(board, data);
    if (refusal) return refusal;
    const { record: claimed, preset } = parseReplay(data);
    playWithinLimit(claimed);
    const { game, record } = play(board, claimed);
    if (game.moves !== claimed.moves) return 'forged';
    const [own] = packRecord(record).turns;
    const merit = meritOf(board, record.rules, game);
    if (merit === undefined) return 'noResult';
    return {
      merit,
      score: game.snakes[0].score,
      moves: game.moves,
      gameHash: createHash('sha256').update(`${game.moves} ${own}`).digest('base64url'),
      isShort: record.turns.filter(({ player }) => player === 0).length <= MAX_SHORT_TURNS,
      replay: JSON.stringify(replayData({ record, preset })),
    };
  } catch (error) {
    if (error instanceof FormatError && error.code === 'tooMuchWork') return 'tooLong';
    if (error instanceof FormatError || error instanceof OptionError) return 'malformed';
    throw error;
  }
}
