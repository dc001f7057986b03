import { expect, test } from 'vitest';
import { findLeaderboard } from '../../../src/boards/leaderboards.js';
import { rivals } from '../../../src/bots/index.js';
import { replayData } from '../../../src/formats/replay.js';
import { Match, matchRules, newRecord, resumeBot } from '../../../src/match/index.js';
import judge from './judge.js';
import { releasedRivals } from './released-rivals/greedy-bot.js';
import wins from './released-rivals/wins.json';

test.each(Object.keys(wins))('a win on %s that 0.2.0 queued is taken', (id) => {
  const boardId = `level-${id}`;
  const data = {
    format: 'snake-replay/1',
    rules: matchRules(findLeaderboard(boardId).options),
    ...wins[id],
  };
  expect(judge({ boardId, data })).toMatchObject({ moves: wins[id].moves });
});

/** The rival is of one release up to move 30, and then of the other, as after a saved game. */
function verdictOnChange(before, after) {
  const boardId = 'level-lastStand';
  const match = new Match(newRecord(findLeaderboard(boardId).options), true);
  match.setBot(0, rivals.hard);
  match.setBot(1, before.normal);
  while (match.game.moves < 30 && match.step());
  const saved = match.record;
  match.setBot(1, (game, player) => resumeBot(after.normal, saved, game, player));
  while (match.game.moves < 70 && match.step());
  expect(match.game.moves).toBe(70);
  return judge({ boardId, data: replayData({ record: match.record, preset: 'standard' }) });
}

test('a game that 0.2.0 saved may go on with the present rivals, but not the other way round', () => {
  // Neither game is played to a win, which is asked only of one that is not forged.
  expect(verdictOnChange(releasedRivals, rivals)).toBe('noResult');
  expect(verdictOnChange(rivals, releasedRivals)).toBe('forged');
});
