// Finds a winning replay for each level that is named, or that has none, and prints limits for its stars.
import { readFileSync, writeFileSync } from 'node:fs';
import { play, source, wandering } from './players.js';

const { allCampaignIds, campaignIds, campaignLevel, optionsOf, packRecord, rivals } = source;
const FILE = 'src/boards/testing/campaign-wins.json';
const WINS_COMPARED = 20;
const MAX_TRIES = 600;

const wins = JSON.parse(readFileSync(FILE, 'utf8'));
const named = process.argv.slice(2);
for (const id of named.length > 0 ? named : campaignIds.filter((id) => !wins[id])) {
  const level = campaignLevel(id);
  const won = [];
  for (let seed = 0; seed < MAX_TRIES && won.length < WINS_COMPARED; seed++) {
    const match = play(
      optionsOf(level),
      wandering(seed, seed % 2 ? rivals.baseline : rivals.hard),
      level.rivals,
    );
    // Where a level has a goal, a rival's own blunder is no measure of it.
    if (match.game.winner === 0 && (!level.goal || match.game.snakes[0].meals >= level.goal))
      won.push(match);
  }
  const worth = ({ game }) => (level.starScores ? game.snakes[0].score : -game.moves);
  const [best] = won.sort((a, b) => worth(b) - worth(a));
  if (!best) throw new Error(`No win was found for ${id}`);
  const { rules: _rules, ...packed } = packRecord(best.record);
  wins[id] = packed;
  const limits = level.starScores
    ? [0.85, 0.55].map((share) => Math.floor(worth(best) * share))
    : [1.12, 1.5].map((share) => Math.ceil((best.game.moves * share) / 5) * 5);
  console.log(`${id}: ${level.starScores ? 'starScores' : 'stars'}: [${limits.join(', ')}]`);
  const lines = allCampaignIds
    .filter((id) => wins[id])
    .map((id) => `"${id}":${JSON.stringify(wins[id])}`);
  writeFileSync(FILE, `{\n${lines.join(',\n')}\n}\n`);
}
