// A game as Battlesnake's API, version 1, describes it. There y runs upward, and here downward.
import { healthOf } from '../../bots/advice.js';
import { type Cell, type GameView, opposite, type Rules, type Snake } from '../../engine/index.js';

const FULL_HEALTH = 100;
/** Battlesnake's snakes are never shorter, and its bots rely on a neck that they cannot turn into. */
const MIN_LENGTH = 3;
/** Battlesnake's large board. */
const MAX_USUAL_SIDE = 19;

/** What the protocol tells of a snake, beside its place on the board. */
export interface Profile {
  readonly id: string;
  readonly name: string;
  latency: string;
  shout: string;
  customizations: { color: string; head: string; tail: string };
}

/** Throws if the game has rules that a Battlesnake bot could not see. */
export function checkCanShow({ activeModes, botAdvice, portals }: GameView): void {
  const hidden = activeModes.filter((_, index) => !botAdvice[index].isPlainToSee);
  if (portals.length > 0) hidden.push('portals');
  if (hidden.length > 0)
    throw new Error(`Battlesnake's protocol cannot show these rules: ${hidden.join(', ')}`);
}

/** What the protocol allows, but many of its bots do not expect. */
export function warningsFor(game: GameView): string[] {
  const { width, height, botAdvice } = game;
  const hasWalls = botAdvice.some(({ changes }) => changes === 'walls') || wallsOf(game).length > 0;
  const size = `this board is ${width}×${height}, and some Battlesnake bots play at random on more than ${MAX_USUAL_SIDE}×${MAX_USUAL_SIDE}. Their usual board is --size 11`;
  const walls = `a Battlesnake bot sees walls as hazards. One that ignores their hazardDamagePerTurn of ${FULL_HEALTH} will run into them`;
  return [
    ...(Math.max(width, height) > MAX_USUAL_SIDE ? [size] : []),
    ...(hasWalls ? [walls] : []),
  ];
}

export function describeGame(id: string, rules: Rules, timeout: number): object {
  const alone = rules.starts.length === 1 ? 'solo' : 'standard';
  return {
    id,
    ruleset: {
      name: rules.edges === 'wrap' ? 'wrapped' : alone,
      version: 'snake-arcade',
      settings: {
        foodSpawnChance: 0,
        minimumFood: rules.foodCount,
        // A wall is a hazard that takes all health, as in Battlesnake's own mazes.
        hazardDamagePerTurn: FULL_HEALTH,
        hazardMap: '',
        hazardMapAuthor: '',
        royale: { shrinkEveryNTurns: 0 },
        squad: {
          allowBodyCollisions: false,
          sharedElimination: false,
          sharedHealth: false,
          sharedLength: false,
        },
      },
    },
    map: 'standard',
    timeout,
    source: 'custom',
  };
}

export function wallsOf(game: GameView): Cell[] {
  const { width, height } = game;
  const cells = Array.from({ length: width * height }, (_, index) => ({
    x: index % width,
    y: Math.floor(index / width),
  }));
  return cells.filter((cell) => game.at(cell) === 'wall');
}

/** In Battlesnake a cell that is listed twice stays taken for a move longer, as a solid tail's does. */
function bodyOf(game: GameView, snake: Snake): Cell[] {
  const body = snake.cells();
  if (body.length === 1) body.push(game.next(snake.head, opposite(snake.heading)) ?? snake.head);
  if (game.tail === 'solid') body.push(body[body.length - 1]);
  while (body.length < MIN_LENGTH) body.push(body[body.length - 1]);
  return body;
}

function shownHealth(game: GameView, player: number): number {
  const { crash } = game.snakes[player];
  if (crash && game.botAdvice.some(({ health }) => health?.crash === crash)) return 0;
  return Math.min(healthOf(game, player)?.amount ?? FULL_HEALTH, FULL_HEALTH);
}

/** The fields `turn`, `board` and `you` of a request to this player's bot. */
export function describeTurn(
  game: GameView,
  walls: readonly Cell[],
  profiles: readonly Profile[],
  player: number,
): object {
  const { width, height } = game;
  const flip = ({ x, y }: Cell): Cell => ({ x, y: height - 1 - y });
  const snakes = game.snakes.map((snake, index) => {
    const body = bodyOf(game, snake).map(flip);
    const health = shownHealth(game, index);
    return { ...profiles[index], health, body, head: body[0], length: body.length, squad: '' };
  });
  return {
    turn: game.moves,
    board: {
      height,
      width,
      snakes: snakes.filter((_, index) => game.snakes[index].alive),
      food: game.food.map(flip),
      hazards: walls.map(flip),
    },
    you: snakes[player],
  };
}
