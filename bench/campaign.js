// The campaign's curve: how a bot with a person's limits fares on each level, and whether each level of
// a world is harder than the one before it. `node bench/campaign.js lagoon` measures one world.
import { humanlike, play, source } from '../scripts/players.js';
import { table } from './report.js';

const { campaignLevel, createGame, needsLookahead, optionsOf, rivals, worlds } = source;
const GAMES = Number(process.env.GAMES ?? 100);
/** Where the bot needs no lookahead, games cost so little that it plays this many times more. */
const PLAIN_FACTOR = 10;
/** Between two tries: reading the card, and getting ready. */
const PAUSE_SECONDS = 8;
/** The levels were tuned on the seeds from 0. */
const FIRST_SEED = 50_000_000;
/** For 95% confidence. */
const Z = 1.96;

/** The share of games that were won, with its Wilson score interval. */
function winRate(wins, games) {
  const rate = wins / games;
  const middle = (wins + Z ** 2 / 2) / (games + Z ** 2);
  const margin = (Z * Math.sqrt(wins * (1 - rate) + Z ** 2 / 4)) / (games + Z ** 2);
  return { rate, low: middle - margin, high: middle + margin };
}

/** By Newcombe's interval for the difference of two rates. */
const isSurelyBelow = (one, other) =>
  other.rate - one.rate > Math.hypot(one.high - one.rate, other.rate - other.low);

function compare(level, before) {
  if (isSurelyBelow(level, before)) return 'harder';
  return isSurelyBelow(before, level) ? 'EASIER' : 'cannot tell';
}

function measure(id) {
  const level = campaignLevel(id);
  const options = optionsOf(level);
  const games = needsLookahead(createGame(options)) ? GAMES : GAMES * PLAIN_FACTOR;
  let wins = 0;
  let seconds = 0;
  for (let seed = FIRST_SEED; seed < FIRST_SEED + games; seed++) {
    const { game } = play(options, humanlike(seed, rivals.hard), level.rivals);
    if (game.winner === 0) wins++;
    seconds += game.elapsedMs / 1000 + PAUSE_SECONDS;
  }
  return { id, games, wins, ...winRate(wins, games), minutes: seconds / 60 / wins };
}

const percent = (share) => Math.round(100 * share);

const asked = process.argv.slice(2);
const names = worlds.map(({ id }) => id);
const unknown = asked.find((name) => !names.includes(name));
if (unknown) throw new Error(`No world "${unknown}". Choose from: ${names.join(', ')}.`);

let minutes = 0;
for (const world of worlds.filter(({ id }) => asked.length === 0 || asked.includes(id))) {
  const levels = world.levels.map(measure);
  const rows = {};
  for (const [index, level] of levels.entries()) {
    const easierThan = levels.slice(0, index).filter((before) => isSurelyBelow(before, level));
    rows[level.id] = {
      won: `${level.wins}/${level.games}`,
      '%': percent(level.rate),
      '95% interval': `${percent(level.low)} to ${percent(level.high)}`,
      'against the last': index === 0 ? '' : compare(level, levels[index - 1]),
      'easier than': easierThan.map(({ id }) => id).join(' '),
      'minutes to a win': level.wins > 0 ? level.minutes : 'no win',
    };
    minutes += level.minutes;
  }
  table(`A humanlike bot in the ${world.id}`, rows);
}
if (Number.isFinite(minutes)) console.log(`To win each level once: ${minutes.toFixed(0)} minutes`);
