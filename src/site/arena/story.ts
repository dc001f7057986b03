// One player's round of the arena, worked out from its record.
import { leaderOf } from '../../engine/index.js';
import { type GameRecord, Playback } from '../../match/index.js';
import { placeIn } from '../../objective/index.js';
import { yieldIfDue } from '../../storage/slices.js';

/** In the first seconds a single food decides the places. */
const SETTLING_MS = 15_000;
const MOVES_A_STEP = 16;

export interface Story {
  /** The place after every so many moves, from the start or from when the player joined. */
  places: number[];
  peak: { rank: number; atMs: number } | undefined;
  ledMs: number;
  longest: number;
  crashes: number;
  knockouts: number;
  /** The last leader that they knocked out. */
  dethroned: number | undefined;
  /** By player: how often they ran into that one. */
  stoppedBy: Map<number, number>;
}

const newStory = (): Story => ({
  places: [],
  peak: undefined,
  ledMs: 0,
  longest: 0,
  crashes: 0,
  knockouts: 0,
  dethroned: undefined,
  stoppedBy: new Map(),
});

export async function storyOf(record: GameRecord, player: number): Promise<Story> {
  const playback = new Playback(record);
  const { game } = playback;
  let story = newStory();
  while (!playback.isAtEnd) {
    const leader = leaderOf(game);
    if (leader === player) story.ledMs += game.tickMs;
    playback.runTo(game.moves + 1);
    for (const event of game.events) {
      // What came before was another player's.
      if (event.type === 'eat' && event.kind === 'join' && event.player === player)
        story = newStory();
      if (event.type !== 'crash') continue;
      if (event.player === player) {
        story.crashes++;
        if (event.by !== undefined)
          story.stoppedBy.set(event.by, (story.stoppedBy.get(event.by) ?? 0) + 1);
      } else if (event.by === player && game.snakes[player].alive) {
        story.knockouts++;
        if (event.player === leader) story.dethroned = leader;
      }
    }
    const { rank } = placeIn(game, player);
    const isSettled = game.elapsedMs >= SETTLING_MS || playback.isAtEnd;
    if (isSettled && rank < (story.peak?.rank ?? Infinity))
      story.peak = { rank, atMs: game.elapsedMs };
    story.longest = Math.max(story.longest, game.snakes[player].length);
    if (game.moves % MOVES_A_STEP !== 0 && !playback.isAtEnd) continue;
    if (isSettled) story.places.push(rank);
    await yieldIfDue(undefined, playback.share);
  }
  return story;
}
