// How a round of the arena goes for a bot with a person's limits, and what it costs. `GAMES` sets the
// rounds for each row, and `node bench/arena.js maze` measures one twist.
import { humanlike, source } from '../scripts/players.js';
import { median, table, target } from './report.js';

const { arenaOptions, CrowdBot, characters, crowdBot, Match, newRecord, placeIn, rivals } = source;
const GAMES = Number(process.env.GAMES ?? 100);
/** The arena was tuned on the seeds from 0. */
const FIRST_SEED = Number(process.env.FIRST_SEED ?? 60_000_000);
/** Half of what an upright phone shows, in cells. */
const VIEW = { x: 11, y: 16 };
const FRESH_MS = 3000;

/** Their lapses and their timing are those of `humanlike`. The newcomer never dashes, and never hunts. */
const person = { ...characters[0], lapse: 0 };
const people = {
  newcomer: { ...person, surprise: 0.45, sight: 8, foresight: 3, caution: 0.5, greed: 1.5 },
  practised: {
    ...person,
    surprise: 0.2,
    sight: 11,
    foresight: 30,
    greed: 3,
    hunting: 0.2,
    ambition: 0.5,
    dashing: 0.3,
  },
};

function newRound(seed, options, botFor) {
  const match = new Match(newRecord({ ...options, seed }), true);
  for (const player of match.game.snakes.keys()) match.setBot(player, botFor(player));
  return match;
}

const leaderOf = ({ conditions }) => conditions.find(({ kind }) => kind === 'crown')?.player;

function playRound(seed, options, character) {
  const own = humanlike(seed, (game) => new CrowdBot(game, 0, character));
  const match = newRound(seed, options, (player) => (player === 0 ? own : crowdBot));
  const { game } = match;
  const [snake] = game.snakes;
  const isInView = ({ x, y }) =>
    Math.abs(x - snake.head.x) <= VIEW.x && Math.abs(y - snake.head.y) <= VIEW.y;
  const facts = {
    seen: 0,
    calmMs: 0,
    leadChanges: 0,
    crashes: 0,
    knockouts: 0,
    returns: 0,
    early: 0,
    longest: 0,
  };
  const cameAt = game.snakes.map(() => 0);
  let leader;
  let leaderSince = 0;
  let lastingLeader;
  let lastSeenAt = 0;
  while (match.step()) {
    const { elapsedMs } = game;
    for (const event of game.events) {
      const { type, player, kind } = event;
      if (type === 'respawn') {
        cameAt[player] = elapsedMs;
        facts.returns++;
      }
      if (type === 'moment' && player === 0 && ['knockout', 'crown'].includes(kind))
        facts.knockouts++;
      if (type !== 'crash') continue;
      if (player === 0) facts.crashes++;
      if (elapsedMs - cameAt[player] <= FRESH_MS) facts.early++;
      if (player === 0 || !isInView(game.snakes[player].head)) continue;
      facts.seen++;
      facts.calmMs = Math.max(facts.calmMs, elapsedMs - lastSeenAt);
      lastSeenAt = elapsedMs;
    }
    if (leaderOf(game) !== leader) [leader, leaderSince] = [leaderOf(game), elapsedMs];
    // A lead counts once it has been held for two seconds.
    if (leader !== lastingLeader && elapsedMs - leaderSince >= 2000) {
      if (elapsedMs > 60_000) facts.leadChanges++;
      lastingLeader = leader;
    }
    if (elapsedMs <= 60_000) facts.firstLeader = leader;
    if (elapsedMs <= 150_000) facts.lateLeader = leader;
    facts.longest = Math.max(facts.longest, ...game.snakes.map(({ length }) => length));
  }
  const { winner } = game;
  return {
    ...facts,
    winner,
    place: placeIn(game, 0).rank,
    score: snake.score,
    top: game.snakes[winner]?.score,
  };
}

const [twist] = process.argv.slice(2);
const options = arenaOptions('normal', twist);
const rows = {};
const winsByCharacter = Object.fromEntries(characters.map(({ name }) => [name, 0]));
for (const [name, character] of Object.entries(people)) {
  const rounds = Array.from({ length: GAMES }, (_, game) =>
    playRound(FIRST_SEED + game, options, character),
  );
  const all = (field) => rounds.map((round) => round[field] ?? 0);
  const sum = (field) => all(field).reduce((a, b) => a + b);
  const percent = (isSo) => (100 * rounds.filter(isSo).length) / GAMES;
  const places = all('place').sort((a, b) => a - b);
  const figures = {
    'its place, median': median(places),
    'its place, from the 10th to the 90th percentile': `${places[Math.floor(GAMES * 0.1)]} to ${places[Math.floor(GAMES * 0.9)]}`,
    '% of rounds that it wins': percent(({ winner }) => winner === 0),
    'its score, median': median(all('score')),
    "the winner's score, median": median(all('top')),
    'its crashes in a round': sum('crashes') / GAMES,
    'its knock-outs in a round': sum('knockouts') / GAMES,
    'seconds between two crashes in its view': (180 * GAMES) / sum('seen'),
    'the longest wait for one, median seconds': median(all('calmMs')) / 1000,
    'changes of the lead after the first minute': sum('leadChanges') / GAMES,
    '% won by the leader at 60 s': percent(({ winner, firstLeader }) => winner === firstLeader),
    '% won by the leader at 150 s': percent(({ winner, lateLeader }) => winner === lateLeader),
    'the longest snake, median': median(all('longest')),
    'crashes of any snake within 3 s of coming': `${sum('early')} in ${sum('returns')} returns`,
  };
  for (const [figure, value] of Object.entries(figures))
    rows[figure] = { ...rows[figure], [name]: value };
  for (const { winner } of rounds)
    if (winner > 0) winsByCharacter[characters[winner % characters.length].name]++;
}
table(`${GAMES} rounds each, among 31 of the arena's bots`, rows);
table('Rounds won, by character', winsByCharacter);

for (const [name, bot] of [
  ['crowd', crowdBot],
  ['normal', rivals.normal],
]) {
  const shares = [1, 2, 3].map((round) => {
    const before = process.cpuUsage();
    const match = newRound(FIRST_SEED + round, options, () => bot);
    while (match.step());
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 10 / match.game.elapsedMs;
  });
  target(`a round of 32 ${name} bots, of a core`, median(shares), '<=', 5, '%');
}
