import { type Bot, type GameView, type Pilot, ReadOnlyGame } from '../engine/index.js';
import { type GameRecord, Playback } from './record.js';

/**
 * A bot for a round that goes on from a record. It is first asked about each of the record's moves,
 * so that it plays on exactly as if it had never stopped. A leaderboard checks that.
 */
export function resumeBot(bot: Bot, record: GameRecord, game: GameView, player: number): Pilot {
  const playback = new Playback(record);
  const view = new ReadOnlyGame(playback.game);
  const pilot = bot(view, player);
  while (!playback.isAtEnd) {
    if (view.snakes[player].alive) pilot.next();
    playback.runTo(view.moves + 1);
  }
  ReadOnlyGame.retarget(view, game);
  return pilot;
}
