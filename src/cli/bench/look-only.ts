import type { GameView } from '../../engine/index.js';

/** A game with no way to turn or step it. Plain getters, since their time is charged to the bot. */
export class LookOnly implements GameView {
  readonly width: GameView['width'];
  readonly height: GameView['height'];
  readonly edges: GameView['edges'];
  readonly tail: GameView['tail'];
  readonly portals: GameView['portals'];
  readonly snakes: GameView['snakes'];
  readonly at: GameView['at'];
  readonly next: GameView['next'];
  readonly isSafe: GameView['isSafe'];
  readonly #game: GameView;

  constructor(game: GameView) {
    this.width = game.width;
    this.height = game.height;
    this.edges = game.edges;
    this.tail = game.tail;
    this.portals = game.portals;
    this.snakes = game.snakes;
    this.at = game.at.bind(game);
    this.next = game.next.bind(game);
    this.isSafe = game.isSafe.bind(game);
    this.#game = game;
  }

  get openCells(): GameView['openCells'] {
    return this.#game.openCells;
  }

  get food(): GameView['food'] {
    return this.#game.food;
  }

  get bonus(): GameView['bonus'] {
    return this.#game.bonus;
  }

  get status(): GameView['status'] {
    return this.#game.status;
  }

  get winner(): GameView['winner'] {
    return this.#game.winner;
  }

  get moves(): GameView['moves'] {
    return this.#game.moves;
  }

  get tickMs(): GameView['tickMs'] {
    return this.#game.tickMs;
  }

  get elapsedMs(): GameView['elapsedMs'] {
    return this.#game.elapsedMs;
  }
}
