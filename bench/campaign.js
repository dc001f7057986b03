// The campaign's curve: how a bot with a person's limits fares on each level.
import { humanlike, play, source } from '../scripts/players.js';
import { table } from './report.js';

const { campaignIds, campaignLevel, optionsOf, rivals } = source;
const { objectiveOf, resolveRules, resultOfGame, starsOf } = source;
const GAMES = Number(process.env.GAMES ?? 20);
/** Between two tries: reading the card, and getting ready. */
const PAUSE_SECONDS = 8;

const rows = {};
for (const id of process.argv.length > 2 ? process.argv.slice(2) : campaignIds) {
  const level = campaignLevel(id);
  const playWith = (bot) => play(optionsOf(level), bot, level.rivals).game;
  const games = Array.from({ length: GAMES }, (_, seed) => playWith(humanlike(seed, rivals.hard)));
  const wins = games.filter(({ winner }) => winner === 0);
  const seconds = games.reduce((sum, { elapsedMs }) => sum + elapsedMs / 1000 + PAUSE_SECONDS, 0);
  const baseline = playWith(rivals.baseline);
  const objective = objectiveOf(resolveRules(optionsOf(level)), level);
  rows[id] = {
    'won, %': (100 * wins.length) / GAMES,
    'length at the end': Math.max(0, ...wins.map(({ snakes }) => snakes[0].length)),
    'minutes to a win': seconds / 60 / Math.max(wins.length, 0.5),
    'stars of baseline': starsOf(resultOfGame(baseline, objective), level),
  };
}
table(`A humanlike bot, ${GAMES} games a level`, rows);
const minutes = Object.values(rows).reduce((sum, row) => sum + row['minutes to a win'], 0);
console.log(`To win each level once: ${minutes.toFixed(0)} minutes`);
