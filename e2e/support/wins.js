import { readFileSync } from 'node:fs';
import { findLeaderboard } from '../../src/boards/leaderboards.ts';
import { matchRules } from '../../src/match/index.ts';

const wins = JSON.parse(readFileSync('src/boards/testing/campaign-wins.json', 'utf8'));

/** A replay file's data, of a win in this level. */
export function winOf(level) {
  const rules = matchRules(findLeaderboard(`level-${level}`).options);
  return { format: 'snake-replay/1', rules, ...wins[level] };
}
