// A trained agent as a bot, which sees a game just as the environment showed it.
import {
  type Bot,
  checkFields,
  checkInteger,
  checkObject,
  directions,
  type GameView,
  type IndexedGame,
} from '../engine/index.js';
import {
  type ObservationOptions,
  type Observations,
  Observer,
  observationNames,
  writeMask,
} from './observations.js';

/** What one agent is shown before a move. */
interface Sight {
  readonly observation: Observations;
  readonly mask: Uint8Array;
  readonly heading: number;
  readonly shape: readonly number[];
}

/** Returns a function that gives this player's sight of the game as it stands. */
export function sightOf(view: GameView, player: number, options: ObservationOptions): () => Sight {
  checkFields('an option of an observation', checkObject('options', options), observationNames);
  // A view hides the cells' indexes, and a copy shows them.
  const copy = (): IndexedGame => view.fork(0) as IndexedGame;
  const observer = new Observer(copy(), 1, options);
  return () => {
    const game = copy();
    const observation = new observer.type(observer.size);
    const mask = new Uint8Array(4);
    observer.boards.draw(0, game, player);
    observer.begin(observation);
    observer.write(observation, 0, game, player);
    observer.finish(observation);
    writeMask(mask, 0, game, player);
    return { observation, mask, heading: game.snakes[player].lastDirection, shape: observer.shape };
  };
}

/** Gives an action from 0 to 3. */
export type Policy = (observation: Observations, mask: Uint8Array, heading: number) => number;

/** A bot for `watch`, `bench`, a page or `opponents`. Give it the observation's options that it was trained with. */
export function agentBot(policy: Policy, options: ObservationOptions = {}): Bot {
  return (game, player = 0) => {
    const look = sightOf(game, player, options);
    return {
      next() {
        const { observation, mask, heading } = look();
        return directions[checkInteger('an action', policy(observation, mask, heading), 0, 3)];
      },
    };
  };
}
