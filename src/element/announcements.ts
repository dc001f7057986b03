// The game in words, for a screen reader or the browser's own voice.
import type { Cell, GameView, Item } from '../engine/index.js';
import { looksWith } from '../looks/index.js';
import { figureOf, foodsNeeded } from '../objective/index.js';
import { fill } from '../text/index.js';
import { crashReports, formatFigure, headline, modeRules, playerName } from '../text/messages.js';
import { nearestFirst, offsetTo, targetOf, type Way, wallsNear, waysOf } from './surroundings.js';
import type { View } from './templates/view.js';

/** Of food, of items and of walls, a description names so many each, the nearest first. */
const MAX_NAMED = 8;

const sentences = ({ text }: View, parts: readonly (string | false | undefined)[]): string =>
  parts
    .map((part) => (part ? part + text.fullStop : ''))
    .join('')
    .trim();

const thingAt = ({ food, items }: GameView, { x, y }: Cell): Item | undefined =>
  [...food, ...items].find((thing) => thing.x === x && thing.y === y);

/** An item goes by the name of its piece, or else by that of the mode that draws it. */
function nameOf({ session: { game }, text, language, looks }: View, thing: Item): string {
  if (game.food.includes(thing)) return text.foodName;
  const look = looksWith(looks).find(({ items }) => items && thing.kind in items);
  const words = { ...look?.text?.en, ...look?.text?.[language] };
  return words.pieces?.[thing.kind] ?? words.name ?? thing.kind;
}

/** As "Food: 3 right, 2 up". */
function whereIs(view: View, name: string, cell: Cell): string {
  const { session, text } = view;
  const { x, y } = offsetTo(session.game, session.game.snakes[session.people[0]].head, cell);
  const parts = [
    x !== 0 && fill(x > 0 ? text.stepsRight : text.stepsLeft, { steps: Math.abs(x) }),
    y !== 0 && fill(y > 0 ? text.stepsDown : text.stepsUp, { steps: Math.abs(y) }),
  ];
  return fill(text.labelled, {
    name,
    what: parts.filter((part) => part).join(text.comma) || text.here,
  });
}

function targetLine(view: View): string | undefined {
  const { game, people } = view.session;
  const target = targetOf(game, people[0]);
  const thing = target && thingAt(game, target);
  return target && whereIs(view, thing ? nameOf(view, thing) : view.text.foodName, target);
}

/** As "Up: 4 clear", or "Up: wall". */
function wayLine(view: View, { direction, clear, end }: Way): string {
  const { session, text } = view;
  const name = text[direction];
  if (clear > 0)
    return fill(text.labelled, { name, what: fill(text.stepsClear, { steps: clear }) });
  const content = end ? session.game.at(end) : 'edge';
  const thing = end && thingAt(session.game, end);
  const solid =
    thing?.isSolid && !session.game.food.includes(thing) ? nameOf(view, thing) : undefined;
  const names: Partial<Record<typeof content, string>> = {
    edge: text.edgeName,
    wall: text.wallName,
    snake: text.bodyName,
  };
  return fill(text.labelled, { name, what: solid ?? names[content] ?? text.danger });
}

function scoreLine({ result, text }: View): string {
  const goal = foodsNeeded(result.objective);
  const { meals, score } = result;
  return goal > 0 ? fill(text.eatenOf, { meals, goal }) : `${text.score} ${score}`;
}

function nearby(view: View): (string | undefined)[] {
  const { game, people } = view.session;
  return [targetLine(view), ...waysOf(game, people[0]).map((way) => wayLine(view, way))];
}

function wallLines({ session: { game, people }, text }: View): string[] {
  const { head } = game.snakes[people[0]];
  const clamp = (value: number, min: number, max: number): number =>
    Math.min(Math.max(value, min), max);
  const blocks = wallsNear(game, head).map(([from, to]) => ({
    x: clamp(head.x, from.x, to.x),
    y: clamp(head.y, from.y, to.y),
    from,
    to,
  }));
  const span = (first: number, last: number): string =>
    first === last ? `${first + 1}` : fill(text.fromTo, { first: first + 1, last: last + 1 });
  const lines = nearestFirst(game, head, blocks)
    .slice(0, MAX_NAMED)
    .map(({ from, to }) =>
      fill(text.wallAt, { columns: span(from.x, to.x), rows: span(from.y, to.y) }),
    );
  return blocks.length > MAX_NAMED ? [...lines, text.moreWalls] : lines;
}

/** The whole board, what matters most first. */
function description(view: View): string {
  const { session, result, text } = view;
  const { game, people, rules } = session;
  const { width, height, edges, snakes } = game;
  const { head, heading, length } = snakes[people[0]];
  const target = targetOf(game, people[0]);
  const others = (things: readonly Item[]): string[] =>
    nearestFirst(
      game,
      head,
      things.filter(({ x, y }) => x !== target?.x || y !== target.y),
    )
      .slice(0, MAX_NAMED)
      .map((thing) => whereIs(view, nameOf(view, thing), thing));
  const secondsLeft = rules.timeLimitMs && Math.ceil((rules.timeLimitMs - game.elapsedMs) / 1000);
  const facts = sentences(view, [
    fill(text.headAt, {
      column: head.x + 1,
      row: head.y + 1,
      heading: text[heading].toLowerCase(),
      length,
    }),
    ...nearby(view),
    scoreLine(view),
    secondsLeft !== undefined && fill(text.secondsLeft, { seconds: secondsLeft }),
    fill(edges === 'wrap' ? text.wrappingBoard : text.solidBoard, { width, height }),
    ...snakes.map(
      (snake, player) =>
        player !== people[0] &&
        snake.alive &&
        whereIs(view, playerName(session, player, text), snake.head),
    ),
    ...others(game.food),
    ...others(game.items),
    ...game.portals.flatMap((ends, index) =>
      ends.map((end) => whereIs(view, `${text.portalName} ${index + 1}`, end)),
    ),
    ...wallLines(view),
  ]);
  const hints = modeRules(session, result.objective, text).flatMap(({ hint }) => hint ?? []);
  return [facts, ...hints].join(' ');
}

/** For a game that stands still, or one whose player sees the board. */
function status({ session, result, text, stars, isNewBest }: View): string {
  const figure = session.phase === 'over' ? figureOf(result) : undefined;
  const score = !session.isAlone
    ? [...crashReports(session, text), session.standings.wins.join(' : ')]
    : [figure ? `${text[figure.unit]} ${formatFigure(figure)}` : `${text.score} ${result.score}`];
  return [headline(session, result, text), stars, ...score, isNewBest ? text.newBest : '']
    .filter((part) => part)
    .join(', ');
}

/** Whether a person here has a snake on the board. */
export const canBeDescribed = ({ game, people, phase }: View['session']): boolean =>
  phase !== 'over' && people.length > 0 && game.snakes[people[0]].alive;

/** What a screen reader hears whenever it changes. */
export function announcement(view: View): string {
  const { session, text } = view;
  const { phase, game, rules, people } = session;
  if (view.isAsking) return text[session.winsNeeded > 1 ? 'askNewMatch' : 'askRestart'];
  if (view.isDescribing && canBeDescribed(session)) return description(view);
  if (rules.stepwise && phase !== 'paused' && canBeDescribed(session)) {
    const hasEaten = game.events.some(
      (event) => event.type === 'eat' && event.player === people[0],
    );
    const news = view.isRefused ? text.noReverse : hasEaten && scoreLine(view);
    return sentences(view, [news, ...nearby(view)]);
  }
  if (view.isRefused) return text.noReverse;
  if (phase === 'ready') return '';
  return session.needsSteering ? text.steerToStart : status(view);
}
